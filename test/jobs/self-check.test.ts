import { runSelfCheck } from "../../src/jobs/self-check";
import { book, ORDERS, seed, useOffice, workbook } from "../support/office";

useOffice({ functions: true });

test("passes on a host that behaves, and leaves the workbook as it was", async () => {
  seed(ORDERS, "B2");
  const before = book.snapshot();
  const { results, report } = await runSelfCheck(workbook);
  expect(results.filter(({ status }) => status !== "pass")).toEqual([]);
  expect(report.split("\n")).toHaveLength(12);
  expect(book.snapshot()).toEqual(before);
});

test("names what a misbehaving host gets wrong, and still leaves the workbook as it was", async () => {
  seed(ORDERS, "B2");
  Object.assign(book.beliefs, { errorsPerElement: false, linksKeepFragment: false, mostCellsInArgument: 10_000 });
  const before = book.snapshot();
  const { results, report } = await runSelfCheck(workbook);
  expect(results.filter(({ status }) => status === "fail").map(({ name }) => name)).toEqual([
    "An error cell affects only its own row",
    "A formula takes a range of 10,001 cells",
    "A link is read by its address, with its #fragment",
  ]);
  expect(report).toContain("FAIL: A link is read by its address, with its #fragment. Expected “top” but found “”.");
  expect(book.snapshot()).toEqual(before);
});

test("fails where text cannot be kept or formulas are unknown, and skips what only Excel has", async () => {
  seed(ORDERS);
  Object.assign(book.beliefs, { textFormat: "ignored", apostrophe: "literal" });
  book.calculator.deliver = undefined;
  const { results } = await runSelfCheck({ ...workbook, fixtures: undefined });
  expect(results.map(({ status }) => status)).toEqual([...Array(7).fill("fail"), ...Array(5).fill("skipped")]);
  expect(book.sheets).toHaveLength(1);
});

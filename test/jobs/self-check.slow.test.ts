import { runSelfCheck, type CheckResult } from "../../src/jobs/self-check";
import { BELIEFS } from "../host/beliefs";
import { book, failureOf, host, seed, useOffice, workbook } from "../support/office";

useOffice({ functions: true });

const SECRET = "payroll";

/** The user is on a sheet that is neither first nor last, with two areas selected. */
function start(): () => void {
  seed([[`https://${SECRET}.example/`]]);
  book.select("B2:C3,E5", book.addSheet(SECRET).set("B2", [[SECRET]]));
  book.addSheet("Last");
  const state = () => [book.snapshot(), book.activeSheet.name, book.selection];
  const before = state();
  return () => expect(state()).toEqual(before);
}

function failures(results: CheckResult[]): string[] {
  return results.filter(({ status }) => status === "fail").map(({ name, detail }) => `${name}. ${detail}`);
}

const OBSERVED = {
  "A formula on a whole column": ["It gives #CALC!.", "It works."],
  "A one-cell result inside TEXTSPLIT": ["Only the first piece comes out.", "All pieces come out."],
  "A formula in one row of a table": ["It fills the column.", "It stays in its row."],
  "Merged cells": [
    "Of C3:F3, asking at C3 gives C3, and at E3 gives nothing.",
    "Of C3:F3, asking at C3 gives C3:F3, and at E3 gives C3:F3.",
  ],
  "A binding whose cells were deleted": [
    "Listing failed with InvalidBinding, and deleting failed with InvalidBinding. The older API removed it.",
    "Listing worked, and deleting worked.",
  ],
  "A deleted sheet's id": ["The next sheet gets it.", "The next sheet gets another."],
  "A request and an answer of 6 MB": [
    "The request failed with GeneralException, and the answer failed with GeneralException.",
    "The request failed with RequestPayloadSizeLimitExceeded, and the answer failed with ResponsePayloadSizeLimitExceeded.",
  ],
};

test.each(["harsh", "mild"] as const)("passes on a %s host, says which it is, and leaves no trace", async (side) => {
  const expectAsItWas = start();
  book.beliefs = { ...BELIEFS[side] };
  const { results, report } = await runSelfCheck(workbook);
  expect(failures(results)).toEqual([]);
  for (const [name, details] of Object.entries(OBSERVED)) {
    expect(results).toContainEqual({ name, status: "observed", detail: details[Number(side === "mild")] });
  }
  expect(report).toMatch(/^Excel 16\.0\.14332\.20000, platform PC, ExcelApi 1\.13\n/);
  expect(report).toMatch(/10,000-row split\. \d+ ms/);
  expect(report).not.toMatch(new RegExp(`${SECRET}|Not seen`));
  expectAsItWas();
});

test("fails what gives wrong results, and only observes the rest", async () => {
  const expectAsItWas = start();
  Object.assign(book.beliefs, {
    errorsPerElement: false,
    linksKeepFragment: false,
    mostCellsInArgument: 10_000,
    blankArgument: 0,
  });
  const { results, report } = await runSelfCheck(workbook);
  expect(failures(results)).toEqual([
    expect.stringContaining("An error cell affects only its own row"),
    "A link is read by its address, with its #fragment. Expected “top” but found “”.",
    expect.stringContaining("TARGET gives the address behind a caption"),
  ]);
  expect(report).toContain("OBSERVED: A formula on 10,001 cells. It gives #CALC!.");
  expect(report).toContain("OBSERVED: An empty cell as an argument. It is 0 in a range, and 0 alone.");
  expectAsItWas();
});

test("fails where text cannot be kept or formulas are unknown, and skips what only Excel has", async () => {
  const expectAsItWas = start();
  Object.assign(book.beliefs, { textFormat: "ignored", apostrophe: "literal" });
  book.calculator.deliver = undefined;
  const { results } = await runSelfCheck({ ...workbook, fixtures: { stepAside: workbook.fixtures!.stepAside } });
  const statuses = results.filter(({ name }) => !name.startsWith("The time")).map(({ status }) => status);
  expect(statuses).toEqual([...Array(8).fill("fail"), ...Array(9).fill("skipped")]);
  expectAsItWas();
});

test("waits while a cell is edited, at the start and again and again", async () => {
  const expectAsItWas = start();
  host.beforeRequest = ({ index }) => void (book.editing = index % 61 === 0);
  const phases = new Set<string>();
  const { results, report } = await runSelfCheck(workbook, { onProgress: ({ phase }) => phases.add(phase) });
  expect(failures(results)).toEqual([]);
  expect(report).not.toContain("Not seen");
  expect(phases).toContain("waiting");
  expectAsItWas();
});

test("Cancel ends it after the trial under way", async () => {
  const expectAsItWas = start();
  const controller = new AbortController();
  const onResult = jest.fn(() => controller.abort());
  expect(await failureOf(runSelfCheck(workbook, { signal: controller.signal, onResult }))).toMatchObject({
    code: "cancelled",
  });
  expect(onResult).toHaveBeenCalledTimes(1);
  expectAsItWas();
});

test("says at once, and once, that another workbook has the focus", async () => {
  const expectAsItWas = start();
  book.otherWorkbookHasFocus = true;
  expect(await failureOf(runSelfCheck(workbook))).toMatchObject({
    message: expect.stringContaining("Click in this workbook"),
  });
  expectAsItWas();
});

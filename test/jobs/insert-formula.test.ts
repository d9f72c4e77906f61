import { insertFormula } from "../../src/jobs/insert-formula";
import { book, failureOf, host, seed, sheet, useOffice, workbook } from "../support/office";

useOffice();

/** Inserts a formula whose result has this size. */
function insert(rowCount = 1, columnCount = 1) {
  const result = Array.from({ length: rowCount }, () => new Array(columnCount).fill("x"));
  return insertFormula(
    workbook,
    (address) => `=URL.PARAMS(${address})`,
    () => result,
  );
}

test.each([
  ["nothing", () => {}, "B2"],
  ["a value beside it", () => sheet.set("C2", [[0]]), "D2"],
  ["a value below it", () => sheet.set("C4", [["mine"]]), "D2"],
  ["a value just past it", () => sheet.set("B5", [["mine"]]), "B2"],
  ["a formula that shows nothing", () => sheet.set("B3", [[{ value: "", formula: '=""' }]]), "C2"],
  ["merged cells", () => sheet.merge("C4:D5"), "E2"],
  ["a table", () => sheet.set("C4", [["Head"]]).addTable("C4:C9"), "D2"],
])("a result of three rows and two columns gets past %s", async (_, prepare, address) => {
  seed([["Link"], ["a.com"]], "A2");
  book.beliefs.mergesReported = "starting-inside";
  prepare();
  expect(await insert(3, 2)).toBe(address);
});

describe.each([
  ["left of the selected cell", "A2:D2", "B2", "E2"],
  ["at the selected cell", "A2:C2", "A2", "D2"],
  ["above", "B1:C3", "A2", "D2"],
])("nothing is written into a merge that starts %s", (_, merge, selection, address) => {
  function seedMerge(mergesReported) {
    seed([[""], ["a.com"]], selection);
    book.beliefs.mergesReported = mergesReported;
    sheet.merge(merge);
  }

  test.each(["all", "starting-inside"])("where Excel reports %s", async (mergesReported) => {
    seedMerge(mergesReported);
    expect(await insert()).toBe(address);
  });

  test("where Excel does not tell its size, until a value shows where it must end", async () => {
    seedMerge("first-cell");
    expect((await failureOf(insert())).message).toMatch("merged cells");
    expect(host.requests.length).toBeLessThan(15);
    sheet.set("F2", [["mine"]]);
    expect(await insert()).toBe("G2");
  });
});

test.each(["A1048575", "XFC1"])("a result that would run off the sheet from %s is refused", async (address) => {
  seed([], address);
  sheet.set(address, [["a.com"]]);
  expect((await failureOf(insert(3, 2))).message).toMatch("no room");
});

test("the same formula is not inserted twice", async () => {
  seed([["a.com"]]);
  await insert();
  const before = book.snapshot();
  expect((await failureOf(insert())).message).toBe("That formula is already in B1.");
  expect(book.snapshot()).toEqual(before);
});

import { checkSplit, DEFAULT_CHOICES, runSplit, type SplitChoices } from "../../src/jobs/split";
import { detectSource } from "../../src/source";
import { book, column, failureOf, host, ORDERS, seed, sheet, split, useOffice, workbook } from "../support/office";

useOffice();

const WRITES = ["Add", "Insert", "Values", "NumberFormat", "Resize"];
const BESIDE = { destination: "beside" } as const;
const OWN = { parts: ["?total"], prefix: "", replaceOwn: ["Total"] };
const parameters = (length: number) => Array.from({ length }, (_, n) => ({ name: `p${n}`, type: "text" as const }));

function expectNothingWritten() {
  expect(host.requests.filter(({ names }) => WRITES.some((name) => names.has(name)))).toEqual([]);
}

test.each<[string, () => unknown, Partial<SplitChoices>, string]>([
  ["at least one column", () => {}, { parts: [] }, "refused"],
  ["read-only", () => (book.readOnly = true), {}, "refused"],
  ["workbook is protected", () => (book.structureProtected = true), { mode: "rows" }, "refused"],
  ["Finish editing", () => (book.editing = true), {}, "editing"],
  ["16,384 columns", () => {}, { mode: "columns", parameters: parameters(16_384), destination: "sheet" }, "refused"],
  ["too few columns left", () => {}, { mode: "columns", parameters: parameters(16_382) }, "needs-new-sheet"],
  ["sheet is protected", () => (sheet.protected = true), {}, "needs-new-sheet"],
  ["A filter", () => sheet.filter([3]), {}, "needs-new-sheet"],
  [
    "A filter",
    () => sheet.filter([3], sheet.set("K1", column("Other", 1, 2)).addTable("K1:K3")),
    {},
    "needs-new-sheet",
  ],
  ["off the end of the sheet", () => sheet.set("XFD9", [["last"]]), BESIDE, "needs-new-sheet"],
  [
    "another table",
    () =>
      sheet
        .set("C9", [["a", "b"]])
        .set("E2", [["x"]])
        .addTable("C9:D10"),
    {},
    "needs-new-sheet",
  ],
  [
    "PivotTable is in the way",
    () =>
      sheet
        .set("C9", [["a", "b"]])
        .set("E2", [["x"]])
        .addPivotTable("C9:D9"),
    {},
    "needs-new-sheet",
  ],
  ["added to a PivotTable", () => sheet.addPivotTable("A1:C5"), {}, "needs-new-sheet"],
  ["spilled formula", () => sheet.addSpill("A2:C5"), BESIDE, "needs-new-sheet"],
  ["Merged cells", () => sheet.merge("C3:D3"), {}, "needs-new-sheet"],
  [
    "many merged cells",
    () => Array.from({ length: 513 }, (_, n) => sheet.set(`K${n + 9}`, [[1]]).merge(`A${n + 9}:B${n + 9}`)),
    BESIDE,
    "failed",
  ],
  ["holds merged cells", () => sheet.merge("C3:C4"), OWN, "needs-new-sheet"],
  ["holds a spilled formula", () => sheet.addSpill("C2:C5"), OWN, "needs-new-sheet"],
])("refuses before any write: %s", async (words, arrange, change, code) => {
  seed(ORDERS, "B1:B5");
  const source = await detectSource(workbook);
  const choices = { ...DEFAULT_CHOICES, ...change };
  arrange();
  const refusal = { code, message: expect.stringContaining(words) };
  expect(await checkSplit(workbook, source, choices)).toMatchObject(refusal);
  expect(await failureOf(runSplit(workbook, source, choices))).toMatchObject(refusal);
  expectNothingWritten();
});

test("refuses more rows than a sheet has", async () => {
  seed(column(...Array(105).fill(`a.com?${"a&".repeat(10_000)}`)));
  await expect(split({ mode: "rows" })).rejects.toThrow("1,048,576 rows");
  expectNothingWritten();
});

test("refuses rows when there is no parameter to put in one", async () => {
  seed(column("a.com"));
  await expect(split({ mode: "rows", keepWithoutParameters: false })).rejects.toThrow("None of these");
  expectNothingWritten();
});

test("refuses a source that has moved since it was shown", async () => {
  seed(ORDERS, "B2");
  const source = await detectSource(workbook);
  sheet.insertColumns(0);
  expect(await failureOf(runSplit(workbook, source, DEFAULT_CHOICES))).toMatchObject({ code: "changed" });
  expectNothingWritten();
});

test("refuses to replace a column that the preview did not name", async () => {
  seed(ORDERS, "B2");
  const stale = await detectSource(workbook);
  await split();
  expect(await failureOf(runSplit(workbook, stale, DEFAULT_CHOICES))).toMatchObject({ code: "changed" });
});

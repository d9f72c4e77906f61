import { runSplit, type SplitChoices } from "../../src/jobs/split";
import {
  book,
  column,
  failureOf,
  host,
  ORDERS,
  plan,
  seed,
  sheet,
  split,
  useOffice,
  workbook,
} from "../support/office";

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
        .set("E2", [[{ value: "", format: "0" }]])
        .addTable("C9:D10"),
    {},
    "needs-new-sheet",
  ],
  [
    "PivotTable is in the way",
    () =>
      sheet
        .set("C9", [["a", "b"]])
        .set("E2", [[{ value: "", format: "0" }]])
        .addPivotTable("C9:D9"),
    {},
    "needs-new-sheet",
  ],
  ["added to a PivotTable", () => sheet.addPivotTable("A1:C5"), {}, "needs-new-sheet"],
  ["spilled formula", () => sheet.addSpill("A2:C5"), BESIDE, "needs-new-sheet"],
  ["Merged cells", () => sheet.merge("C3:D3"), {}, "needs-new-sheet"],
  ["Merged cells", () => sheet.merge("C3:F3"), {}, "needs-new-sheet"],
  ["Merged cells", () => sheet.set("B3", [["", ""]]).merge("A3:F3"), {}, "needs-new-sheet"],
  ["holds merged cells", () => sheet.merge("C3:C4"), OWN, "needs-new-sheet"],
  ["holds a spilled formula", () => sheet.addSpill("C2:C5"), OWN, "needs-new-sheet"],
])("refuses before any write: %s", async (words, arrange, change, code) => {
  seed(ORDERS, "B1:B5");
  const shown = await plan(change);
  arrange();
  expect(await failureOf(runSplit(workbook, shown))).toMatchObject({ code, message: expect.stringContaining(words) });
  expectNothingWritten();
});

test.each<[string, () => unknown]>([
  ["read-only", () => (book.readOnly = true)],
  ["sheet is protected", () => (sheet.protected = true)],
  ["A filter", () => sheet.filter([3])],
])("the preview already says: %s", async (words, arrange) => {
  seed(ORDERS, "B2");
  arrange();
  expect((await plan()).refusal?.message).toContain(words);
  expect(host.requests.filter(({ isWrite }) => isWrite)).toEqual([]);
});

test("more merges than Excel lists at once are no obstacle", async () => {
  seed([["Team", "Link"], ...Array.from({ length: 1100 }, (_, row) => [row % 2 ? "" : "North", "a.com"])], "B2");
  for (let row = 2; row <= 1100; row += 2) sheet.merge(`A${row}:A${row + 1}`);
  await split({ parts: ["host"] });
  expect(sheet.value(1100, 2)).toBe("a.com");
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
  const shown = await plan();
  sheet.insertColumns(0);
  expect(await failureOf(runSplit(workbook, shown))).toMatchObject({ code: "changed" });
  expectNothingWritten();
});

test("refuses to replace a column that the preview did not name", async () => {
  seed(ORDERS, "B2");
  const stale = await plan();
  await split();
  expect(await failureOf(runSplit(workbook, stale))).toMatchObject({ code: "changed" });
});

import type { SplitChoices } from "../../src/jobs/split";
import { book, column, failureOf, host, ORDERS, plan, seed, sheet, split, undo, useOffice } from "../support/office";
import { prepare } from "./prepare";
import { ADDING, changeALink, comparable, PARTS, REPLACING } from "./scenarios";

useOffice();

const headers = () => sheet.values()[0];
const left = (words: string) => ({ code: "left-behind", message: expect.stringContaining(words) });
const formula = (text: string) => [[{ value: 0, formula: text }]];

test.each(Object.entries({ ...ADDING, ...REPLACING }))("takes back %s", async (_, scenario) => {
  const run = await prepare(scenario);
  const before = comparable(book);
  await undo(await run());
  expect(comparable(book)).toEqual(before);
});

describe("of added columns", () => {
  beforeEach(() => seed(ORDERS, "B2"));

  test("still works after a sort, and around a column that the user inserted", async () => {
    sheet.addTable("A1:C5");
    const result = await split(PARTS);
    sheet.reverseRows("A2:E5");
    sheet.insertColumns(4);
    sheet.set("E1", column("Mine", "x"));
    await undo(result);
    expect(headers()).toEqual(["Order", "Link", "Total", "Mine"]);
    expect(sheet.tables[0]!.area.columnCount).toBe(4);
  });

  test.each<[string, () => unknown]>([
    ["a deleted row", () => sheet.shiftRows(1, -1)],
    ["an inserted row", () => sheet.shiftRows(2, 1)],
    ["a retyped link", () => changeALink(sheet)],
    ["a deleted column of results", () => sheet.deleteColumn(3)],
    ["an emptied column of results", () => sheet.set("D1", column("", "", "", "", ""))],
  ])("takes %s for no edit", async (_, change) => {
    const result = await split(PARTS);
    change();
    await undo(result);
    expect([headers(), book.names.size, book.settings.size]).toEqual([ORDERS[0], 0, 0]);
  });

  test.each<[string, Partial<SplitChoices>, () => unknown, string]>([
    ["an edited cell", PARTS, () => sheet.set("D3", [["mine"]]), "column D (see D3)"],
    ["an emptied cell", PARTS, () => sheet.set("D2", [[""]]), "column D (see D2)"],
    ["a renamed header", PARTS, () => sheet.set("D1", [["Site"]]), "column D (see D1)"],
    ["swapped results", PARTS, () => sheet.reverseRows("D2:D5"), "column D (see D2)"],
    ["a formula for the same value", PARTS, () => sheet.set("E5", [[{ value: 8080, formula: "=8080" }]]), "column E"],
    [
      "another first argument",
      { ...PARTS, formulas: true },
      () => sheet.set("D2", formula("=URL.HOST(A2)")),
      "column D (see D2)",
    ],
    [
      "a note below an inserted column",
      { ...PARTS, destination: "beside" },
      () => sheet.set("D9", [["mine"]]),
      "column C, because there are other cells",
    ],
    [
      "a note on the new sheet",
      { ...PARTS, destination: "sheet" },
      () => book.sheets[1]!.set("F2", [["mine"]]),
      "“URL parts”",
    ],
    [
      "swapped cells on the new sheet",
      { ...PARTS, destination: "sheet" },
      () => book.sheets[1]!.reverseRows("B2:B5"),
      "“URL parts”",
    ],
    ["an edited sheet", { mode: "rows" }, () => book.sheets[1]!.set("A2", [["mine"]]), "“URL parameters”"],
    ["a chart on the new sheet", { mode: "rows" }, () => book.sheets[1]!.charts++, "“URL parameters”"],
  ])("keeps %s, and says so", async (_, choices, edit, where) => {
    const result = await split(choices);
    const cells = () => new Set(book.sheets.flatMap((each) => each.formulas().flat()));
    const written = cells();
    edit();
    const added = [...cells()].filter((cell) => !written.has(cell));
    expect(await failureOf(result.undo!())).toMatchObject(left(where));
    expect([...cells()]).toEqual(expect.arrayContaining(added));
    expect(book.sheets.length + headers()!.length).toBeGreaterThan(4);
  });

  test("removes a sheet that has only been sorted", async () => {
    const result = await split({ ...PARTS, destination: "sheet" });
    book.sheets[1]!.reverseRows("A2:C5");
    await undo(result);
    expect(book.sheets.length).toBe(1);
  });

  test("leaves a new sheet that has the id of ours", async () => {
    book.beliefs.reusesSheetIds = true;
    const result = await split({ ...PARTS, destination: "sheet" });
    book.deleteSheet(book.sheets[1]!);
    book.addSheet("Mine");
    await undo(result);
    expect(book.sheets.map(({ name }) => name)).toEqual(["Sheet1", "Mine"]);
  });

  test("names only what is still there the second time, and the next split repeats no header", async () => {
    const result = await split({ parts: ["host", "port", "path"] });
    sheet.set("E3", [["mine"]]);
    const first = await failureOf(result.undo!());
    expect(first?.message).toBe("Not all could be undone. Kept column E (see E3), which you may have edited since.");
    expect((await failureOf(result.undo!()))?.message).toBe(first?.message);
    await result.dismiss();
    sheet.set("E3", [[""]]);
    await split({ parts: ["host", "port", "path"] });
    expect(headers()!.filter(Boolean).slice(3).sort()).toEqual(["Link_host", "Link_path", "Link_port"]);
  });

  test("works with a column of the user's at the table's end", async () => {
    const table = sheet.addTable("A1:C5");
    const result = await split(PARTS);
    sheet.set("F1", column("Mine", 1, 2, 3, 4));
    table.area.columnCount++;
    await undo(result);
    expect([headers(), table.area.columnCount]).toEqual([[...ORDERS[0]!, "Mine"], 4]);
  });

  test.each<[Partial<SplitChoices>, string]>([
    [PARTS, "=COUNTA(Sheet1!E:E)"],
    [{ ...PARTS, destination: "sheet" }, "='URL parts'!B2"],
  ])("says first if formulas of the user's refer to the results", async (choices, text) => {
    const result = await split(choices);
    book.addSheet("Report").set("B7", formula(text));
    const before = comparable(book);
    expect(await failureOf(result.undo!())).toMatchObject({
      code: "needs-consent",
      message: expect.stringContaining("Report!B7"),
    });
    expect(comparable(book)).toEqual(before);
    await undo(result, { despiteFormulas: true });
    expect([headers(), book.sheets.length]).toEqual([ORDERS[0], 2]);
  });

  test("can be tried again after a cell was being edited", async () => {
    const result = await split(PARTS);
    book.editing = true;
    expect(await failureOf(result.undo!())).toMatchObject({ code: "editing" });
    book.editing = false;
    await undo(result);
    expect(headers()).toEqual(ORDERS[0]);
  });

  test.each<[string, Partial<SplitChoices>, string]>([
    ["an added column", PARTS, "D3"],
    ["a replaced column", { parts: ["?total"], prefix: "", replaceOwn: ["Total"] }, "C3"],
    ["a new sheet", { ...PARTS, destination: "sheet" }, "B3"],
  ])("keeps what was being typed in %s while it waited", async (_, choices, cell) => {
    const result = await split(choices);
    const last = book.sheets.at(-1)!;
    let hasTyped = false;
    host.beforeRequest = ({ isWrite }) => void (book.editing = isWrite && !hasTyped);
    const finishTyping = () => (hasTyped = Boolean(last.set(cell, [["mine"]])));
    const failure = await failureOf(result.undo!({ onProgress: ({ phase }) => phase === "waiting" && finishTyping() }));
    expect([failure?.code, book.sheets.at(-1)!.values(cell)]).toEqual(["left-behind", [["mine"]]]);
  });

  test("leaves no anchor behind, however often", async () => {
    for (let round = 0; round < 3; round++) await undo(await split({ ...PARTS, destination: "beside" }));
    expect([book.names.size, book.bindings.size]).toEqual([0, 0]);
  });
});

describe("of a replacement", () => {
  const OWN = { parts: ["?total"], prefix: "", replaceOwn: ["Total"] };
  beforeEach(() => seed(ORDERS, "B2"));

  test("puts back the user's own cells with their formulas and formats", async () => {
    sheet.set("C3", column({ value: 4, formula: "=C2*2" }, "007", { error: "#N/A" }));
    const before = [sheet.formulas(), sheet.formats()];
    await undo(await split(OWN));
    expect([sheet.formulas(), sheet.formats()]).toEqual(before);
    expect((await plan({ ...OWN, replaceOwn: [] })).columns?.ownColumns).toEqual(["Total"]);
  });

  test("puts back an edit that was given up, which is then the user's again", async () => {
    await (await split(PARTS)).dismiss();
    sheet.set("D3", [["mine"]]);
    await undo(await split({ ...PARTS, edited: { columns: [3], replace: true } }));
    expect([sheet.value(2, 3), (await failureOf(split(PARTS)))?.code]).toEqual(["mine", "needs-consent"]);
  });

  test("is refused after a sort, which would put old cells on the wrong rows", async () => {
    const result = await split(OWN);
    sheet.reverseRows("A2:C5");
    const before = sheet.values();
    expect((await failureOf(result.undo!()))?.message).toContain("sorted");
    expect(sheet.values()).toEqual(before);
  });

  test("keeps what was typed since", async () => {
    const result = await split(OWN);
    sheet.set("C3", [["mine"]]);
    expect([await failureOf(result.undo!()), sheet.value(2, 2)]).toMatchObject([left("column C (see C3)"), "mine"]);
  });

  test("does not put back formulas whose cells have moved", async () => {
    sheet.set("C3", formula("=A3"));
    const result = await split(OWN);
    sheet.insertColumns(0);
    expect(await failureOf(result.undo!())).toMatchObject(left("formulas of column D"));
  });

  test("is offered up to 200,000 cells", async () => {
    seed([["Link", "host", "port"], ...Array.from({ length: 100_000 }, (_, row) => ["a.com", row, row])]);
    const choices = { ...PARTS, prefix: "", replaceOwn: ["host", "port"] };
    await undo(await split(choices));
    expect(sheet.values("B100001:C100001")).toEqual([[99_999, 99_999]]);
    sheet.set("A100002", [["a.com"]]);
    host.requests = [];
    expect((await split(choices)).undo).toBeUndefined();
  });
});

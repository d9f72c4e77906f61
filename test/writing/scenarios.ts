import type { SplitChoices } from "../../src/jobs/split";
import type { Book } from "../host/book";
import type { Sheet } from "../host/sheet";

/** A way to split the orders of `ORDERS`. */
export interface Scenario {
  choices: Partial<SplitChoices>;
  arrange?: (sheet: Sheet) => unknown;
  /** The host has been split off before, and a link has changed since. */
  replaces?: true;
}

export const PARTS = { parts: ["host", "port"] };
const inTable = (sheet: Sheet) => sheet.addTable("A1:C5");
const inTheWay = (sheet: Sheet) => sheet.set("E3", [[{ value: "", format: "0.00" }]]);
const farOff = (sheet: Sheet) => sheet.set("H9", [["far"]]);

export const ADDING: Record<string, Scenario> = {
  "parts after the data": { choices: PARTS, arrange: farOff },
  "parts with something in the way": { choices: PARTS, arrange: inTheWay },
  "parts next to the source": { choices: { ...PARTS, destination: "beside" } },
  "parts in a table": { choices: PARTS, arrange: (sheet) => [inTable(sheet), farOff(sheet)] },
  "parts in a table with something in the way": {
    choices: PARTS,
    arrange: (sheet) => [inTable(sheet), inTheWay(sheet)],
  },
  "parts inside a table": { choices: { ...PARTS, destination: "beside" }, arrange: inTable },
  "parts on a new sheet": { choices: { ...PARTS, destination: "sheet" } },
  formulas: { choices: { ...PARTS, formulas: true } },
  "formulas in a table": { choices: { ...PARTS, formulas: true }, arrange: inTable },
  "parameters to columns": { choices: { mode: "columns", parameters: [{ name: "id", type: "date" }] } },
  "parameters to rows": { choices: { mode: "rows" } },
};

export const REPLACING: Record<string, Scenario> = {
  "replacing in a range": { choices: PARTS, replaces: true },
  "replacing in a table": { choices: PARTS, arrange: inTable, replaces: true },
};

export function changeALink(sheet: Sheet): void {
  sheet.set("B2", [["https://new.example.com/"]]);
}

/** The workbook with the record and its anchors reduced to where they point, since their names differ every time. */
export function comparable(book: Book): object {
  const { names, settings, ...rest } = book.snapshot() as { names: Record<string, unknown>; settings: object };
  const record = JSON.stringify(settings).replace(/UrlTools_\w+/g, (name) => JSON.stringify(names[name]));
  // What a formula shows depends on whether the host has calculated it yet.
  const entered = JSON.stringify(rest, (_, each) => (each?.formula ? { ...each, value: undefined } : each));
  return { ...JSON.parse(entered), record, names: Object.values(names).map(String).sort() };
}

/** As in Excel, the sort takes in all of the data and every column that adjoins it. */
export function sortOrders(sheet: Sheet): void {
  const headers = [...sheet.values()[0]!, ""];
  const width = headers.indexOf("", headers.indexOf("Total"));
  sheet.reverseRows(`A2:${String.fromCharCode(64 + width)}5`);
}

export function insertOwnColumn(sheet: Sheet, position: number): void {
  sheet.insertColumns(position);
  sheet.column(position).formats = [];
  sheet.set(`${"ABCDE"[position]}1`, [["Mine"], [1], [2], [3], [4]]);
}

/** Each sheet's columns that hold anything, in any order, with references as the header they point to. */
export function columnsByHeader(book: Book): string[][] {
  return book.sheets.map((each) => {
    const rows = each.formulas();
    const pointed = (cell: unknown) =>
      String(cell).replace(/\(\$?([A-Z])/, (_, letter) => `(${rows[0]![letter.charCodeAt(0) - 65]}`);
    const columns = rows[0]!.map((_, index) => rows.map((row) => pointed(row[index])).join("|"));
    return columns.filter((text) => /[^|]/.test(text)).sort();
  });
}

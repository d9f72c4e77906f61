import { MAX_CELL_LENGTH, SHEET_COLUMNS, SHEET_ROWS } from "../core";
import { invalid } from "./errors";

/** Every part of every row of a full sheet is within this. Far more would exhaust the add-in's memory. */
const MAX_CELLS = 40_000_000;
/** Excel on the web refuses 5 MB, and the result travels inside a request. */
const MAX_WEB_BYTES = 4_500_000;

export function checkSize(rows: number, columns: number): void {
  if (rows > SHEET_ROWS || columns > SHEET_COLUMNS || rows * columns > MAX_CELLS) {
    throw invalid(`The result would be ${rows} rows by ${columns} columns, which is too large. Use a smaller range.`);
  }
}

export function fitCell(value: unknown): unknown {
  if (typeof value !== "string" || value.length <= MAX_CELL_LENGTH) return value;
  return invalid("The result is longer than the 32,767 characters that a cell can hold.");
}

export function isOneCell(rows: unknown[][]): boolean {
  return rows.length === 1 && rows[0]?.length === 1;
}

function isOnTheWeb(): boolean {
  // eslint-disable-next-line no-restricted-globals -- the one thing that formulas ask of Office
  return typeof Office !== "undefined" && String(Office.context?.platform) === "OfficeOnline";
}

/** On the web an oversized result would hang on #BUSY! with no explanation. */
export function deliverable<Row extends unknown[]>(rows: Row[]): Row[] {
  if (isOneCell(rows) || !isOnTheWeb()) return rows;
  const encoder = new TextEncoder();
  const step = Math.ceil(2_000 / (rows[0]?.length ?? 1));
  let bytes = 0;
  for (let start = 0; start < rows.length && bytes <= MAX_WEB_BYTES; start += step) {
    bytes += encoder.encode(JSON.stringify(rows.slice(start, start + step))).length;
  }
  if (bytes <= MAX_WEB_BYTES) return rows;
  throw invalid(
    "The result is too large for Excel on the web. Use a smaller range, or split it in the URL Tools pane.",
  );
}

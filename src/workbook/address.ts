import { SHEET_COLUMNS, SHEET_ROWS, type Area } from "./cells";

export type Rectangle = Omit<Area, "sheetId">;

export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

export function cellAddress(row: number, column: number): string {
  return columnLetters(column) + (row + 1);
}

export function addressOf({ row, column, rowCount, columnCount }: Rectangle): string {
  const first = cellAddress(row, column);
  return rowCount * columnCount === 1 ? first : `${first}:${cellAddress(row + rowCount - 1, column + columnCount - 1)}`;
}

/** What goes before an address on this sheet. Excel takes the quotes around any name. */
export function sheetPrefix(name: string): string {
  return `'${name.replace(/'/g, "''")}'!`;
}

/** Reads `B2`, `B2:C9`, `B:C` or `2:9`. */
export function parseAddress(address: string): Rectangle {
  const corners = address.replace(/\$/g, "").split(":");
  const rows = corners.map((corner) => Number(corner.replace(/[A-Z]/g, "")));
  const columns = corners.map((corner) =>
    [...corner.replace(/\d/g, "")].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0),
  );
  const row = rows[0] || 1;
  const column = columns[0] || 1;
  return {
    row: row - 1,
    column: column - 1,
    rowCount: (rows[corners.length - 1] || SHEET_ROWS) - row + 1,
    columnCount: (columns[corners.length - 1] || SHEET_COLUMNS) - column + 1,
  };
}

/** The first row below. */
export function rowEnd(area: Rectangle): number {
  return area.row + area.rowCount;
}

/** The first column to the right. */
export function columnEnd(area: Rectangle): number {
  return area.column + area.columnCount;
}

export function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.row < rowEnd(b) && b.row < rowEnd(a) && a.column < columnEnd(b) && b.column < columnEnd(a);
}

export function wholeColumns(sheetId: string, column: number, columnCount = 1): Area {
  return { sheetId, row: 0, column, rowCount: SHEET_ROWS, columnCount };
}

import type { CellValue } from "./read/reading";

export const SHEET_ROWS = 1_048_576;
export const SHEET_COLUMNS = 16_384;

/** A value as a cell in the General format shows it. */
export function shown(value: CellValue): string {
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value);
}

/** Text as it is written in a formula. */
export function textLiteral(text: string): string {
  return `"${text.replace(/"/g, '""')}"`;
}

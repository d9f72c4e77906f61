// Between the cells of the Workbook interface and Univer's.
import { ERROR_TYPE_SET, type ErrorType } from "@univerjs/preset-sheets-core";
import { CellValueType, covertCellValue, RichTextBuilder, type ICellData } from "@univerjs/presets";
import type { Cell, Entry } from "../workbook";

export const GENERAL = "General";
const TEXT = "@";

/** Text that Univer takes for nothing else. Other text is forced, which puts an apostrophe in the formula bar. */
const PLAINLY_TEXT = /^(?!true$|false$)[\p{L}/]/iu;

/** Univer merges new data into a cell, and drops only what is set to null. */
const EMPTY: ICellData = { v: null, t: null, f: null, si: null, p: null };

export function cellOf(data: ICellData | undefined): Cell {
  // Rich text ends with a paragraph mark and a section mark, and breaks lines with a paragraph mark.
  const value = data?.p?.body?.dataStream.replace(/\r\n$/, "").replace(/\r/g, "\n") ?? data?.v ?? "";
  if (data?.t === CellValueType.BOOLEAN) return Boolean(value);
  const isError = data?.t !== CellValueType.FORCE_STRING && ERROR_TYPE_SET.has(value as ErrorType);
  return isError ? { error: String(value) } : value;
}

export function hasContent(data: ICellData): boolean {
  return Boolean(data.f ?? data.si) || cellOf(data) !== "";
}

export function addressIn(data: ICellData | undefined): string | undefined {
  return data?.p?.body?.customRanges?.find((range) => range.properties?.url)?.properties?.url;
}

/** Data that holds exactly this value: text is never reinterpreted. */
export function dataOfValue(cell: Cell): ICellData {
  if (cell === "") return EMPTY;
  if (typeof cell === "object") return { ...EMPTY, v: cell.error, t: CellValueType.STRING };
  if (typeof cell === "string") {
    return { ...EMPTY, v: cell, t: PLAINLY_TEXT.test(cell) ? CellValueType.STRING : CellValueType.FORCE_STRING };
  }
  return { ...EMPTY, v: cell, t: typeof cell === "number" ? CellValueType.NUMBER : CellValueType.BOOLEAN };
}

export function dataOfLink(caption: string, address: string): ICellData {
  return { ...EMPTY, p: RichTextBuilder.create().insertLink(caption.replace(/\n/g, " "), address).getData() };
}

export function dataOfFormula(formula: string): ICellData {
  return { ...EMPTY, f: formula };
}

export function inFormat(data: ICellData, format: string): ICellData {
  return { ...data, s: { n: format === GENERAL ? null : { pattern: format } } };
}

/** Data for an entry typed into a cell of this format. */
export function dataOfEntry(entry: Entry, format: string): ICellData {
  if (typeof entry !== "string" || entry === "" || format === TEXT) return inFormat(dataOfValue(entry), format);
  if (entry.startsWith("'")) return inFormat(dataOfValue(entry.slice(1)), format);
  return inFormat({ ...EMPTY, ...covertCellValue(entry) }, format);
}

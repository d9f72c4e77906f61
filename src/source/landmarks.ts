import { rowEnd, SHEET_COLUMNS, SHEET_ROWS, type Area, type Cell, type Outline } from "../workbook";
import { findHeader } from "./header";
import type { Inquiry, Question } from "./inquiry";
import { holdsAddress, rowsAround, widthOf, type Row } from "./rows";

/** Rows are read in fixed pages, so that a look from another cell of the column asks much the same. */
const PAGE_ROWS = 8;
const NEIGHBOURS = 8;
/** A sheet of up to this many rows is looked at whole. Of a longer one, the top and the rows around each edge. */
const SHORT_SHEET = 256;
const TOP_ROWS = 100;
const ROWS_AROUND_EDGE = 4;
const CLOSING_ROWS = 16;
/** How far down a header is looked for when no gap leads to it. */
const LONGEST_PREAMBLE = 1000;

type Span = [from: number, to: number];

export function bandAround({ sheetId, column }: Area, row: number, rowCount: number): Area {
  const left = Math.max(0, column - NEIGHBOURS);
  return { sheetId, row, rowCount, column: left, columnCount: Math.min(SHEET_COLUMNS, column + NEIGHBOURS + 1) - left };
}

async function readSpans(inquiry: Inquiry, area: Area, spans: Span[], others: Question[]): Promise<Row[]> {
  const pages = new Set<number>();
  for (const [from, to] of spans) {
    const first = Math.floor(Math.max(from, 0) / PAGE_ROWS) * PAGE_ROWS;
    for (let row = first; row < Math.min(to, SHEET_ROWS); row += PAGE_ROWS) pages.add(row);
  }
  const bands = [...pages].map((row) => bandAround(area, row, PAGE_ROWS));
  await inquiry.ask([...others, ...bands.map((band): Question => ["read", [band]])]);
  const lines = new Map<number, Cell[]>();
  for (const band of bands) {
    const { cells } = inquiry.answer<"read">(["read", [band]])[0]!;
    for (let down = 0; down < PAGE_ROWS; down++) {
      lines.set(band.row + down, cells.slice(down * band.columnCount, (down + 1) * band.columnCount));
    }
  }
  return rowsAround(lines, area.column - bands[0]!.column);
}

/** The rows that show how the data around a selection is laid out. `others` are asked in the same request. */
export async function readLandmarks(
  inquiry: Inquiry,
  { area, edges }: Outline,
  [used, column]: [sheet: Area, column: Area],
  others: Question[],
): Promise<Row[]> {
  const marks = [area.row, rowEnd(area), ...edges].filter((row) => row >= column.row && row < rowEnd(used));
  const spans: Span[] = [
    [column.row - 2, Math.min(rowEnd(used), column.row + (used.rowCount <= SHORT_SHEET ? SHORT_SHEET : TOP_ROWS))],
    ...[rowEnd(column), rowEnd(used)].map((end): Span => [end - CLOSING_ROWS, end + 1]),
    ...marks.map((row): Span => [row - ROWS_AROUND_EDGE, row + ROWS_AROUND_EDGE + 1]),
  ];
  const rows = await readSpans(inquiry, area, spans, others);
  const at = rows.findIndex(holdsAddress);
  const [before, first] = [rows[at - 1]?.index ?? 0, rows[at]?.index ?? 0];
  const header = first - before > 1 ? findHeader(rows.slice(0, at).filter(widthOf)) : undefined;
  if (first - before <= 1 || header?.isNamed || (header?.contrast ?? 0) > 0) return rows;
  // The addresses start somewhere in the rows that were passed over.
  return readSpans(inquiry, area, [...spans, [before, Math.min(first, before + LONGEST_PREAMBLE)]], others);
}

import { read, type Reading } from "../../core";
import { columnLetters, fetchInHalves, textOf, type Area, type Cell, type Task } from "../../workbook";
import { hasPatterns, isAddress } from "./keys";

const MOST_COLUMNS = 200;
const SAMPLE_ROWS = 30;

/** A lone word such as "news" may be a domain ending, but at the top of a column it is a heading. */
const MORE_THAN_A_WORD = /[*./:]/;

/** A column of a sheet, as it is offered for the other list. */
export interface ListColumn {
  letters: string;
  /** The text above its first entry, or else its first text. */
  heading: string;
  /** From its first value to its last. */
  filled: Area;
  /** The cell from which to find its list. */
  start: Area;
  /** That cell is a pattern such as *.pdf, which is no address and so looks like a header. */
  startsWithPattern: boolean;
  /** How many of its first cells are addresses or patterns. */
  entries: number;
}

function isEntry(reading: Reading): boolean {
  return isAddress(reading) || (MORE_THAN_A_WORD.test(reading.text) && hasPatterns(reading));
}

function columnOf(filled: Area, cells: Cell[]): ListColumn {
  const found = cells.map((cell) => isEntry(read(cell)));
  const first = found.indexOf(true);
  const above = cells.slice(0, first < 0 ? 1 : first);
  return {
    letters: columnLetters(filled.column),
    heading: textOf(above.filter((cell) => cell !== "").pop() ?? "").trim(),
    filled,
    start: { ...filled, row: filled.row + Math.max(first, 0), rowCount: 1 },
    startsWithPattern: first >= 0 && !isAddress(read(cells[first])),
    entries: found.filter(Boolean).length,
  };
}

/** A sheet's first columns that hold anything, left to right. It only reads. */
export async function findListColumns(task: Task, sheetId: string): Promise<ListColumn[]> {
  const { used } = await task.read((workbook) => workbook.sheetState(sheetId));
  if (!used) return [];
  const columns = Array.from({ length: Math.min(used.columnCount, MOST_COLUMNS) }, (_, across) => ({
    ...used,
    column: used.column + across,
    columnCount: 1,
  }));
  const filled = (await task.read((workbook) => workbook.usedAreas(columns))).flatMap((area) => area ?? []);
  const heads = filled.map((area) => ({ ...area, rowCount: Math.min(area.rowCount, SAMPLE_ROWS) }));
  const blocks = await fetchInHalves(heads, (places) => task.read((workbook) => workbook.read(places)));
  return filled.map((area, index) => columnOf(area, blocks[index]?.cells ?? []));
}

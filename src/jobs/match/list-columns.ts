import { read } from "../../core";
import { columnLetters, fetchInHalves, textOf, type Area, type Cell, type Task } from "../../workbook";
import { isAddress } from "./keys";

const MOST_COLUMNS = 200;
const SAMPLE_ROWS = 30;

/** A column of a sheet, as it is offered for the other list. */
export interface ListColumn {
  letters: string;
  /** The text above its first address, or else its first text. */
  heading: string;
  /** The cell from which to find its list. */
  start: Area;
  /** How many of its first cells are addresses. */
  addresses: number;
}

function columnOf(head: Area, cells: Cell[]): ListColumn {
  const found = cells.map((cell) => isAddress(read(cell)));
  const first = found.indexOf(true);
  const above = first < 0 ? cells.slice(0, 1) : cells.slice(0, first);
  return {
    letters: columnLetters(head.column),
    heading: textOf(above.filter((cell) => cell !== "").pop() ?? "").trim(),
    start: { ...head, row: head.row + Math.max(first, 0), rowCount: 1 },
    addresses: found.filter(Boolean).length,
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
  const filled = await task.read((workbook) => workbook.usedAreas(columns));
  const heads = filled.flatMap((area) => (area ? { ...area, rowCount: Math.min(area.rowCount, SAMPLE_ROWS) } : []));
  const blocks = await fetchInHalves(heads, (places) => task.read((workbook) => workbook.read(places)));
  return heads.map((head, index) => columnOf(head, blocks[index]?.cells ?? []));
}

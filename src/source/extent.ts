import { JobError, rowEnd, SHEET_ROWS, type Area, type Table } from "../workbook";
import { findBlocks, type Block } from "./blocks";
import { holdsAddress, widthOf, type Row } from "./rows";
import type { Corrections } from "./types";

/** The rows that a selection stands for. Each `end` is the first row below. */
export interface Extent {
  block: Block;
  table: Table | undefined;
  /** The whole list. Its last rows may have nothing in the source's column. */
  list: { headerRow: number | null; start: number; end: number };
  /** The rows to read. */
  start: number;
  end: number;
  /** Where the next list of addresses in the column starts, if that is not read. */
  nextList: number | undefined;
}

type Candidate = Block & { table?: Table };

export function nothingThere(): JobError {
  return new JobError("empty", "There is nothing to read here; select a cell in a column of web addresses.");
}

function blockOfTable(table: Table, rows: Row[]): Candidate {
  const [top, bottom] = [table.area.row, rowEnd(table.area)];
  const [start, end] = [top + Number(table.hasHeader), bottom - Number(table.hasTotals)];
  const body = rows.filter(({ index }) => index >= start && index < end);
  return { top, bottom, start, end, body, header: undefined, isNamed: true, table };
}

/** The column's tables, and the blocks above, between and below them. */
function candidatesIn(rows: Row[], tables: Table[]): Candidate[] {
  const candidates: Candidate[] = [];
  const addBetween = (from: number, to: number): number =>
    candidates.push(...findBlocks(rows.filter(({ index }) => index >= from && index < to)));
  let from = 0;
  for (const table of [...tables].sort((a, b) => a.area.row - b.area.row)) {
    addBetween(from, table.area.row);
    candidates.push(blockOfTable(table, rows));
    from = rowEnd(table.area);
  }
  addBetween(from, SHEET_ROWS);
  return candidates;
}

function addressesIn({ body }: Block): number {
  return body.filter(holdsAddress).length;
}

function isList(block: Candidate): boolean {
  return block.table !== undefined || addressesIn(block) > 0;
}

/** A title, a report's details or a footnote: selecting it means the list that it goes with. */
function isMinor(block: Candidate, all: Candidate[]): boolean {
  if (block.isNamed) return false;
  const [addresses, rows] = [addressesIn(block), block.body.length];
  const width = ({ body }: Block): number => Math.max(0, ...body.map(widthOf));
  const leadsToList = all.some(
    (other) =>
      other.top > block.top &&
      (isList(other) || other.body.length > rows) &&
      (addresses <= 1 || (addresses <= rows / 2 && width(block) <= 2 && width(other) > 2)),
  );
  return leadsToList || (addresses === 0 && !block.header && all.some(isList));
}

function chooseBlock(selection: Area, all: Candidate[]): Candidate | undefined {
  const major = all.filter((block) => !isMinor(block, all));
  if (selection.rowCount === 1) {
    const { row } = selection;
    const isInMinor = all.some((block) => block.top <= row && row < block.bottom && !major.includes(block));
    const [above, below] = [major.filter(({ top }) => top <= row).pop(), major.find(({ top }) => top > row)];
    return (isInMinor ? (below ?? above) : (above ?? below)) ?? all[0];
  }
  const touches = ({ top, bottom }: Block): boolean => top < rowEnd(selection) && selection.row < bottom;
  const touched = major.some(touches) ? major.filter(touches) : all.filter(touches);
  const lists = touched.filter(isList);
  const spansTable = lists.some(({ table }) => table);
  if (lists.length > 1 && (spansTable || selection.rowCount === SHEET_ROWS)) {
    throw new JobError("source", "This column holds more than one list; select a cell in the one to use.");
  }
  const [first, final] = [lists[0], lists[lists.length - 1]];
  // Cells that were picked out by hand are read, whatever lies between them.
  if (first && final) return { ...first, bottom: final.bottom, end: final.end };
  return touched.sort((a, b) => b.end - b.start - (a.end - a.start))[0];
}

/** `correctionsFor` gives what the user has said of the block that starts in a row. */
export function findExtent(
  selection: Area,
  rows: Row[],
  tables: Table[],
  correctionsFor: (top: number) => Corrections,
): Extent {
  const all = candidatesIn(rows, tables);
  const block = chooseBlock(selection, all);
  if (!block) throw nothingThere();
  const { table } = block;
  const { headerRow: chosen, firstRow, lastRow } = correctionsFor(block.top);

  const guessed = table?.hasHeader ? block.top : (block.header?.index ?? null);
  const headerRow = table || chosen === undefined ? guessed : chosen;
  const list = { headerRow, start: headerRow === null ? (guessed ?? block.start) : headerRow + 1, end: block.end };
  const isPart = selection.rowCount > 1 && !table;
  let start = firstRow ?? (isPart ? Math.max(selection.row, list.start) : list.start);
  let end = lastRow === undefined ? (isPart ? Math.min(rowEnd(selection), list.end) : list.end) : lastRow + 1;
  if (table) [start, end] = [Math.max(start, list.start), Math.min(end, list.end)];
  if (end <= start) throw nothingThere();
  if (start < list.start) Object.assign(list, { headerRow: null, start });
  list.end = Math.max(list.end, end);
  const nextList = all.find((other) => other.top >= list.end && addressesIn(other) > 0)?.top;
  return { block, table, list, start, end, nextList };
}

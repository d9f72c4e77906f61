import { isSameSource, redetectSource, sourceAt, type Corrections, type SheetSource, type Source } from "../../source";
import { addressOf, hasCode, overlap, rowEnd, type Area, type Overview, type Task } from "../../workbook";
import { findListColumns, type ListColumn } from "./list-columns";

/** What the user has said about where the other list is. The rest is guessed. */
export interface ListWish {
  sheetId?: string;
  column?: ListColumn;
  corrections?: Corrections;
}

/** The other list, as far as it is settled, and what there is to choose from. */
export interface ListChoice {
  sheets: Overview["sheets"];
  sheetId?: string;
  columns: ListColumn[];
  column?: ListColumn;
  list?: SheetSource;
  /** Why what was chosen gives no list. */
  problem?: string;
}

function isSameColumn(one: Area, other: Area): boolean {
  return one.sheetId === other.sheetId && one.column === other.column;
}

/** The source's own column is offered only if it has a second list. */
function besides(source: SheetSource | undefined, columns: ListColumn[]): ListColumn[] {
  return columns.flatMap((column) => {
    if (!source || !isSameColumn(column.start, source.area) || !overlap(column.start, source.list)) return column;
    const { nextList: row } = source;
    if (row === undefined) return [];
    return { ...column, heading: `From row ${row + 1}`, start: { ...column.start, row }, startsWithPattern: false };
  });
}

/** By its heading first, since new columns may have pushed it aside. */
function findAgain({ heading, letters }: ListColumn, columns: ListColumn[]): ListColumn | undefined {
  const named = columns.filter((column) => column.heading === heading);
  return named.find((column) => column.letters === letters) ?? (named.length === 1 ? named[0] : undefined);
}

/** On the source's sheet, a column of addresses may as well be the source's own data, so only a lone one is taken. */
function likeliest(columns: ListColumn[], isSourceSheet: boolean): ListColumn | undefined {
  const most = Math.max(1, ...columns.map(({ entries }) => entries));
  const likely = columns.filter(({ entries }) => entries >= most / 2);
  if (isSourceSheet) return likely.length === 1 ? likely[0] : undefined;
  return likely[0] ?? (columns.length === 1 ? columns[0] : undefined);
}

/**
 * A list is found by its addresses, so patterns at either end pass for a title or for notes. Leaving an entry out would
 * make "not found" wrong, whereas taking in a note does no harm.
 */
function widened(list: SheetSource, { start, filled, startsWithPattern }: ListColumn): Corrections {
  if (list.table) return {};
  const headerRow = start.row > filled.row ? start.row - 1 : null;
  return {
    ...(startsWithPattern && start.row < list.area.row && { headerRow, firstRow: start.row }),
    ...(list.nextList === undefined && rowEnd(list.area) < rowEnd(filled) && { lastRow: rowEnd(filled) - 1 }),
  };
}

async function listIn(task: Task, column: ListColumn, wished: Corrections, last?: SheetSource): Promise<SheetSource> {
  const { start } = column;
  const isAgain = last?.selection.sheetId === start.sheetId && addressOf(last.selection) === addressOf(start);
  const guess = await (isAgain ? redetectSource(task, last, wished) : sourceAt(task, start, wished));
  const saysRows = [wished.headerRow, wished.firstRow, wished.lastRow].some((row) => row !== undefined);
  const wider = saysRows ? {} : widened(guess, column);
  const list = Object.keys(wider).length > 0 ? await redetectSource(task, guess, { ...wished, ...wider }) : guess;
  return last && isSameSource(last, list) ? last : list;
}

/** Finds the other list without the selection, and without a write. It stays the `last` one while that is unchanged. */
export async function chooseList(task: Task, source: Source, wish: ListWish, last?: SheetSource): Promise<ListChoice> {
  const own = source.kind === "sheet" ? source : undefined;
  const { sheets } = own?.overview ?? (await task.read((workbook) => workbook.overview()));
  const others = sheets.filter(({ id }) => id !== own?.area.sheetId);
  const wished = sheets.find(({ id }) => id === wish.sheetId);
  const sheetId = (wished ?? (others.length > 1 ? undefined : (others[0] ?? sheets[0])))?.id;
  if (sheetId === undefined) return { sheets, columns: [] };

  const columns = besides(own, await findListColumns(task, sheetId));
  const named = wished && wish.column;
  const column = named ? findAgain(named, columns) : likeliest(columns, sheetId === own?.area.sheetId);
  const choice = { sheets, sheetId, columns, column };
  if (columns.length === 0) return { ...choice, problem: "That sheet has no other list. Put one on any sheet." };
  if (!column) return choice;
  try {
    const list = await listIn(task, column, (named && wish.corrections) ?? {}, last);
    const isSource = own && isSameColumn(list.area, own.area) && overlap(list.area, own.area);
    return isSource ? { ...choice, problem: "That is the selected list itself." } : { ...choice, list };
  } catch (error) {
    if (!hasCode(error, "empty") && !hasCode(error, "source")) throw error;
    return { ...choice, problem: "That column has no list." };
  }
}

import {
  columnEnd,
  readChunks,
  rowEnd,
  wholeColumns,
  type Area,
  type Task,
  type Strip,
  type Workbook,
} from "../workbook";
import { Contents, type NewColumn } from "./new-column";

// Takes out columns and sheets that we added, but only those that still hold just what we wrote.

interface Located {
  column: NewColumn;
  area: Area;
}

/** Columns that the user has deleted are left out. */
async function locate(workbook: Workbook, columns: NewColumn[]): Promise<Located[]> {
  const areas = await workbook.locate(columns.map(({ anchor }) => anchor));
  return columns.flatMap((column, index) => (areas[index] ? [{ column, area: areas[index] }] : []));
}

function stripOf({ column, area }: Located): Strip {
  return { anchor: column.anchor, offset: 0, rowCount: area.rowCount };
}

/** In two, because Excel sets no format on a range as tall as the sheet. */
function writtenStrips({ column: { anchor, reach }, area }: Located): Strip[] {
  const below = { anchor, offset: 1, rowCount: Math.min(reach, area.rowCount) - 1 };
  return [{ anchor, offset: 0, rowCount: 1 }, ...(below.rowCount > 0 ? [below] : [])];
}

function isWithinRows(inner: Area | undefined, outer: Area): boolean {
  return !inner || (inner.row >= outer.row && rowEnd(inner) <= rowEnd(outer));
}

async function untouchedAmong(task: Task, located: Located[]): Promise<Located[]> {
  const used = await task.workbook.usedAreas(located.map(stripOf));
  const checks = located.map((item, index) => ({
    item,
    rowCount: used[index] ? rowEnd(used[index]) - item.area.row : 0,
    found: new Contents(),
    doubted: new Set(item.column.doubt?.hashes),
  }));
  for (const formulas of [false, true]) {
    const group = checks.filter(({ item, rowCount }) => rowCount > 0 && item.column.holdsFormulas === formulas);
    const rowCount = Math.max(0, ...group.map((check) => check.rowCount));
    const strips = group.map(({ item }) => ({ ...stripOf(item), rowCount }));
    for await (const { offset, blocks } of readChunks(
      task,
      strips.map((place) => ({ place, options: { formulas } })),
    )) {
      task.report("removing", offset / rowCount);
      group.forEach(({ item: { column }, found, doubted }, index) => {
        const { doubt } = column;
        blocks[index]!.cells.forEach((cell, down) => {
          if (cell === "") return;
          const hash = column.hash(cell);
          const inDoubt = doubt && offset + down >= doubt.offset && offset + down < doubt.offset + doubt.rowCount;
          if (!inDoubt || (doubt.hashes && !doubted.has(hash))) found.add(hash);
        });
      });
    }
  }
  return checks.filter(({ item, found }) => found.equals(item.column.contents)).map(({ item }) => item);
}

/** Returns whether the sheet is gone. */
export async function removeSheet(task: Task, sheetId: string, columns: NewColumn[]): Promise<boolean> {
  const { workbook } = task;
  const located = await locate(workbook, columns);
  const { used, tables, hasDrawings } = await workbook.sheetState(sheetId);
  const ours = new Set(located.map(({ area }) => area.column));
  const others = Array.from({ length: used?.columnCount ?? 0 }, (_, across) => used!.column + across)
    .filter((column) => !ours.has(column))
    .map((column) => wholeColumns(sheetId, column));
  if (tables.length > 0 || hasDrawings || located.some(({ area }) => !isWithinRows(used, area))) return false;
  if ((await workbook.usedAreas(others)).some(Boolean)) return false;
  if ((await untouchedAmong(task, located)).length < located.length) return false;
  await workbook.deleteSheet(sheetId);
  return true;
}

export interface Placement {
  sheetId: string;
  inserted: boolean;
  tableId: string | undefined;
  /** Writes were seen to skip hidden rows, so clearing would too. */
  skipsRows: boolean;
}

/** Returns the sheet columns of those that had to be left. */
export async function removeColumns(task: Task, placement: Placement, columns: NewColumn[]): Promise<number[]> {
  const { workbook } = task;
  const { sheetId, inserted, tableId } = placement;
  const located = await locate(workbook, columns);
  if (located.length === 0) return [];
  const state = await workbook.sheetState(sheetId);
  const table = state.tables.find(({ id }) => id === tableId)?.area;
  const wholes = await workbook.usedAreas(located.map(({ area }) => wholeColumns(sheetId, area.column)));
  const inTable = table
    ? await workbook.usedAreas(located.map(({ area }) => ({ ...table, column: area.column, columnCount: 1 })))
    : [];
  const untouched = new Set(await untouchedAmong(task, located));
  // The checks above went by position, so they count only if nothing has moved since.
  const now = await locate(workbook, columns);
  if (JSON.stringify(now.map(({ area }) => area)) !== JSON.stringify(located.map(({ area }) => area))) {
    return removeColumns(task, placement, columns);
  }

  const canClear = !inserted && !state.filtered && !placement.skipsRows;
  const endsSheet = !state.used || columnEnd(state.used) <= located[located.length - 1]!.area.column + 1;
  const cleared: Located[] = [];
  const deleted: Located[] = [];
  let tableEnd = table ? columnEnd(table) : 0;
  for (const [index, item] of [...located.entries()].reverse()) {
    const { area } = item;
    if (!untouched.has(item)) continue;
    // A table can only give up its last column; one further in has to be deleted.
    if (canClear && area.column >= tableEnd - 1 && isWithinRows(inTable[index], area)) {
      cleared.push(item);
      // A sort may have moved results further down than they were written.
      const used = wholes[index];
      item.column.reach = Math.max(item.column.reach, used ? rowEnd(used) - area.row : 0);
      tableEnd = Math.min(tableEnd, area.column);
    } else if ((inserted || endsSheet) && isWithinRows(wholes[index], area)) {
      deleted.push(item);
    }
  }

  const firstCleared = cleared.find(({ area }) => area.column === tableEnd);
  await workbook.setLooks(
    cleared.flatMap(({ column: { anchor, lookBefore } }) => (lookBefore ? [{ anchor, look: lookBefore }] : [])),
  );
  await workbook.removeColumns({
    shrink: table && firstCleared && { tableId: tableId!, before: firstCleared.column.anchor },
    clear: cleared.flatMap(writtenStrips),
    delete: deleted.map(({ column }) => column.anchor),
  });
  const removed = new Set([...cleared, ...deleted]);
  const left = located.filter((item) => !removed.has(item)).map(({ column }) => column);
  return (await locate(workbook, left)).map(({ area }) => area.column);
}

import {
  ahead,
  columnEnd,
  hasCode,
  readChunks,
  rowEnd,
  wholeColumns,
  type Anchor,
  type Area,
  type Removal,
  type SheetState,
  type Strip,
  type Table,
  type Task,
} from "../workbook";
import type { Leftover } from "./messages";
import type { NewColumn } from "./new-column";

// Works out how to take out columns and sheets that we added, but only those that still hold just what we wrote.

export interface Located {
  column: NewColumn;
  area: Area;
}

/** Where some of our columns are now. Those that the user has deleted are left out. */
export interface Whereabouts {
  located: Located[];
  /** Of the other anchors that were asked about. */
  areas: Map<Anchor, Area | undefined>;
  state: Promise<SheetState>;
}

/** Gives the columns that hold anything but what we wrote, with the sheet row of such a cell if it can. */
export type EditFinder = (
  whereabouts: Whereabouts,
  /** For each column, the area around the values in the whole sheet column. */
  used: Promise<(Area | undefined)[]>,
) => Promise<Map<NewColumn, number | undefined>>;

export async function findColumns(
  task: Task,
  sheet: { sheetId: string; tables: Table[] },
  columns: NewColumn[],
  others: Anchor[] = [],
): Promise<Whereabouts> {
  const stateWith = (known: Table[]): Promise<SheetState> =>
    task.read((workbook) => workbook.sheetState(sheet.sheetId, known));
  // A table may be gone. So may the sheet, in which case no column is found and nobody asks for its state.
  const state = ahead(
    stateWith(sheet.tables).catch((error) => (hasCode(error, "changed") ? stateWith([]) : Promise.reject(error))),
  );
  const anchors = [...columns.map(({ anchor }) => anchor), ...others];
  const found = await task.read((workbook) => workbook.locate(anchors));
  const areas = new Map(anchors.map((anchor, index) => [anchor, found[index]]));
  const located = columns.flatMap((column) => {
    const area = areas.get(column.anchor);
    return area ? [{ column, area }] : [];
  });
  return { located: located.sort((a, b) => a.area.column - b.area.column), areas, state };
}

/** The check for a job that did not finish, whose cells may be any of those sent so far. */
export function unfinishedEdits(task: Task): EditFinder {
  return async ({ located }, used) => {
    // Below what was written, only the rows in use are read.
    const isAllWritten = located.every(({ column, area }) => column.reach >= area.rowCount);
    const ends = (isAllWritten ? located.map(({ area }) => area) : await used).map((area) => (area ? rowEnd(area) : 0));
    const checks = located
      .map(({ column, area }, index) => {
        const rowCount = Math.min((ends[index] ?? 0) - area.row, area.rowCount);
        return { column, area, rowCount, audit: column.audit() };
      })
      .filter(({ rowCount }) => rowCount > 0);
    for (const height of new Set(checks.map(({ area }) => area.rowCount))) {
      const group = checks.filter(({ area }) => area.rowCount === height);
      const rowCount = Math.max(...group.map((check) => check.rowCount));
      const reads = group.map(({ column: { anchor } }) => ({
        place: { anchor, offset: 0, rowCount },
        options: { formulas: true },
      }));
      for await (const { offset, blocks } of readChunks(task, reads)) {
        task.advance(offset / rowCount);
        group.forEach(({ audit }, index) => blocks[index]?.cells.forEach((cell, row) => audit.add(offset + row, cell)));
      }
    }
    return new Map(checks.filter(({ audit }) => !audit.isOurs()).map(({ column }) => [column, undefined]));
  };
}

function isWithinRows(inner: Area | undefined, outer: Area): boolean {
  return !inner || (inner.row >= outer.row && rowEnd(inner) <= rowEnd(outer));
}

/** Whether a sheet that we added holds nothing but our unedited columns. */
export async function isOnlyOurs(task: Task, whereabouts: Whereabouts, findEdits: EditFinder): Promise<boolean> {
  const { located } = whereabouts;
  const { used, tables, hasDrawings } = await whereabouts.state;
  if (tables.length > 0 || hasDrawings) return false;
  if (!used) return true;
  if (located.some(({ area }) => !isWithinRows(used, area))) return false;
  const ours = new Set(located.map(({ area }) => area.column));
  const others = Array.from({ length: used.columnCount }, (_, across) => used.column + across)
    .filter((column) => !ours.has(column))
    .map((column) => wholeColumns(used.sheetId, column));
  const [inOthers, edits] = await Promise.all([
    task.read((workbook) => workbook.usedAreas(others)),
    findEdits(whereabouts, Promise.resolve(located.map(() => used))),
  ]);
  return edits.size === 0 && !inOthers.some(Boolean);
}

export interface Placement {
  inserted: boolean;
  tableId: string | undefined;
  /** Writes were seen to skip hidden rows, so clearing would too. */
  skipsRows: boolean;
}

export interface RemovalPlan {
  removal: Removal;
  cleared: Located[];
  deleted: Located[];
  leftovers: Leftover[];
}

/** In two, because Excel sets no format on a range as tall as the sheet. */
function writtenStrips({ column: { anchor, reach }, area }: Located, used: Area | undefined): Strip[] {
  // A sort may have moved results further down than they were written.
  const rowCount = Math.min(Math.max(reach, used ? rowEnd(used) - area.row : 0), area.rowCount) - 1;
  return [{ anchor, offset: 0, rowCount: 1 }, ...(rowCount > 0 ? [{ anchor, offset: 1, rowCount }] : [])];
}

/** Undefined if columns have moved since they were found, since some of the checks go by position. */
export async function planRemoval(
  task: Task,
  { inserted, tableId, skipsRows }: Placement,
  whereabouts: Whereabouts,
  findEdits: EditFinder,
): Promise<RemovalPlan | undefined> {
  const { located } = whereabouts;
  const plan: RemovalPlan = { removal: { clear: [], delete: [] }, cleared: [], deleted: [], leftovers: [] };
  const last = located[located.length - 1];
  if (!last) return plan;
  const { tables } = await whereabouts.state;
  const table = tables.find(({ id }) => id === tableId);
  const areas = located.map(({ area }) => area);
  const surroundings = task.read((workbook) =>
    Promise.all([
      workbook.usedAreas(areas.map(({ sheetId, column }) => wholeColumns(sheetId, column))),
      workbook.usedAreas(table ? areas.map(({ column }) => ({ ...table.area, column, columnCount: 1 })) : []),
      workbook.locate(located.map(({ column }) => column.anchor)),
      workbook.sheetState(last.area.sheetId, tables),
    ]),
  );
  const [[wholes, inTable, now, state], edits] = await Promise.all([
    surroundings,
    findEdits(whereabouts, ahead(surroundings.then(([wholes]) => wholes))),
  ]);
  if (JSON.stringify([now, state.tables]) !== JSON.stringify([areas, tables])) return undefined;

  const canClear = !inserted && !state.filtered && !skipsRows;
  const endsSheet = !state.used || columnEnd(state.used) <= last.area.column + 1;
  let tableEnd = table ? columnEnd(table.area) : 0;
  for (const [index, item] of [...located.entries()].reverse()) {
    const { column, area } = item;
    // A table can only give up its last column; one further in has to be deleted.
    const isInner = area.column < tableEnd - 1;
    if (edits.has(column)) {
      plan.leftovers.unshift({ obstacle: "edited", column: area.column, row: edits.get(column) });
    } else if (canClear && !isInner && isWithinRows(inTable[index], area)) {
      plan.cleared.push(item);
      plan.removal.clear.push(...writtenStrips(item, wholes[index]));
      if (table && area.column < tableEnd) plan.removal.shrink = { tableId: table.id, before: column.anchor };
      tableEnd = Math.min(tableEnd, area.column);
    } else if (!isWithinRows(wholes[index], area)) {
      plan.leftovers.unshift({ obstacle: "shared", column: area.column });
    } else if (inserted || endsSheet || isInner) {
      plan.deleted.push(item);
      plan.removal.delete.push(column.anchor);
    } else {
      plan.leftovers.unshift({ obstacle: "filtered", column: area.column });
    }
  }
  // They are named as the user will find them, once the others are gone.
  plan.leftovers = plan.leftovers.map((leftover) => afterDeleting(leftover, plan.deleted));
  return plan;
}

export function afterDeleting(leftover: Leftover, deleted: Located[]): Leftover {
  const { column } = leftover;
  if (column === undefined) return leftover;
  return { ...leftover, column: column - deleted.filter(({ area }) => area.column < column).length };
}

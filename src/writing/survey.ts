import {
  columnEnd,
  overlap,
  rowEnd,
  SHEET_COLUMNS,
  SHEET_ROWS,
  type Area,
  type Features,
  type Task,
} from "../workbook";
import { mergesUpTo, reaching } from "./merges";
import { columnOf, labelOf, type InPlacePlan } from "./plan";
import { refuseHere } from "./refusals";

// The refusals that take a look at the sheet. All come before the first write.

/** Where new columns go on the source's sheet. */
export interface InsertionPoint {
  /** The column just left of them, over the plan's rows and its header. */
  after: Area;
  /** Whole columns are inserted, because the cells there are not free. */
  insert: boolean;
  tableId: string | undefined;
  hasHiddenRows: boolean;
  /** An empty cell to try entries in, where one of the new columns will not do. */
  scratch: Area | undefined;
}

/** Inserting whole columns must push nothing off the sheet and cut through nothing. */
function demandInsertable(plan: InPlacePlan, used: Area, left: Features, right: Features, merges: Area[]): void {
  const { state, table } = plan.source;
  const [at, count] = [plan.after + 1, plan.columns.length];
  if (columnEnd(used) + count > SHEET_COLUMNS) {
    refuseHere(
      "New columns would push cells off the end of the sheet; clear its last columns, or put the results on a new sheet.",
    );
  }
  if (state.tables.some(({ id, area }) => id !== table?.id && area.column < at && at < columnEnd(area))) {
    refuseHere("New columns would cut through another table; move that table, or put the results on a new sheet.");
  }
  if (left.hasPivotTable && right.hasPivotTable) {
    refuseHere("A PivotTable is in the way; move it, or put the results on a new sheet.");
  }
  if (left.hasSpill && right.hasSpill) {
    refuseHere("New columns would cut through a spilled formula; move it, or put the results on a new sheet.");
  }
  if (merges.some(({ column }) => column < at)) {
    refuseHere("Merged cells are in the way; unmerge them, or put the results on a new sheet.");
  }
}

function demandReplaceable(label: string, { hasSpill, hasPivotTable }: Features, merges: Area[]): void {
  const obstacle =
    (merges.length > 0 && "merged cells") || (hasSpill && "a spilled formula") || (hasPivotTable && "a PivotTable");
  if (!obstacle) return;
  refuseHere(
    `“${label}” cannot be replaced because it holds ${obstacle}; choose another prefix, or put the results on a new sheet.`,
  );
}

/** A formula entered in a table's column may fill all of it, so entries are tried clear of everything. */
function scratchCell(used: Area, room: Area): Area {
  const cell = { ...room, rowCount: 1, columnCount: 1 };
  if (rowEnd(used) + 1 < SHEET_ROWS) return { ...cell, row: rowEnd(used) + 1 };
  return { ...cell, column: Math.min(Math.max(columnEnd(used), columnEnd(room)) + 1, SHEET_COLUMNS - 1) };
}

/** Finds room on the source's sheet for a plan's columns, staged ones included. */
export async function survey(task: Task, plan: InPlacePlan): Promise<InsertionPoint> {
  const { state, table } = plan.source;
  const after = columnOf(plan, plan.after);
  const used = state.used ?? after;
  const end = Math.max(rowEnd(used), rowEnd(after));
  const room = { ...(table?.area ?? after), column: plan.after + 1, columnCount: plan.columns.length };
  const replaced = plan.columns.flatMap((column) =>
    column.target ? [{ label: labelOf(plan, column), area: columnOf(plan, column.target.index) }] : [],
  );
  const sides = [plan.after, room.column].map((column) => ({ ...after, column, row: 0, rowCount: end }));
  // A title merged across the top just grows with the data.
  const belowTitle = { ...after, column: room.column, rowCount: end - after.row };
  const lastColumn = Math.max(columnEnd(room) - 1, ...replaced.map(({ area }) => area.column));

  const areas = replaced.map(({ area }) => area);
  const [features, merges] = await Promise.all([
    task.read((workbook) => workbook.features([columnOf(plan, plan.rows.column), room, ...sides, ...areas])),
    mergesUpTo(task, { ...belowTitle, column: lastColumn }),
  ]);
  const [ofSource, ofRoom, left, right, ...ofReplaced] = features as [
    Features,
    Features,
    Features,
    Features,
    ...Features[],
  ];
  if (ofSource.hasPivotTable) {
    refuseHere(
      "Columns cannot be added to a PivotTable; copy its values elsewhere, or put the results on a new sheet.",
    );
  }
  const [inRoom = [], atEdge = [], ...inReplaced] = await reaching(task, merges, [room, belowTitle, ...areas]);
  ofReplaced.forEach((found, index) => demandReplaceable(replaced[index]?.label ?? "", found, inReplaced[index] ?? []));

  const isTaken = ofRoom.touched || ofRoom.hasSpill || ofRoom.hasPivotTable || ofRoom.hasHiddenColumns;
  const insert = isTaken || inRoom.length > 0 || state.tables.some(({ area }) => overlap(area, room));
  if (insert) demandInsertable(plan, used, left, right, atEdge);
  const scratch = table && scratchCell(used, room);
  return { after, insert, tableId: table?.id, hasHiddenRows: ofSource.hasHiddenRows, scratch };
}

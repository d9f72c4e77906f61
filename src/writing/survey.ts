import type { Plan } from "../jobs/split";
import { withHeader, type SheetSource } from "../source";
import {
  columnEnd,
  formatCount,
  hasCode,
  overlap,
  rowEnd,
  SHEET_COLUMNS,
  SHEET_ROWS,
  JobError,
  wholeColumns,
  type Area,
  type Features,
  type SheetState,
  type Workbook,
} from "../workbook";

// Everything that can be refused is refused here, before the first write.

/** Where new columns go on the source's sheet. */
export interface Site {
  /** The column just left of them, over the source's rows and its header. */
  after: Area;
  insert: boolean;
  tableId: string | undefined;
  hasHiddenRows: boolean;
}

function refuse(message: string): never {
  throw new JobError("refused", message);
}

function notHere(reason: string): never {
  throw new JobError("needs-new-sheet", `${reason}, or put the results on a new sheet.`);
}

export async function demandWritable(workbook: Workbook, addsSheet: boolean): Promise<void> {
  const { readOnly, structureProtected } = await workbook.overview();
  if (readOnly) refuse("This workbook is read-only; turn on editing or save a copy, then try again.");
  if (addsSheet && structureProtected) {
    refuse("No sheet can be added while the workbook is protected; turn off Review > Protect Workbook.");
  }
}

export function demandFitsSheet(rowCount: number, columnCount: number): void {
  if (columnCount > SHEET_COLUMNS) {
    refuse(`That would be more than the ${formatCount(SHEET_COLUMNS)} columns of a sheet; choose fewer.`);
  }
  if (rowCount > SHEET_ROWS) {
    refuse(`That would be more than the ${formatCount(SHEET_ROWS)} rows of a sheet; select fewer rows at a time.`);
  }
}

async function featuresOf(workbook: Workbook, areas: Area[]): Promise<Features[]> {
  try {
    return await workbook.features(areas);
  } catch (error) {
    if (!hasCode(error, "failed")) throw error;
    // It does not say why, but it lists no more than 512 merged areas.
    const message = "Excel could not check these columns, perhaps for their many merged cells; try a new sheet.";
    throw new JobError("failed", message, error);
  }
}

function demandReplaceable({ merged, hasSpill, hasPivotTable }: Features, header: string): void {
  const obstacle =
    (merged.length > 0 && "merged cells") || (hasSpill && "a spilled formula") || (hasPivotTable && "a PivotTable");
  if (obstacle) notHere(`“${header}” cannot be replaced because it holds ${obstacle}; choose another prefix`);
}

/** Inserting whole columns right of `after` must push nothing off the sheet and cut through nothing. */
async function demandInsertable(workbook: Workbook, site: Site, count: number, state: SheetState): Promise<void> {
  const { after } = site;
  const at = after.column + 1;
  if (columnEnd(state.used!) + count > SHEET_COLUMNS || at + count >= SHEET_COLUMNS) {
    notHere("New columns would push cells off the end of the sheet; clear its last columns");
  }
  const isCut = (area: Area): boolean => area.column < at && at < columnEnd(area);
  if (state.tables.some(({ id, area }) => id !== site.tableId && isCut(area))) {
    notHere("New columns would cut through another table; move that table");
  }
  const sides = [after.column, at].map((column) => ({
    ...wholeColumns(after.sheetId, column),
    rowCount: rowEnd(state.used!),
  }));
  const [left, right] = (await featuresOf(workbook, sides)) as [Features, Features];
  if (left.hasPivotTable && right.hasPivotTable) notHere("A PivotTable is in the way; move it");
  if (left.hasSpill && right.hasSpill) notHere("New columns would cut through a spilled formula; move it");
  // A title merged across the top just grows with the data.
  if (left.merged.some((area) => isCut(area) && rowEnd(area) > after.row)) {
    notHere("Merged cells are in the way; unmerge them");
  }
}

/** Finds room on the source's sheet for a plan's columns, staged ones included. */
export async function surveySite(
  workbook: Workbook,
  source: SheetSource,
  plan: Plan,
  state: SheetState,
): Promise<Site> {
  if (state.protected) notHere("This sheet is protected; turn off Review > Protect Sheet");
  if (state.filtered) notHere("A filter is hiding rows, so results could land on the wrong ones; clear the filter");

  const { table, columns } = source;
  const own = withHeader(source);
  const count = plan.columns.length;
  const after = { ...own, column: plan.destination === "beside" ? own.column : columns[columns.length - 1]!.index };
  if (after.column + count >= SHEET_COLUMNS) notHere("The sheet has too few columns left; choose fewer");

  const room = { ...(table?.area ?? own), column: after.column + 1, columnCount: count };
  const replaced = plan.columns.filter(({ replaces }) => replaces);
  const areas = [own, room, ...replaced.map(({ replaces }) => ({ ...own, column: replaces!.index }))];
  const [ofSource, ofRoom, ...ofReplaced] = (await featuresOf(workbook, areas)) as [Features, Features, ...Features[]];
  if (ofSource.hasPivotTable) notHere("Columns cannot be added to a PivotTable; copy its values elsewhere");
  replaced.forEach(({ header }, index) => demandReplaceable(ofReplaced[index]!, header));

  const isTaken = ofRoom.touched || ofRoom.merged.length > 0 || ofRoom.hasSpill || ofRoom.hasPivotTable;
  const insert = isTaken || state.tables.some(({ area }) => overlap(area, room));
  const site = { after, insert, tableId: table?.id, hasHiddenRows: ofSource.hasHiddenRows };
  if (insert) await demandInsertable(workbook, site, count, state);
  return site;
}

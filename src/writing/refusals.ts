import { formatCount, JobError, SHEET_COLUMNS, SHEET_ROWS, type Overview } from "../workbook";
import type { ColumnPlan } from "./plan";

// The refusals that follow from what is already known, without another request.

export function refuse(message: string): never {
  throw new JobError("refused", message);
}

export function refuseHere(message: string): never {
  throw new JobError("needs-new-sheet", message);
}

export function demandWritable({ readOnly, structureProtected }: Overview, addsSheet: boolean): void {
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

export function demandPossible(plan: ColumnPlan): void {
  const { source, columns } = plan;
  if (columns.length === 0) refuse("Choose at least one column to add.");
  if (source.kind === "sheet") demandWritable(source.overview, plan.destination === "sheet");
  if (plan.destination === "sheet") return demandFitsSheet(source.rowCount + 1, columns.length + 1);

  const { state } = plan.source;
  if (state.protected) {
    refuseHere("This sheet is protected; turn off Review > Protect Sheet, or put the results on a new sheet.");
  }
  if (state.filtered) {
    refuseHere(
      "A filter is hiding rows, so results could land on the wrong ones; clear the filter, or put the results on a new sheet.",
    );
  }
  if (plan.after + columns.length + 1 >= SHEET_COLUMNS) {
    refuseHere("The sheet has too few columns left; choose fewer, or put the results on a new sheet.");
  }
}

/** The error that a check throws, if it does. */
export function refusalOf(check: () => void): JobError | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof JobError) return error;
    throw error;
  }
}

import { JobError, type JobErrorCode } from "../workbook";

type Explanation = [code: JobErrorCode, message: string];

const EDITING: Explanation = ["editing", "Finish editing the cell with Enter or Esc, then try again."];
const BUSY: Explanation = ["busy", "Excel is busy; please try again in a moment."];
const TOO_LARGE: Explanation = ["too-large", "That was more than Excel takes at once; try fewer rows."];
const GONE: Explanation = ["changed", "Cells that were in use have been moved or deleted; please try again."];
const IN_THE_WAY: Explanation = [
  "needs-new-sheet",
  "Excel cannot add columns here because something is in the way; put the results on a new sheet.",
];

/** By code, since Excel's own messages are localised and written for programmers. */
const EXPLANATIONS: Record<string, Explanation> = {
  InvalidOperationInCellEditMode: EDITING,
  WriteNotSupportedWhenModalDialogOpen: ["editing", "Close the dialog that is open in Excel, then try again."],
  InvalidRequestContext: BUSY,
  ActivityLimitReached: BUSY,
  RequestPayloadSizeLimitExceeded: TOO_LARGE,
  ResponsePayloadSizeLimitExceeded: TOO_LARGE,
  RangeExceedsLimit: TOO_LARGE,
  ItemNotFound: GONE,
  InvalidReference: GONE,
  NonBlankCellOffSheet: IN_THE_WAY,
  InsertDeleteConflict: IN_THE_WAY,
  PivotTableRangeConflict: IN_THE_WAY,
  FilteredRangeConflict: IN_THE_WAY,
  MergedRangeConflict: IN_THE_WAY,
  OperationCellsExceedLimit: IN_THE_WAY,
  InvalidArgument: ["bad-entry", "Excel did not accept what was to be written; try again, or use a new sheet."],
  InvalidSelection: ["source", "Select a cell in the column of web addresses."],
  AccessDenied: ["refused", "Excel does not allow changes here; unprotect the sheet or turn on editing."],
};

const UNEXPLAINED: Explanation = ["failed", "Excel could not finish the request; please try again."];

export function explain(error: unknown): JobError {
  if (error instanceof JobError) return error;
  const [code, message] = EXPLANATIONS[(error as { code?: string }).code ?? ""] ?? UNEXPLAINED;
  return new JobError(code, message, error);
}

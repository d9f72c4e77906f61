export type JobErrorCode =
  /** Nothing usable is selected: an empty cell or column. */
  | "empty"
  /** What is selected or pasted cannot be a source. */
  | "source"
  /** The job cannot be done as chosen. Nothing was written. */
  | "refused"
  /** As `refused`, but it could be done on a new sheet. */
  | "needs-new-sheet"
  /** The sheet changed since it was read; look at the source again. */
  | "changed"
  /** Nothing was done, because the user has to agree first. The message says to what. */
  | "needs-consent"
  | "cancelled"
  /** Some of what was written is still in the workbook; the message says what. */
  | "left-behind"
  /** From a Workbook: a cell is being edited or a dialog is open, and nothing of the call was applied. */
  | "editing"
  /** From a Workbook: a passing fault, or no answer at all. A read can be sent again. */
  | "busy"
  /** From a Workbook: the request or its answer was over the host's limit. */
  | "too-large"
  /** From a Workbook: an entry was not accepted, such as text taken for a faulty formula. */
  | "bad-entry"
  | "failed";

/** The only error that the pane sees. Its message says, to the user, what is wrong and what to do. */
export class JobError extends Error {
  constructor(
    readonly code: JobErrorCode,
    message: string,
    readonly cause?: unknown,
  ) {
    super(message);
    this.name = "JobError";
  }
}

export function asJobError(error: unknown): JobError {
  return error instanceof JobError ? error : new JobError("failed", "Something went wrong; please try again.", error);
}

export function hasCode(error: unknown, code: JobErrorCode): boolean {
  return error instanceof JobError && error.code === code;
}

export function sourceChanged(): JobError {
  return new JobError(
    "changed",
    "The sheet was sorted, filtered or edited meanwhile, so nothing was added; please try again.",
  );
}

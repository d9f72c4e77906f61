import { JobError, type JobErrorCode } from "../workbook";

type Explanation = [code: JobErrorCode, message: string];

const EDITING: Explanation = ["editing", "Finish editing the cell with Enter or Esc, then try again."];
const TOO_LARGE: Explanation = ["too-large", "That was more than Excel takes at once; try fewer rows."];
const GONE: Explanation = ["changed", "Cells that were in use have been moved or deleted; please try again."];
const IN_THE_WAY: Explanation = [
  "needs-new-sheet",
  "Excel cannot add columns here because something is in the way; put the results on a new sheet.",
];

/** By code, since Excel's own messages are localised and written for programmers. */
const EXPLANATIONS: Record<string, Explanation> = {
  InvalidOperationInCellEditMode: EDITING,
  RequestPayloadSizeLimitExceeded: TOO_LARGE,
  ResponsePayloadSizeLimitExceeded: TOO_LARGE,
  RangeExceedsLimit: TOO_LARGE,
  ItemNotFound: GONE,
  InvalidBinding: GONE,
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

/**
 * One round trip. `queue` queues the work and returns what gathers the answer afterwards.
 *
 * Unlike `Excel.run`, a bare context keeps no reference to each range, so no second request is needed to drop them.
 */
export async function request<T = void>(queue: (workbook: Excel.Workbook) => (() => T) | void): Promise<T> {
  try {
    const context = new Excel.RequestContext();
    const gather = queue(context.workbook);
    await context.sync();
    return (gather ? gather() : undefined) as T;
  } catch (error) {
    throw explain(error);
  }
}

/** Each item adds up to 2 kB to a request. */
const ITEMS_PER_REQUEST = 1000;

/** Does the same for each item, in one round trip unless there are very many. */
export async function requestEach<Item, T = void>(
  items: Item[],
  queue: (workbook: Excel.Workbook, item: Item) => (() => T) | void,
): Promise<T[]> {
  const answers: T[] = [];
  for (let start = 0; start < items.length; start += ITEMS_PER_REQUEST) {
    const batch = await request((workbook) => {
      const gatherers = items.slice(start, start + ITEMS_PER_REQUEST).map((item) => queue(workbook, item));
      return () => gatherers.map((gather) => (gather ? gather() : undefined) as T);
    });
    answers.push(...batch);
  }
  return answers;
}

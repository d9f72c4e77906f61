import type { JobOptions, Place, Strip, Task } from "../workbook";
import type { Outcome } from "./messages";

export interface UndoOptions extends Pick<JobOptions, "onProgress"> {
  /** The user has heard that formulas of theirs refer to the results. */
  despiteFormulas?: boolean;
}

/** What a job has written. */
export interface Written {
  outcome: Outcome;
  /** The source's cells, without the header. For a pasted list, their copy on the new sheet. */
  rows: Strip;
  /** Rows read by their link's address. */
  links: number;
  /** Values that their column's type would have changed. */
  keptAsText: number;
  /** Values over the length of a cell, written as #VALUE!. */
  tooLong: number;
  /**
   * Absent after too large a replacement. It can be tried again after any failure: `needs-consent` if formulas refer to
   * the results, `left-behind` if some of them had to stay.
   */
  undo: ((options?: UndoOptions) => Promise<void>) | undefined;
  /** Call when the result is no longer shown: lets go of the anchors that the rest needs. Never fails. */
  dismiss(): Promise<void>;
}

export interface WritingOptions extends JobOptions {
  /** Brings the results into view, which moves the selection. */
  reveal?: boolean;
}

/** Of the progress bar. Before it the source is studied, and after it checked. */
export const WRITING_SHARE = { from: 0.1, to: 0.9 };

/** The results are there even if Excel will not scroll to them, as while another workbook has the focus. */
export function reveal(task: Task, place: Place): Promise<void> {
  return task.write((workbook) => workbook.select(place)).catch(() => {});
}

/** Makes `Written.undo` of some work that ends in `writeNow`, so that a cell typed in meanwhile is looked at again. */
export function undoing(job: Task, work: (task: Task, despiteFormulas: boolean) => Promise<void>): Written["undo"] {
  return ({ despiteFormulas = false, ...options } = {}) => {
    const task = job.another(options);
    return task.whenUndisturbed(() => work(task, despiteFormulas)).finally(() => task.stop());
  };
}

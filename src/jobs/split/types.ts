import type { Source } from "../../source";
import type { JobError, Workbook } from "../../workbook";
import type { ColumnPlan, ColumnRecord, Destination, WritingOptions, Written } from "../../writing";
import type { SplitChoices } from "./choices";
import type { Counter } from "./counts";
import type { Scan } from "./scan";

export interface Preview {
  /** Of the result columns, not of those copied to a new sheet. They label the preview even when `writesHeaders` is false. */
  headers: string[];
  writesHeaders: boolean;
  /** The headers of the source's columns that are copied to a new sheet. */
  copied: string[];
  /** The first rows: the source's text, and what each new cell will show. */
  rows: { source: string; cells: string[] }[];
  destination: Destination;
  defaultPrefix: string;
  /** Why formulas cannot be written, if they cannot. */
  formulasOff: string | undefined;
}

/** What a split starts from. */
export interface SplitInput {
  source: Source;
  record: ColumnRecord;
  choices: SplitChoices;
  scan?: Scan;
}

/** A split as the user is shown it. */
export interface SplitPlan extends SplitInput {
  preview: Preview;
  /** What it adds and replaces; undefined unless it writes a cell for each row. */
  columns: ColumnPlan | undefined;
  /** Why it cannot be run, as far as can be told without asking the workbook. */
  refusal: JobError | undefined;
  /** Tells the counter of every row that it reads. */
  write(workbook: Workbook, counter: Counter, options?: WritingOptions): Promise<Written>;
}

export const PREVIEW_ROWS = 8;

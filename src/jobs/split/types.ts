import type { JobOptions } from "../../workbook";
import type { Destination } from "./choices";

export interface Preview {
  /** Of the result columns, not of those copied to a new sheet. They label the preview even when `writesHeaders` is false. */
  headers: string[];
  writesHeaders: boolean;
  /** The first rows: the source's text, and what each new cell will show. */
  rows: { source: string; cells: string[] }[];
  destination: Destination;
  defaultPrefix: string;
  /** Headers of the columns that will be replaced where they stand. */
  replaces: string[];
  /** Headers of the user's own columns that a new one is named like. See `SplitChoices.replaceOwn`. */
  ownColumns: string[];
  /** Why formulas cannot be written, if they cannot. */
  formulasOff: string | undefined;
}

export interface BadRow {
  /** Counted from the first row of data. */
  offset: number;
  finding: string;
}

export interface Counts {
  rows: number;
  read: number;
  blank: number;
  notUrls: number;
  /** Rows read by their link's address. */
  links: number;
  /** Values that their column's type would have changed. */
  keptAsText: number;
  /** Values over the length of a cell, written as #VALUE!. */
  tooLong: number;
  /** Most frequent first. */
  findings: { finding: string; count: number }[];
  /** The first 1,000 rows that are not URLs. */
  badRows: BadRow[];
}

export interface SplitResult {
  /** Such as "2,048 rows: 2,011 read, 25 blank, 12 not URLs". */
  headline: string;
  /** Such as "Added columns D to I." */
  outcome: string;
  counts: Counts;
  /** Brings the results into view, which moves the selection. */
  reveal(): Promise<void>;
  /** Selects the row's source cell, and returns its address. */
  selectRow(row: BadRow): Promise<string>;
  /** Absent after a replacement. Fails with `left-behind` if some of it has been edited since. */
  undo: ((options?: Pick<JobOptions, "onProgress">) => Promise<void>) | undefined;
  /** Call when the result is no longer shown: lets go of the bindings that the other three need. Never fails. */
  dismiss(): Promise<void>;
}

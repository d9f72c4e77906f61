import type { Part } from "../../core";
import type { JobOptions } from "../../workbook";

export interface SummaryChoices {
  /** A part, or a name that `findPart` knows: `domain`, `host`, `/1`, `?utm_source`, `referrer_type`, `check`. */
  part: Part | string;
  /** The `index` of the source's data column to add up; null counts rows. */
  weightColumn: number | null;
  hosted: boolean;
}

export interface SummaryOptions extends JobOptions {
  /** The user has pressed a button for the addresses behind captions. Else a column of them fails with `needs-consent`. */
  mayReadLinks?: boolean;
}

export interface Summary {
  headers: [value: string, total: string];
  /** Every distinct value, largest first. */
  rows: [value: string | number | boolean, total: number][];
  total: number;
  /** The number format of the column that was added up. */
  format: string | undefined;
  /** Cells of the weight column that hold something other than a number, and count as 0. */
  skippedWeights: number;
  /** Rows among the data that hold totals of their own, and are not counted. */
  skippedTotals: number;
  hasHiddenRows: boolean;
  /** Cells taken by their text that may be captions. */
  unchecked: number;
  /** The source has changed since it was shown. The figures are of what it is now. */
  isSourceStale: boolean;
}

export interface SummaryChoices {
  /** A name that `findPart` knows: `domain`, `host`, `/1`, `?utm_source`, `referrer_type`, `check`. */
  part: string;
  /** The `index` of the source's data column to add up; null counts rows. */
  weightColumn: number | null;
  hosted: boolean;
}

export interface Summary {
  headers: [value: string, total: string];
  /** Every distinct value, largest first. */
  rows: [value: string | number | boolean, total: number][];
  total: number;
  /** Cells of the weight column that hold something other than a number, and count as 0. */
  skippedWeights: number;
}

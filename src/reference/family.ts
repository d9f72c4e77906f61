import type { CellValue } from "../core";

/** One cell, or a range as its rows. */
export type Cells = CellValue | CellValue[][];

export interface Example {
  /** Null is an argument left out. */
  args: (Cells | null)[];
  result: Cells;
}

/** What the reference says of one file of formulas, by function id. */
export interface Family {
  /** The pane runs the first of each on the selected cell, so that one shows the plainest use. */
  examples: Record<string, readonly [Example, ...Example[]]>;
  /** What a function's one-line description has no room for, in Markdown. */
  notes: Record<string, string>;
}

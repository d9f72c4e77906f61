import type { Reading } from "../core";
import type { Cell } from "../workbook";
import { CONVERSIONS, type ValueType } from "./value-types";

/** What a column holds. `general` is numbers, TRUE and FALSE, or text, as its output gives them. */
export type Kind = ValueType | "general" | "formula";

/** One column of results, with a cell for each row of the source. This is how a job says what to write. */
export interface Output {
  /** Tells it from every other output of any job. A later run that has the same key updates the column. */
  key: string;
  /** Its header, without the prefix. */
  name: string;
  /** Text that is to be a number, a date or TRUE and FALSE is converted as it is written. */
  kind: Kind;
  /** The number format of a `general` column's numbers. */
  format?: string;
  /** For a number that has a format of its own, as prices in two currencies do. */
  formatAt?(reading: Reading): string | undefined;
  /** `offset` counts from the first row of `ColumnPlan.rows`. */
  get(reading: Reading, offset: number): Cell;
  /** For the kind `formula`: the formula about the source cell at an address. */
  formula?(address: string): string;
}

/** The number format of a column's cells, or undefined if it is that of text. */
export function formatOf({ kind, format }: Output): string | undefined {
  if (kind === "text") return undefined;
  return kind === "general" || kind === "formula" ? (format ?? "General") : CONVERSIONS[kind].format;
}

/** A row's result as a value. What the column's type would change stays text. */
export function valueOf({ kind, get }: Output, reading: Reading, offset: number, epoch: number): Cell {
  const cell = get(reading, offset);
  if (kind === "text" || kind === "general" || kind === "formula") return cell;
  return CONVERSIONS[kind].convert(String(cell), epoch) ?? cell;
}

import { shown } from "../core";
import { columnLetters } from "./address";
import type { Cell } from "./cells";

/** A cell as Excel shows it in the General format. */
export function textOf(cell: Cell): string {
  return typeof cell === "object" ? cell.error : shown(cell);
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

/** "1 row", "2,048 rows". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "column D", "columns D to I", "columns D, F and G". */
export function namedColumns(indexes: number[]): string {
  const sorted = [...indexes].sort((a, b) => a - b);
  const letters = sorted.map(columnLetters);
  const last = letters.pop();
  if (letters.length === 0) return `column ${last}`;
  const isRun = letters.length > 1 && sorted[letters.length] === sorted[0]! + letters.length;
  return isRun ? `columns ${letters[0]} to ${last}` : `columns ${letters.join(", ")} and ${last}`;
}

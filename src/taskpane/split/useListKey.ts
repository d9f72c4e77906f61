import { useState } from "react";
import type { Source } from "../../source";
import { columnKey } from "../source/column-key";

function isEditOf(before: string[], after: string[]): boolean {
  const known = new Set(before);
  return after.filter((line) => known.has(line)).length > Math.max(before.length, after.length) / 2;
}

/** Tells one list of URLs from another. A pasted list is the same one for as long as an edit keeps most of its lines. */
export function useListKey(source: Source | undefined): string {
  const [pasted, setPasted] = useState<{ lines: string[]; number: number }>({ lines: [], number: 0 });
  if (source?.kind !== "list") return columnKey(source);
  const { lines } = source;
  if (lines !== pasted.lines) setPasted({ lines, number: pasted.number + (isEditOf(pasted.lines, lines) ? 0 : 1) });
  return `list ${pasted.number}`;
}

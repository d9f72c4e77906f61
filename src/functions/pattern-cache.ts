import { PatternIndex } from "../core";
import { text } from "./arguments";
import type { Range } from "./ranges";

/** A sheet may match against a few lists, in neighbouring columns. */
const KEPT_LISTS = 4;

const recent: { patterns: string[]; index: PatternIndex }[] = [];

/** A formula filled down passes the same list with every cell, and comparing it costs far less than indexing it. */
export function indexOfPatterns(cells: Range): PatternIndex {
  const patterns: string[] = [];
  for (const row of cells) for (const cell of row) patterns.push(text(cell));

  const known = recent.find(
    (list) =>
      list.patterns.length === patterns.length && list.patterns.every((pattern, at) => pattern === patterns[at]),
  );
  if (known) return known.index;
  const index = new PatternIndex(patterns);
  if (recent.unshift({ patterns, index }) > KEPT_LISTS) recent.pop();
  return index;
}

import { NamePatterns } from "./name-patterns";
import { editQuery, withQuery } from "./query-edit";
import type { CellValue, Reading } from "../read/reading";
import { trim } from "../text/spacing";
import { TRACKERS } from "./trackers";

export type NameTest = (name: string) => boolean;

const TRACKING_NAMES = new NamePatterns(Object.values(TRACKERS).flat());

export function isTracker(name: string): boolean {
  return TRACKING_NAMES.has(name);
}

/** The trackers and `alsoRemove`, less `keep`. */
export function unwantedNames(alsoRemove: NamePatterns, keep: NamePatterns): NameTest {
  return (name) => (isTracker(name) || alsoRemove.has(name)) && !keep.has(name);
}

/** The same link without unwanted parameters. A cell that cannot be read comes back as it was. */
export function clean(reading: Reading, isUnwanted: NameTest = isTracker): CellValue {
  if (!reading.isReadable) return reading.cell;
  const query = editQuery(reading, (pair) => (isUnwanted(pair.name) ? "remove" : "keep"));
  return query === undefined ? reading.text : trim(withQuery(reading, query));
}

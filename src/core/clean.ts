import { NamePatterns } from "./name-patterns";
import { editQuery, withQuery } from "./query-edit";
import type { CellValue, Reading } from "./reading";
import { TRACKERS } from "./tables/trackers";

export type NameTest = (name: string) => boolean;

const TRACKING_NAMES = new NamePatterns(Object.values(TRACKERS).flat());

export function isTracker(name: string): boolean {
  return TRACKING_NAMES.has(name);
}

/** The trackers and `alsoRemove`, less `keep`. */
export function unwantedNames(alsoRemove: readonly string[], keep: readonly string[]): NameTest {
  if (alsoRemove.length === 0 && keep.length === 0) return isTracker;
  const extra = new NamePatterns(alsoRemove);
  const spared = new NamePatterns(keep);
  return (name) => (isTracker(name) || extra.has(name)) && !spared.has(name);
}

/** The same link without unwanted parameters. A cell that cannot be read comes back as it was. */
export function clean(reading: Reading, isUnwanted: NameTest = isTracker): CellValue {
  if (!reading.isReadable) return reading.cell;
  const query = editQuery(reading, (pair) => (isUnwanted(pair.name) ? "remove" : "keep"));
  return query === undefined ? reading.text : withQuery(reading, query);
}

import { Reading, type CellValue } from "../read/reading";
import { trim } from "../text/spacing";
import { trackerTestFor } from "./is-tracker";
import { NO_NAMES, type NamePatterns, type NameTest } from "./name-patterns";
import { editQuery, withQuery } from "./query-edit";
import { signatureNameOf } from "./signature";

function withoutPairs(reading: Reading, isUnwanted: NameTest): string {
  const query = editQuery(reading, (pair) => (isUnwanted(pair.name) ? "remove" : "keep"));
  return query === undefined ? reading.text : trim(withQuery(reading, query));
}

/** Tags added to "#/pricing" or "#returns" end up in a query of the fragment's own. */
export function fragmentWithoutPairs(fragment: string, isUnwanted: NameTest): string {
  return withoutPairs(new Reading("relative", fragment, fragment, 0), isUnwanted);
}

function withoutPairsAnywhere(reading: Reading, isUnwanted: NameTest): string {
  const text = withoutPairs(reading, isUnwanted);
  const { fragment } = reading;
  if (!fragment.includes("?")) return text;
  const kept = fragmentWithoutPairs(fragment, isUnwanted);
  return trim(text.slice(0, -fragment.length - 1) + (kept && `#${kept}`));
}

/**
 * The same link without its trackers and `alsoRemove`, less `keep`. A signed link would stop working, so it loses only
 * what `alsoRemove` names, unless that takes its signature. A cell that cannot be read comes back as it was.
 */
export function clean(reading: Reading, alsoRemove: NamePatterns = NO_NAMES, keep: NamePatterns = NO_NAMES): CellValue {
  if (!reading.isReadable) return reading.cell;
  if (!reading.isBareQuery && !reading.text.includes("?", reading.pathStart)) return reading.text;
  const signature = signatureNameOf(reading);
  const staysSigned = signature !== undefined && (keep.has(signature) || !alsoRemove.has(signature));
  const isTracker = trackerTestFor(reading);
  return withoutPairsAnywhere(
    reading,
    (name) => ((!staysSigned && isTracker(name)) || alsoRemove.has(name)) && !keep.has(name),
  );
}

import { named } from "./parameters";
import { encodeAroundPlaceholders } from "./placeholders";
import { encode } from "../text/percent";
import { QueryCursor } from "../read/query-cursor";
import { editQuery, withQuery, type PairEdit } from "./query-edit";
import type { Reading } from "../read/reading";

/** A parameter to set, encoded once however many links get it. */
export interface Setting {
  name: string;
  encodedName: string;
  encodedValue: string;
}

/** Pairs names with values. Blanks set nothing, and of two values for one name the later counts. */
export function settingsOf(names: readonly string[], values: readonly string[]): Setting[] {
  const settings = new Map<string, Setting>();
  names.forEach((written, index) => {
    const name = written.trim();
    const value = values[index] ?? "";
    if (name && value.trim())
      settings.set(name, { name, encodedName: encode(name), encodedValue: encodeAroundPlaceholders(value) });
  });
  return [...settings.values()];
}

interface Pair {
  name: string;
  writtenName: string;
  start: number;
}

function pairsLike(reading: Reading, settings: readonly Setting[]): Pair[] {
  const pairs: Pair[] = [];
  for (const pair = new QueryCursor(reading); pair.next();) {
    if (settings.some(({ name }) => pair.compareName(name) !== "different")) {
      pairs.push({ name: pair.name, writtenName: pair.writtenName, start: pair.start });
    }
  }
  return pairs;
}

/** Replaces the pairs that the settings name, and gives back the settings that named none. */
function replacePairs(reading: Reading, pairs: Pair[], settings: readonly Setting[]): [string, Setting[]] {
  const edits = new Map<number, PairEdit>();
  const missing = settings.filter((setting) => {
    // When "id" and "ID" are both set, neither may take the other's place.
    const matches = named(pairs, setting.name).filter(
      ({ name, start }) =>
        name === setting.name || !(edits.has(start) || settings.some((other) => other.name === name)),
    );
    matches.forEach(({ start, writtenName }, index) => {
      edits.set(start, index === 0 ? { text: `${writtenName}=${setting.encodedValue}` } : "remove");
    });
    return matches.length === 0;
  });
  return [editQuery(reading, ({ start }) => edits.get(start) ?? "keep") ?? reading.query, missing];
}

/** Sets each parameter where it stands, dropping its repeats, or else at the end. "" if the cell is no link. */
export function setParameters(reading: Reading, settings: readonly Setting[]): string {
  if (reading.kind !== "url" && reading.kind !== "relative") return "";
  if (settings.length === 0) return reading.text;

  const pairs = pairsLike(reading, settings);
  const [kept, missing] = pairs.length === 0 ? [reading.query, settings] : replacePairs(reading, pairs, settings);
  let query = kept;
  let separator = kept === "" || kept.endsWith("&") ? "" : "&";
  for (const { encodedName, encodedValue } of missing) {
    query += `${separator}${encodedName}=${encodedValue}`;
    separator = "&";
  }
  return withQuery(reading, query);
}

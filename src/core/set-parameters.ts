import { named } from "./parameters";
import { encode } from "./percent";
import { QueryCursor } from "./query-cursor";
import { editQuery, withQuery, type PairEdit } from "./query-edit";
import type { Reading } from "./reading";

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
    if (name && value.trim()) settings.set(name, { name, encodedName: encode(name), encodedValue: encode(value) });
  });
  return [...settings.values()];
}

interface Pair {
  name: string;
  writtenName: string;
  edit: PairEdit;
}

/** Sets each parameter where it stands, dropping its repeats, or else at the end. "" if the cell is no link. */
export function setParameters(reading: Reading, settings: readonly Setting[]): string {
  if (reading.kind !== "url" && reading.kind !== "relative") return "";
  if (settings.length === 0) return reading.text;

  const pairs: Pair[] = [];
  for (const pair = new QueryCursor(reading); pair.next();) {
    pairs.push({ name: pair.name, writtenName: pair.writtenName, edit: "keep" });
  }

  let added = "";
  for (const setting of settings) {
    // When "id" and "ID" are both set, neither may take the other's place.
    const matches = named(pairs, setting.name).filter(
      ({ name, edit }) => name === setting.name || (edit === "keep" && !settings.some((other) => other.name === name)),
    );
    matches.forEach((pair, index) => {
      pair.edit = index === 0 ? { text: `${pair.writtenName}=${setting.encodedValue}` } : "remove";
    });
    if (matches.length === 0) added += `&${setting.encodedName}=${setting.encodedValue}`;
  }

  let index = 0;
  const query = editQuery(reading, () => pairs[index++]?.edit ?? "keep") ?? reading.query;
  return withQuery(reading, query + (query === "" || query.endsWith("&") ? added.slice(1) : added));
}

import { nth } from "../read/path";
import { QueryCursor } from "../read/query-cursor";
import type { Reading } from "../read/reading";

export const ALL_INSTANCES = 0;

export interface Parameter {
  name: string;
  value: string;
}

export function parametersOf(reading: Reading): Parameter[] {
  const parameters: Parameter[] = [];
  for (const pair = new QueryCursor(reading); pair.next();) parameters.push({ name: pair.name, value: pair.value });
  return parameters;
}

/** The items with exactly this name or, if there are none, with it in any letter case and without stray spaces. */
export function named<Item extends { name: string }>(items: readonly Item[], name: string): Item[] {
  const exact = items.filter((item) => item.name === name);
  if (exact.length > 0) return exact;
  const loose = name.trim().toLowerCase();
  return items.filter((item) => item.name.length === loose.length && item.name.toLowerCase() === loose);
}

/** `instance` counts repeats of the name from 1, or from the end if negative; 0 joins them all. */
export function parameterValue(reading: Reading, name: string, instance = 1): string | undefined {
  const trimmed = name.trim();
  let candidates: Parameter[] | undefined;
  for (const pair = new QueryCursor(reading); pair.next();) {
    const likeness = pair.compareName(trimmed);
    if (likeness === "different") continue;
    const found = likeness === "same" ? trimmed : pair.name;
    if (instance === 1 && found === name) return pair.value;
    (candidates ??= []).push({ name: found, value: pair.value });
  }
  if (!candidates) return undefined;
  const values = named(candidates, name).map(({ value }) => value);
  return instance === ALL_INSTANCES && values.length > 0 ? values.join(", ") : nth(values, instance);
}

/** The parameters as a JSON object, or "" if there are none. `names`, unless empty, says which to keep. */
export function parametersJson(reading: Reading, names: readonly string[] = []): string {
  const all = parametersOf(reading);
  if (all.length === 0) return "";
  const wanted = names.length > 0 ? new Set(names.flatMap((name) => named(all, name))) : undefined;
  const valuesByName = new Map<string, string[]>();
  for (const parameter of all) {
    if (wanted && !wanted.has(parameter)) continue;
    const values = valuesByName.get(parameter.name);
    if (values) values.push(parameter.value);
    else valuesByName.set(parameter.name, [parameter.value]);
  }
  // Written by hand, because an object would move names that are numbers to the front.
  const members: string[] = [];
  valuesByName.forEach((values, name) => {
    members.push(`${JSON.stringify(name)}:${JSON.stringify(values.length === 1 ? values[0] : values)}`);
  });
  return members.length === 0 ? "" : `{${members.join(",")}}`;
}

import { entriesIn, keyOf, pathOf, read, type KeyLevel, type Reading } from "../../core";
import type { Source } from "../../source";

/** Whether a cell leads anywhere. "n/a" does not, and nor do "#" and "?page=2", which depend on the page that they are on. */
export function isAddress(reading: Reading): boolean {
  return reading.isReadable && (reading.kind !== "relative" || pathOf(reading) !== "");
}

/** Whether a cell of a list of patterns has any, unlike a heading or a comment. */
export function hasPatterns({ cell, kind }: Reading): boolean {
  if (typeof cell !== "string") return false;
  return kind === "url" || entriesIn(cell, false).some(({ patterns }) => patterns.length > 0);
}

/** As URL.KEY, but undefined for a cell that must be the same as no other. */
export function matchKeyOf(reading: Reading, level: KeyLevel): string | undefined {
  const hasKey = isAddress(reading) && (level !== "site" || reading.host !== "");
  return hasKey ? String(keyOf(reading, level)) : undefined;
}

/** Whether most of a list's first addresses lack their site, as in an analytics export. */
export function holdsPaths({ sample }: Source): boolean {
  const addresses = sample.map((cell) => read(cell)).filter(isAddress);
  return addresses.filter(({ kind }) => kind === "relative").length > addresses.length / 2;
}

/** Whether a list's first addresses are on more than one host. */
export function spansSites({ sample }: Source): boolean {
  const hosts = sample.map((cell) => read(cell).host.replace(/^www\./, ""));
  return new Set(hosts.filter(Boolean)).size > 1;
}

import { pageKey, pathKey } from "./page-key";
import type { CellValue, Reading } from "../read/reading";
import { personalAddressOf, siteKey } from "./site-key";
import { trim } from "../text/spacing";

export const KEY_LEVELS = ["url", "page", "path", "site"] as const;
export type KeyLevel = (typeof KEY_LEVELS)[number];

/** A key for lookups and for removing duplicates. People delete rows by it, so in doubt two keys stay different. */
export function keyOf(reading: Reading, level: KeyLevel): CellValue {
  const { cell, text } = reading;
  if (!reading.isReadable) return typeof cell === "string" ? trim(cell) : cell;
  if (reading.isMailbox && level !== "site") return text.toLowerCase();

  const hasHost = reading.host !== "";
  if (level === "path" && (hasHost || text.startsWith("/"))) return pathKey(reading) || "/";
  if (!hasHost) return text;
  return personalAddressOf(reading) ?? (level === "site" ? siteKey(reading) : pageKey(reading, level === "url"));
}

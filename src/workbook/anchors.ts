import type { Anchor } from "./cells";

const NAME = /^UrlTools_([a-z\d]+)_/;
const WEEK_MS = 7 * 86_400_000;

/** The start of the anchors' names for one job, unlike that of any co-author's. */
export function newAnchorPrefix(): string {
  return `UrlTools_${Date.now().toString(36)}_${Math.random().toString(36).slice(2, 8)}_`;
}

/** Anchors are saved with a workbook that is closed while a result is on show. */
export function isAbandoned(anchor: Anchor): boolean {
  return parseInt(NAME.exec(anchor)?.[1] ?? "", 36) < Date.now() - WEEK_MS;
}

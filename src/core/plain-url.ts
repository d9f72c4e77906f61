import { MAX_HOST_LENGTH } from "./host";
import { Reading } from "./reading";
import { hasKnownEnding } from "./suffix";

/** With no scheme, "www." is taken off first, so that two more labels must follow it. */
const START = String.raw`(?:https?://|www\.|(?!www\.))`;
/**
 * Nothing that the full reader would trim, mend or refuse: only visible ASCII, no backslash, and no "//" that could
 * make a scheme of the host. It is only looked at, so that lastIndex is left at the end of the host.
 */
const REST = String.raw`(?=[/?#](?!/)[!-[\]-~]*$|$)`;
/** A last label that starts with a letter cannot be a number. Asking that of every label spares going back. */
const LOWER_CASE = new RegExp(String.raw`${START}[a-z\d_-]+(?:\.[a-z][a-z\d_-]*)+${REST}`, "y");
const ANY_CASE = new RegExp(String.raw`${START}(?:[\w-]+\.)+[a-z][\w-]*${REST}`, "iy");

const COLON = 58;

function hostEndBy(pattern: RegExp, cell: string): number {
  pattern.lastIndex = 0;
  return pattern.test(cell) ? pattern.lastIndex : 0;
}

/** A shortcut for the shape that nearly every cell has. It gives the full reader's answer or declines. */
export function readPlainUrl(cell: string): Reading | undefined {
  const lowerCaseEnd = hostEndBy(LOWER_CASE, cell);
  const hostEnd = lowerCaseEnd || hostEndBy(ANY_CASE, cell);
  if (hostEnd === 0 || hostEnd > MAX_HOST_LENGTH) return undefined;

  const scheme = hostEnd < 8 ? "" : cell.charCodeAt(5) === COLON ? "https" : cell.charCodeAt(4) === COLON ? "http" : "";
  const written = cell.slice(scheme === "" ? 0 : scheme.length + 3, hostEnd);
  const host = lowerCaseEnd ? written : written.toLowerCase();
  if (scheme === "" && !host.startsWith("www.") && !hasKnownEnding(host)) return undefined;
  return new Reading("url", cell, cell, hostEnd, scheme, host, "name");
}

import { MAX_HOST_LENGTH } from "./host";
import { Reading } from "./reading";
import { isBelievableName } from "./schemeless";

/**
 * An ASCII host name that cannot be a number, then nothing that the full reader would trim, mend or refuse.
 * The rest is only looked at, so that lastIndex is left at the end of the host.
 */
const HOST_THEN_REST = String.raw`(?:[a-z\d_-]+\.)+[a-z][a-z\d-]*(?=(?:[/?#][!-~]*)?$)`;
const LOWER_CASE = new RegExp(`(?:https?://)?${HOST_THEN_REST}`, "y");
const ANY_CASE = new RegExp(LOWER_CASE.source, "iy");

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
  if (scheme === "" && !isBelievableName(host)) return undefined;
  // "www.http//x" is a scheme in the wrong place.
  if (host.length < 10 && host.startsWith("www.")) return undefined;
  return new Reading("url", cell, cell, hostEnd, scheme, host, "name");
}

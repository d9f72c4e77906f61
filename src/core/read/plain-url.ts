import { MAX_HOST_LENGTH } from "./host";
import { Reading } from "./reading";
import { hasKnownEnding } from "./suffix";

/** With no scheme, "www." is taken off first, so that two more labels must follow it. */
const START = String.raw`(?:https?://|www\.|(?!www\.))`;

/**
 * Nothing that the full reader would trim, mend or refuse: only visible characters, no backslash, and no "//" that
 * could make a scheme of the host. It is only looked at, so that lastIndex is left at the end of the host.
 */
function rest(otherLetters = ""): string {
  return String.raw`(?=[/?#](?!/)[!-[\]-~${otherLetters}]*$|$)`;
}

/** A last label that starts with a letter cannot be a number. Asking that of every label spares going back. */
const USUAL = new RegExp(String.raw`${START}[a-z\d_-]+(?:\.[a-z][a-z\d_-]*)+${rest()}`, "y");
/** Also capitals, labels that start with a digit, and the letters of most alphabets after the host. */
const LESS_USUAL = new RegExp(
  String.raw`${START}[\w-]+(?:\.[a-z][\w-]*|\.[\d_-][\w-]*(?=\.))+${rest("\xc0-\u05ff\u3001-\ud7ff")}`,
  "iy",
);

const HASH = 35;
const COLON = 58;
const UNDERSCORE = 95;

function hostEndBy(pattern: RegExp, cell: string): number {
  pattern.lastIndex = 0;
  return pattern.test(cell) ? pattern.lastIndex : 0;
}

/** A shortcut for the shape that nearly every cell has. It gives the full reader's answer or declines. */
export function readPlainUrl(cell: string, text: string): Reading | undefined {
  // An Access hyperlink ends in "#", and "_x000D_" is a line break.
  const last = text.charCodeAt(text.length - 1);
  if (last === HASH || last === UNDERSCORE) return undefined;
  const usualEnd = hostEndBy(USUAL, text);
  const hostEnd = usualEnd || hostEndBy(LESS_USUAL, text);
  if (hostEnd === 0 || hostEnd > MAX_HOST_LENGTH) return undefined;

  const scheme = hostEnd < 8 ? "" : text.charCodeAt(5) === COLON ? "https" : text.charCodeAt(4) === COLON ? "http" : "";
  const written = text.slice(scheme === "" ? 0 : scheme.length + 3, hostEnd);
  const host = usualEnd ? written : written.toLowerCase();
  if (scheme === "" && !host.startsWith("www.") && !hasKnownEnding(host)) return undefined;
  return new Reading("url", cell, text, hostEnd, scheme, host, "name");
}

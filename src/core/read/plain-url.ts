import { MAX_HOST_LENGTH } from "./host";
import { hasKnownEnding, labelStart } from "./public-suffix";
import { Reading } from "./reading";
import { isPadding, WHITESPACE_OR_BACKSLASH } from "../text/spacing";

const HASH = 0x23;
const SLASH = 0x2f;
const COLON = 0x3a;
const QUESTION_MARK = 0x3f;
const UNDERSCORE = 0x5f;
const LOWER_CASE_BIT = 0x20;

const LETTER = 1;
const CAPITAL = 2;
const DIGIT_OR_DASH = 4;
const DOT = 8;
/** One of those bits for each ASCII character that a host may have. */
const KINDS = Uint8Array.from({ length: 0x80 }, (_, code) => {
  const kind = [/[a-z]/, /[A-Z]/, /[\d_-]/, /\./].findIndex((pattern) => pattern.test(String.fromCharCode(code)));
  return kind < 0 ? 0 : 1 << kind;
});

function kindAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return code < 0x80 ? (KINDS[code] as number) : 0;
}

function isLetterAt(text: string, index: number, letter: string): boolean {
  return (text.charCodeAt(index) | LOWER_CASE_BIT) === letter.charCodeAt(0);
}

/** The length of "http://" or "https://" in any case at the start, or else 0. */
function openingLength(text: string): number {
  const isHttp =
    text.length > 8 &&
    isLetterAt(text, 0, "h") &&
    isLetterAt(text, 1, "t") &&
    isLetterAt(text, 2, "t") &&
    isLetterAt(text, 3, "p");
  if (!isHttp) return 0;
  const colon = isLetterAt(text, 4, "s") ? 5 : 4;
  const isOpening =
    text.charCodeAt(colon) === COLON && text.charCodeAt(colon + 1) === SLASH && text.charCodeAt(colon + 2) === SLASH;
  return isOpening ? colon + 3 : 0;
}

/** Whether the host ends here, with nothing after it that the full reader would trim, mend or refuse. */
function isPlainFrom(text: string, hostEnd: number): boolean {
  // An Access hyperlink ends in "#", and "_x000D_" is a line break.
  const last = text.charCodeAt(text.length - 1);
  if (last === HASH || last === UNDERSCORE || isPadding(last)) return false;
  if (hostEnd === text.length) return true;
  const next = text.charCodeAt(hostEnd);
  if (next !== SLASH && next !== QUESTION_MARK && next !== HASH) return false;
  // "//" could make a scheme of the host. Engines search for a few characters many times faster than they match a run.
  return hostEnd + 1 === text.length || (text.charCodeAt(hostEnd + 1) !== SLASH && !WHITESPACE_OR_BACKSLASH.test(text));
}

function hostFrom(text: string, start: number): string | undefined {
  let end = start;
  let seen = 0;
  let doubled = 0;
  let previous = DOT;
  // Kinds are gathered as bits, because a branch at each dot would be mispredicted and cost more than the loop.
  for (; end < text.length; end++) {
    const kind = kindAt(text, end);
    if (kind === 0) break;
    seen |= kind;
    doubled |= kind & previous;
    previous = kind;
  }
  const hasEmptyLabel = ((doubled | previous) & DOT) !== 0;
  if (hasEmptyLabel || !(seen & DOT) || end - start > MAX_HOST_LENGTH || !isPlainFrom(text, end)) return undefined;

  const written = text.slice(start, end);
  // A last label that starts with a letter cannot be a number.
  if (seen & DIGIT_OR_DASH && !(kindAt(written, labelStart(written, written.length)) & (LETTER | CAPITAL)))
    return undefined;
  const host = seen & CAPITAL ? written.toLowerCase() : written;
  return start > 0 || hasKnownEnding(host) ? host : undefined;
}

/** The host that `readPlainUrl` would give, without the cost of a reading. */
export function plainHostOf(text: string): string | undefined {
  return hostFrom(text, openingLength(text));
}

/** A fast path for the shape that nearly every cell has. It gives the full reader's answer or declines. */
export function readPlainUrl(cell: string, text: string): Reading | undefined {
  const start = openingLength(text);
  const host = hostFrom(text, start);
  if (host === undefined) return undefined;
  const scheme = start === 0 ? "" : start === "http://".length ? "http" : "https";
  return new Reading("url", cell, text, start + host.length, scheme, host, "name");
}

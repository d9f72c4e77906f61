import { MAX_HOST_LENGTH } from "./host";
import { hasKnownEnding, isInNoRule, labelStart, suffixStartOf } from "./public-suffix";
import { Reading } from "./reading";
import { isPadding, WHITESPACE_OR_BACKSLASH } from "../text/spacing";

const HASH = 0x23;
const SLASH = 0x2f;
const COLON = 0x3a;
const QUESTION_MARK = 0x3f;
const UNDERSCORE = 0x5f;
const H = 0x68;
const P = 0x70;
const S = 0x73;
const T = 0x74;
const LOWER_CASE_BIT = 0x20;

const DOT = 1;
const SMALL_LETTER = 2;
const CAPITAL = 4;
const DIGIT_OR_DASH = 8;
const LETTER = SMALL_LETTER | CAPITAL;

/** One of those bits for each character that a plain host may have. It covers all of UTF-16, to spare a test. */
const KINDS = new Uint8Array(0x10000);
for (const [kind, characters] of [
  [DOT, "."],
  [SMALL_LETTER, "abcdefghijklmnopqrstuvwxyz"],
  [CAPITAL, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
  [DIGIT_OR_DASH, "0123456789-_"],
] as const) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
}

/** Where the dots are in the last 32 characters of the host just scanned. Bit 0 is its last character. */
let lastDots = 0;

function kindAt(text: string, index: number): number {
  return KINDS[text.charCodeAt(index)] as number;
}

/** -1 if no bit is set. */
function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function letterAt(text: string, index: number): number {
  return text.charCodeAt(index) | LOWER_CASE_BIT;
}

/** The length of "http://" or "https://" in any case at the start, or else 0. */
function openingLength(text: string): number {
  if (text.length <= 8 || letterAt(text, 0) !== H) return 0;
  if (letterAt(text, 1) !== T || letterAt(text, 2) !== T || letterAt(text, 3) !== P) return 0;
  const colon = 4 + Number(letterAt(text, 4) === S);
  const isOpening =
    text.charCodeAt(colon) === COLON && text.charCodeAt(colon + 1) === SLASH && text.charCodeAt(colon + 2) === SLASH;
  return isOpening ? colon + 3 : 0;
}

/** Whether the host ends here, with nothing after it that the full reader would trim, mend or refuse. */
function isPlainFrom(text: string, hostEnd: number): boolean {
  if (hostEnd === text.length) return true;
  const next = text.charCodeAt(hostEnd);
  if (hostEnd + 1 === text.length) return next === SLASH;
  // "//" could make a scheme of the host.
  if ((next !== SLASH && next !== QUESTION_MARK && next !== HASH) || text.charCodeAt(hostEnd + 1) === SLASH)
    return false;
  // An Access hyperlink ends in "#", and "_x000D_" is a line break.
  const last = text.charCodeAt(text.length - 1);
  if (last === HASH || last === UNDERSCORE || isPadding(last)) return false;
  // Searching for the few characters that matter is many times faster than matching a run of the others.
  return !WHITESPACE_OR_BACKSLASH.test(text);
}

/** A last label that starts with a letter cannot be a number. */
function endingStartsWithLetter(text: string, hostEnd: number): boolean {
  return (kindAt(text, text.lastIndexOf(".", hostEnd) + 1) & LETTER) !== 0;
}

function hostFrom(text: string, start: number): string | undefined {
  const { length } = text;
  let end = start;
  let seen = 0;
  let startingLabels = 0;
  let previous = DOT;
  // As if a dot stood before the first label.
  let dots = 1;
  // Kinds are gathered as bits, because a branch at each dot would be mispredicted and cost more than the loop.
  for (; end < length; end++) {
    const kind = kindAt(text, end);
    if (kind === 0) break;
    seen |= kind;
    // After a dot the mask is all ones, and otherwise 0.
    startingLabels |= kind & -(previous & DOT);
    dots = (dots << 1) | (kind & DOT);
    previous = kind;
  }
  lastDots = dots;
  const isName =
    (seen & DOT) !== 0 &&
    (startingLabels & DOT) === 0 &&
    (previous & LETTER) !== 0 &&
    ((startingLabels & DIGIT_OR_DASH) === 0 || endingStartsWithLetter(text, end));
  if (!isName || end - start > MAX_HOST_LENGTH || !isPlainFrom(text, end)) return undefined;

  const written = text.slice(start, end);
  const host = seen & CAPITAL ? written.toLowerCase() : written;
  return start > 0 || hasKnownEnding(host) ? host : undefined;
}

/** The host that `readPlainUrl` would give, without the cost of a reading. */
export function plainHostOf(text: string): string | undefined {
  return hostFrom(text, openingLength(text));
}

/** The domain of that host. The scan has found its last two labels, and nearly always they are the domain. */
export function plainDomainOf(text: string, hosted: boolean): string | undefined {
  const host = plainHostOf(text);
  if (host === undefined) return undefined;
  const endingLength = lowestBit(lastDots);
  const length = lowestBit(lastDots & (lastDots - 1));
  if (!hosted && length > 0 && isInNoRule(host, endingLength, length - endingLength - 1))
    return host.slice(host.length - length);
  return host.slice(labelStart(host, suffixStartOf(host, host, hosted) - 1));
}

/** A fast path for the shape that nearly every cell has. It gives the full reader's answer or declines. */
export function readPlainUrl(cell: string, text: string): Reading | undefined {
  const start = openingLength(text);
  const host = hostFrom(text, start);
  if (host === undefined) return undefined;
  const scheme = start === 0 ? "" : start === "http://".length ? "http" : "https";
  return new Reading("url", cell, text, start + host.length, scheme, host, "name");
}

const PERCENT = 0x25;
const PLUS = 0x2b;
const LOWER_CASE_BIT = 0x20;
const NOT_A_BYTE = -1;
/** The least code point that takes two, three and four bytes in UTF-8. */
const LEAST_CODE_POINT = [0, 0x80, 0x800, 0x10000];
/** JavaScript's old escape() wrote UTF-16 units so. A surrogate counts only in a pair. */
const UTF16_ESCAPE = /%u(d[89ab][\da-f]{2})%u(d[c-f][\da-f]{2})|%u(?!d[89a-f])([\da-f]{4})/iy;

const UNRESERVED_ONLY = /^[\w.~-]*$/;
const LONE_SURROGATE = /\p{Surrogate}/gu;
const SPARED_BY_PLATFORM = /[!'()*]/g;

function hexDigit(code: number): number {
  if (code >= 0x30 && code <= 0x39) return code - 0x30;
  const letter = code | LOWER_CASE_BIT;
  return letter >= 0x61 && letter <= 0x66 ? letter - 0x57 : NOT_A_BYTE;
}

/** The byte of the escape at `index`. Negative if there is none. */
function byteAt(text: string, index: number): number {
  if (index + 2 >= text.length || text.charCodeAt(index) !== PERCENT) return NOT_A_BYTE;
  return (hexDigit(text.charCodeAt(index + 1)) << 4) | hexDigit(text.charCodeAt(index + 2));
}

/** Any character but the controls, of which tab, LF and CR are text too. */
function isText(code: number): boolean {
  return code >= 0x20 ? code < 0x7f || code >= 0xa0 : code === 0x09 || code === 0x0a || code === 0x0d;
}

/** Decodes a run of escapes above %7F. Undefined unless all of it is UTF-8 (RFC 3629): part of GBK often passes. */
function decodeUtf8(text: string, start: number, end: number): string | undefined {
  let decoded = "";
  for (let index = start; index < end;) {
    const lead = byteAt(text, index);
    const tails = Math.clz32(~lead << 24) - 1;
    const next = index + 3 * (tails + 1);
    if (tails < 1 || tails > 3 || next > end) return undefined;
    let code = lead & (0x3f >> tails);
    for (let at = index + 3; at < next; at += 3) {
      const tail = byteAt(text, at);
      if (tail > 0xbf) return undefined;
      code = (code << 6) | (tail & 0x3f);
    }
    if (code < (LEAST_CODE_POINT[tails] as number) || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
      return undefined;
    decoded += !isText(code)
      ? text.slice(index, next)
      : code > 0xffff
        ? String.fromCodePoint(code)
        : String.fromCharCode(code);
    index = next;
  }
  return decoded;
}

function decodeUtf16(text: string, index: number): string | undefined {
  UTF16_ESCAPE.lastIndex = index;
  const units = UTF16_ESCAPE.exec(text)
    ?.slice(1)
    .filter(Boolean)
    .map((hex) => parseInt(hex, 16));
  return units?.every(isText) ? String.fromCharCode(...units) : undefined;
}

/**
 * Decodes a stretch of text in one pass. It must end at a delimiter or with the text, so that no escape is cut.
 * Never fails and never loses a byte: an escape that is not text stays as written.
 */
export function decodeBetween(text: string, start: number, end: number, plusIsSpace: boolean): string {
  let decoded = "";
  let copiedTo = start;
  for (let index = start; index < end;) {
    const code = text.charCodeAt(index);
    let next = index + 1;
    let meaning: string | undefined;
    if (code === PLUS && plusIsSpace) meaning = " ";
    else if (code === PERCENT) {
      const byte = byteAt(text, index);
      if (byte > 0x7f) {
        next = index + 3;
        while (byteAt(text, next) > 0x7f) next += 3;
        meaning = decodeUtf8(text, index, next);
      } else if (isText(byte)) {
        next = index + 3;
        meaning = String.fromCharCode(byte);
      } else if ((meaning = decodeUtf16(text, index))) next = UTF16_ESCAPE.lastIndex;
    }
    if (meaning !== undefined) {
      decoded += text.slice(copiedTo, index) + meaning;
      copiedTo = next;
    }
    index = next;
  }
  return decoded + text.slice(copiedTo, end);
}

export function decode(text: string): string {
  return text.includes("%") ? decodeBetween(text, 0, text.length, false) : text;
}

export function withSpacesForPluses(text: string): string {
  return text.includes("+") ? text.replace(/\+/g, " ") : text;
}

/** As `decode`, with "+" for a space, the way parameters are written. */
export function decodeForm(text: string): string {
  return decodeBetween(text, 0, text.length, true);
}

export function escapeAscii(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
}

/** Escapes all but A-Z a-z 0-9 - . _ ~. Half a character, as LEFT can leave one, becomes U+FFFD as in a browser. */
export function encode(text: string): string {
  if (UNRESERVED_ONLY.test(text)) return text;
  return encodeURIComponent(text.replace(LONE_SURROGATE, "\ufffd")).replace(SPARED_BY_PLATFORM, escapeAscii);
}

const TAIL = "%[89ab][\\da-f]";
/** Runs of escapes that spell well-formed UTF-8 (RFC 3629), less the control characters but tab, LF and CR. */
const DECODABLE = new RegExp(
  `(?:${[
    "%(?:[2-6][\\da-f]|7[\\da-e]|0[9ad])",
    "%c2%[ab][\\da-f]",
    `%(?:c[3-9a-f]|d[\\da-f])${TAIL}`,
    `%(?:e0%[ab][\\da-f]|ed%[89][\\da-f]|e[1-9a-cef]${TAIL})${TAIL}`,
    `%(?:f0%[9ab][\\da-f]|f4%8[\\da-f]|f[1-3]${TAIL})${TAIL}${TAIL}`,
  ].join("|")})+`,
  "gi",
);

const UNUSUAL_ESCAPE = /%(?![2-6][\da-f])/i;
const UNRESERVED_ONLY = /^[\w.~-]*$/;
const LONE_SURROGATE = /\p{Surrogate}/gu;
const SPARED_BY_PLATFORM = /[!'()*]/g;

/** Never fails and never loses a byte: an escape that is not text stays as written. */
export function decode(text: string): string {
  if (!text.includes("%")) return text;
  return UNUSUAL_ESCAPE.test(text) ? text.replace(DECODABLE, decodeURIComponent) : decodeURIComponent(text);
}

export function withSpacesForPluses(text: string): string {
  return text.includes("+") ? text.replace(/\+/g, " ") : text;
}

/** As `decode`, with "+" for a space, the way parameters are written. */
export function decodeForm(text: string): string {
  return decode(withSpacesForPluses(text));
}

export function escapeAscii(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
}

/** Escapes all but A-Z a-z 0-9 - . _ ~. Half a character, as LEFT can leave one, becomes U+FFFD as in a browser. */
export function encode(text: string): string {
  if (UNRESERVED_ONLY.test(text)) return text;
  return encodeURIComponent(text.replace(LONE_SURROGATE, "\ufffd")).replace(SPARED_BY_PLATFORM, escapeAscii);
}

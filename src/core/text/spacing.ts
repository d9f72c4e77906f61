const LINE_BREAKS = "\\n-\\r\\x85\\u2028\\u2029";
const SPACES = " \\t\\xa0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000";
/** Control and zero-width characters, and direction marks. */
const INVISIBLES = "\\0-\\x1f\\x7f\\xad\\u061c\\u180e\\u200b-\\u200f\\u202a-\\u202e\\u2060\\u2066-\\u2069\\ufeff";

/** The source of a pattern for one space within a line. */
export const SPACE = `[${SPACES}]`;
export const WHITESPACE = new RegExp(`[${SPACES}${LINE_BREAKS}]`);
export const WHITESPACE_OR_BACKSLASH = new RegExp(`[${SPACES}${LINE_BREAKS}\\\\]`);
export const LINE_BREAK = new RegExp(`[${LINE_BREAKS}]`);
const PADDING = new RegExp(`[${SPACES}${LINE_BREAKS}${INVISIBLES}]`);
const ESCAPED_BREAK = /_x000[9ad]_/i;
const ESCAPED_BREAK_LENGTH = "_x000D_".length;

/** In a query a "|" may be the link's own, unless words follow it. */
const SLACK_LINK = /^<(?=[^?#]*\||.* )((?:https?:\/\/|mailto:)[^\s<>|*]+)\|[^<>|]*>$/i;

const CLOSER_OF = new Map([
  ['"', '"'],
  ["'", "'"],
  ["“", "”"],
  ["‘", "’"],
  ["<", ">"],
  ["(", ")"],
]);

/** Loops, because a pattern anchored at the end takes quadratic time on a long run that is not at the end. */
export function strip(text: string, unwanted: RegExp): string {
  let start = 0;
  let end = text.length;
  while (start < end && unwanted.test(text.charAt(start))) start++;
  while (start < end && unwanted.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** Whether `trim` would drop this character. */
export function isPadding(code: number): boolean {
  return code <= 0x20 || (code >= 0x7f && PADDING.test(String.fromCharCode(code)));
}

function trimInvisible(text: string): string {
  const isPadded = text !== "" && (isPadding(text.charCodeAt(0)) || isPadding(text.charCodeAt(text.length - 1)));
  return isPadded ? strip(text, PADDING) : text;
}

/** Drops whatever cannot be seen from both ends, and a final line break that a workbook's file spelt out. */
export function trim(text: string): string {
  let trimmed = trimInvisible(text);
  while (trimmed.endsWith("_") && ESCAPED_BREAK.test(trimmed.slice(-ESCAPED_BREAK_LENGTH))) {
    trimmed = trimInvisible(trimmed.slice(0, -ESCAPED_BREAK_LENGTH));
  }
  return trimmed;
}

/** Drops one pair of quotes or brackets from around trimmed text, and with them the label of Slack's <link|label>. */
export function unquote(text: string): string {
  const closer = CLOSER_OF.get(text.charAt(0));
  if (!closer || text.length < 2 || !text.endsWith(closer)) return text;
  return SLACK_LINK.exec(text)?.[1] ?? trim(text.slice(1, -1));
}

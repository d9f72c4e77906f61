import { decode, escapeAscii, withSpacesForPluses } from "../text/percent";

/** Escapes that a server may tell from the bare character: the delimiters, "%" itself, tabs and line breaks. */
const MEANT_IN_PATH = /(%(?:0[9ad]|2[3-6bcf]|3[abdf]|40|5c))/i;
export const MEANT_IN_NAME = /(%(?:0[9ad]|2[356b]|3d))/i;
export const MEANT_IN_VALUE = /(%(?:0[9ad]|2[356b]))/i;
const ESCAPE = /%[\da-f]{2}/gi;
/** In "%%32F", decoding would leave what looks like the escape of "/". */
const PERCENT_BEFORE_ESCAPE = /%(?=[\da-f]?%)/gi;
/** VLOOKUP and COUNTIF take these as wildcards. */
const WILDCARDS = /[~*]/g;
const NEEDS_RESPELLING = /[%~*]/;

/** One spelling for all that mean the same. */
export function respell(text: string, meant: RegExp = MEANT_IN_PATH): string {
  if (!NEEDS_RESPELLING.test(text)) return text;
  return text
    .replace(PERCENT_BEFORE_ESCAPE, "%25")
    .split(meant)
    .map((piece, index) => (index % 2 === 0 ? decode(piece) : piece))
    .join("")
    .replace(ESCAPE, (escape) => escape.toUpperCase())
    .replace(WILDCARDS, escapeAscii);
}

export function respellForm(text: string, meant: RegExp): string {
  return respell(withSpacesForPluses(text), meant);
}

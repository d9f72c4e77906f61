import { parse } from "tldts";
import { SPACE } from "./spacing";

function bracketed(inside: string): string {
  return String.raw`(?:\[ ?(?:${inside}) ?\]|\( ?(?:${inside}) ?\)|\{ ?(?:${inside}) ?\})`;
}

/** The sources of patterns for what stands in for ".", for "@", and for a scheme's name. */
export const DOT_MARK = bracketed(String.raw`\.|dot|Dot|DOT`);
export const AT_MARK = bracketed("@|at|At|AT");
export const DISGUISED_SCHEME = String.raw`h(?:xx|\*\*|\[(?:tt|xx)\])p|http(?=\[s\])|\bfxp`;
const MARK = `(?:${DOT_MARK}|${AT_MARK})`;
const GAP = `${SPACE}{1,3}`;
const LABEL = String.raw`[\p{L}\p{M}\d_+-]+`;
/** With a space only after it and then a capital, a mark ends a sentence. */
const JOINT = String.raw`[.@]|(?:${GAP})?${MARK}|${GAP}${MARK}${GAP}|${MARK}${GAP}(?!\p{Lu})`;

const ANY_DISGUISE = /[[({]|h(?:xx|\*\*)p|fxp|\s(?:dot\s|\.)/i;
const SCHEME = new RegExp(String.raw`(${DISGUISED_SCHEME})(?:(s)|\[(s)\])?(?= ?[:/[])`, "gi");
const SPACED_SEPARATOR = /(hxxps?) ?:\/\/ ?(?=[\w-]{1,63} ?[.[({])/gi;
const SCHEME_SEPARATOR = /(https?|ftp) ?(?:\[:\/\/\]|\[:\] ?\/\/|:\[\/\/\]) ?/gi;
const PUNCTUATION_MARK = /\[(:|:\/\/|\/|@)\](?!\()/g;
/** It matches every word, joined to others or not, so that no word is scanned twice. */
const JOINED_LABELS = new RegExp(`${LABEL}(?:(?:${JOINT})${LABEL})*`, "gu");
const DOTS = new RegExp(DOT_MARK, "g");
/** At the edge of a word, "(dot)" is likelier part of a title. */
const LOOSE_DOT = /(^|\S)(?:\[(?:\.|dot)\]|\(\.\)|\{\.\})/gi;
const AT_BEFORE_HOST = new RegExp(String.raw`${AT_MARK}(?=${SPACE}*${LABEL}${SPACE}*\.)`, "u");
const SPACES = new RegExp(SPACE, "g");
const IPV4 = /^\d{1,3}(?:\.\d{1,3}){3}$/;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;

/** Without brackets "dot" and "at" are ordinary words, so they count only in text that is one address and no more. */
const SPELT_DOT = / dot | \. ?/gi;
const SPELT_ADDRESS = new RegExp(
  String.raw`^(\s*(?:https?://)?)((?:[\w+-]+(?:\.|${SPELT_DOT.source}| at (?=[\w.-]+ dot )| ?@ ?)){1,9}` +
    String.raw`(?:com|org|net|edu|gov|info|io|co)(?:(?:\.|${SPELT_DOT.source})[a-z]{2})?)(?=(?:/\S*)?\s*$)`,
  "i",
);

function refangScheme(whole: string, name: string, s: string = "", bracketedS: string = ""): string {
  const scheme = `${/^f/i.test(name) ? "ftp" : "http"}${s}${bracketedS}`;
  // "hXXp" is a common way to write a lower-case link.
  return whole === whole.toUpperCase() ? scheme.toUpperCase() : name.charAt(0) + scheme.slice(1);
}

function endsLikeHost(name: string): boolean {
  const ending = name.slice(name.lastIndexOf(".") + 1);
  return IPV4.test(name) || (!CAPITALISED.test(ending) && parse(`co.${ending}`).isIcann === true);
}

/** Spaces go only from what then is a host or an email address: "a full stop (dot) follows" is prose. */
function refangLabels(labels: string): string {
  if (!/[[({]/.test(labels)) return labels;
  const refanged = labels.replace(DOTS, ".").replace(AT_BEFORE_HOST, "@");
  const joined = refanged.replace(SPACES, "");
  return joined === refanged || endsLikeHost(joined) ? joined : labels;
}

/** Undoes the usual ways of making a link or an email address unclickable. Other text comes back as it was. */
export function refang(text: string): string {
  if (!ANY_DISGUISE.test(text)) return text;
  return text
    .replace(SPACED_SEPARATOR, "$1://")
    .replace(SCHEME, refangScheme)
    .replace(SCHEME_SEPARATOR, "$1://")
    .replace(JOINED_LABELS, refangLabels)
    .replace(LOOSE_DOT, "$1.")
    .replace(PUNCTUATION_MARK, "$1")
    .replace(
      SPELT_ADDRESS,
      (_whole, opening: string, address: string) =>
        opening + address.replace(SPELT_DOT, ".").replace(/ at | ?@ ?/i, "@"),
    );
}

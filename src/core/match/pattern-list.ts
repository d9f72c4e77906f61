import { isPrivateAddress } from "./host-type";
import { addressIn, patternsOf, type Pattern } from "./pattern";
import { LINE_BREAK, trim, unquote } from "../text/spacing";

export interface ListEntry {
  /** As written, with any trailing comment. */
  text: string;
  /** Empty if the entry is meant as a pattern and cannot be read. */
  patterns: Pattern[];
}

/** "//example.com" is a link, and "[Adblock Plus 2.0]" the first line of a filter list. */
const COMMENT_LINE = /^(?:[#;!]|\/\/(?![\w-]+\.\w)|--|\[[a-z][\w .]*\]$)/i;
/** A semicolon straight after an entry starts a comment only if a plain word follows. */
const TRAILING_COMMENT = /\s(?:[#;!]|\/\/\s|\([^()]*\)$)|;\s+[\w-]+(?:[\s,]|$)/;
/** After a host these start a remark. In a path they may be part of a name, and between addresses they make a range. */
const REMARK_AFTER_HOST = /^([^\s/]+)\s+[-–—]\s(?![\d.]+$|[\da-f]*:)/;
const SEPARATOR = /([,;\t])/;
/** A dotted name, an IP address, a scheme, a path, or a character that only patterns have. */
const PATTERN_SIGNS =
  /[\p{L}\p{N}][.。]+\p{L}{2}|\d\.\d+\.\d+\.|::|:\/\/|(?:^|\s)[/.?]+\w|[\w.]\*|\*[\w./]|^[*/]$|[\^\\|]|\[\.\]/u;
const PLAIN_WORD = /^[\p{L}\p{N}_-]+$/u;
const TITLE_CASE = /^\p{Lu}\p{Ll}/u;
/** Column headings that are domain endings too. */
const HEADING_WORD = /^(?:blog|company|domains|email|host|id|link|name|network|page|site|website)$/i;
const TITLE = /^\p{L}+ \p{L}+[ :]|^\p{L}+ \(/u;
const ADDRESS_AND_MORE = /^((?:\d+\.|[\da-f]*:)[\w.:%]*)\s+([^\s#;,].*)/i;
/** As the rest of a range or of a list of addresses does. */
const STARTS_WITH_NUMBERS = /^(?:[\d.–-]+(?:[\s,/]|$)|[\da-f]*:)/i;
const MAY_HOLD_COMMAS = /[/?${]/;
const STARTS_ENTRY = /^(?:\s|$|[/*|]|\w+:\/)/;
/** Besides private addresses, hosts files start with those of broadcast and multicast, and with ones that have a zone. */
const SPECIAL_ADDRESS = /^(?:255\.255\.255\.255|::|f[ef][\da-f]{2}::[\w%]*)$/i;

function withoutComment(text: string): string {
  const end = text.search(TRAILING_COMMENT);
  return REMARK_AFTER_HOST.exec(text)?.[1] ?? trim(end < 0 ? text : text.slice(0, end));
}

/** Not a bare word, nor what may as well be the name of a file. */
function isPlainlyPattern(text: string): boolean {
  const [pattern, ...others] = PATTERN_SIGNS.test(text) ? patternsOf(text) : [];
  return pattern !== undefined && others.length === 0;
}

/** Whether a separator ends an entry. A path, a query or a filter's options may have commas and semicolons too. */
function isBoundary(separator: string, before: string, after: string, mayHoldCommas: boolean): boolean {
  if (separator === "\t" || (separator === "," && !mayHoldCommas)) return true;
  return !before.endsWith("&amp") && (STARTS_ENTRY.test(after) || isPlainlyPattern(trim(after)));
}

/** A trailing comment stays with the last entry. */
function splitLine(line: string): string[] {
  if (!SEPARATOR.test(line) || hostsFileNames(line) !== undefined) return [line];
  const comment = line.search(TRAILING_COMMENT);
  const parts = (comment < 0 ? line : line.slice(0, comment)).split(SEPARATOR);
  const pieces: string[] = [];
  let [current = ""] = parts;
  let mayHoldCommas = MAY_HOLD_COMMAS.test(current);
  for (let index = 1; index < parts.length; index += 2) {
    const [before = "", separator = "", after = ""] = parts.slice(index - 1, index + 2);
    if (isBoundary(separator, before, after, mayHoldCommas)) {
      pieces.push(current);
      current = after;
      mayHoldCommas = MAY_HOLD_COMMAS.test(after);
    } else current += separator + after;
  }
  return [...pieces, current + (comment < 0 ? "" : line.slice(comment))].map(trim);
}

/** The names on a line of a hosts file, if it is one. */
function hostsFileNames(line: string): string | undefined {
  const [, address = "", names] = ADDRESS_AND_MORE.exec(line) ?? [];
  if (names === undefined || (address !== "0.0.0.0" && STARTS_WITH_NUMBERS.test(names))) return undefined;
  const host = addressIn(address);
  return SPECIAL_ADDRESS.test(address) || (host !== undefined && isPrivateAddress(host)) ? names : undefined;
}

function wordsIn(text: string): string[] {
  return [...new Set(text.split(/\s+/))];
}

/** The patterns of all the words, or none if one cannot be read. */
function patternsOfEach(words: string[]): Pattern[] {
  const each = words.map(patternsOf);
  return each.some((patterns) => patterns.length === 0) ? [] : each.flat();
}

/** Undefined for text that is not meant as a pattern, such as a heading. */
function readEntry(text: string, isFirst: boolean): Pattern[] | undefined {
  const names = hostsFileNames(text);
  if (names !== undefined) return patternsOfEach(wordsIn(names));
  if (PLAIN_WORD.test(text)) {
    // A heading such as "Website" or "News" must not cover every site with that ending.
    const isExact = TITLE_CASE.test(text) || (isFirst && HEADING_WORD.test(text));
    const patterns = patternsOf(text).map((pattern) => ({ ...pattern, isExact }));
    return patterns.length > 0 ? patterns : undefined;
  }
  const words = wordsIn(text);
  const patterns = words.length > 1 && words.every(isPlainlyPattern) ? patternsOfEach(words) : patternsOf(text);
  if (patterns.length > 0) return patterns;
  return PATTERN_SIGNS.test(text) && !(isFirst && TITLE.test(text)) ? [] : undefined;
}

/** The entries in one cell of a list. `isFirst` says that no cell before it had any, so that it may be a heading. */
export function entriesIn(cell: string, isFirst: boolean): ListEntry[] {
  const lines = cell.split(LINE_BREAK).map(trim);
  const pieces = lines.flatMap((line) => (COMMENT_LINE.test(line) ? [] : splitLine(line))).filter(Boolean);
  const entries: ListEntry[] = [];
  for (const piece of new Set(pieces)) {
    const patterns = readEntry(unquote(withoutComment(piece)), isFirst && entries.length === 0);
    // A cell with one entry comes back whole, so that a lookup finds it in the list.
    if (patterns) entries.push({ text: pieces.length === 1 ? cell : piece, patterns });
  }
  return entries;
}

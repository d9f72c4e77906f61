import { isAscii } from "../read/international";

/** More than these add nothing to what an address says, and would let one cell fill the index. */
const MOST_PIECES = 16;
const LONGEST_PIECE = 200;

/** What a server adds to a page's name. */
const PAGE_ENDING = /(?:\/(?:index|default))?\.(?:[sx]?html?|php|aspx?|jsp|cfm|md)$|\/index$/i;
const ASCII_WORD = /[a-z]+|\d+/g;
/** Scripts without spaces are read a character at a time, so that their pairs do the work of words. */
const ANY_WORD = /[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]|(?:(?![\u0e00-\u0e7f\u3040-\u9fff])[\p{L}\p{M}])+|\p{N}+/gu;
const ACCENTS = /[\u0300-\u036f]/g;
const ESCAPE = /%[\dA-F]{2}/g;
const STOP_WORDS = new Set("a an and by for in of on the to with your".split(" "));
const LONGEST_WORD = 16;
const INFLECTION = /^(\D{3,}?)(?:ies|ings?|ed|es?|y)$|^(\D{2,}[^s\d])s$/;

export interface Pieces {
  /** Folders, and the values of parameters. */
  context: string[];
  /** The page's own name, which says most. Empty for a home page. */
  name: string;
}

/** Takes a path and a query as keys spell them. */
export function piecesOf(path: string, query: string): Pieces {
  const context = path.replace(PAGE_ENDING, "").split("/").filter(Boolean).slice(-MOST_PIECES);
  const name = context.pop() ?? "";
  if (query !== "") context.push(...query.split("&", MOST_PIECES).map((pair) => pair.slice(pair.indexOf("=") + 1)));
  return { context, name };
}

function withoutStopWords(words: string[]): string[] {
  const telling = words.filter((word) => !STOP_WORDS.has(word));
  return telling.length > 0 ? telling : words;
}

/** Capitals do not part words, since sites and exports often put whole addresses in lower case. */
export function wordsOf(piece: string): string[] {
  const text = piece.slice(0, LONGEST_PIECE).replace(ESCAPE, " ").toLowerCase();
  const words = isAscii(text)
    ? text.match(ASCII_WORD)
    : text.normalize("NFD").replace(ACCENTS, "").normalize().match(ANY_WORD);
  return withoutStopWords(words ?? []);
}

export function stemOf(word: string): string {
  const match = INFLECTION.exec(word);
  return match?.[1] ?? match?.[2] ?? word;
}

/** The fewest known words that spell a compound such as "aboutus", or else the compound itself. */
export function splitCompound(compound: string, isKnown: (word: string) => boolean): string[] {
  const splits: (string[] | undefined)[] = [[]];
  for (let start = 0; start < compound.length; start++) {
    const before = splits[start];
    if (!before) continue;
    for (let end = start + 2; end <= Math.min(compound.length, start + LONGEST_WORD); end++) {
      if ((splits[end]?.length ?? Infinity) <= before.length + 1) continue;
      const word = compound.slice(start, end);
      if (STOP_WORDS.has(word) || isKnown(word)) splits[end] = [...before, word];
    }
  }
  const words = splits[compound.length];
  // Almost anything can be spelt with words of two letters.
  return words && 3 * words.length <= compound.length ? withoutStopWords(words) : [compound];
}

import { isAscii } from "../read/international";

/** Something that two addresses can have in common, and how much it counts in a folder's name. */
export type Term = readonly [text: string, weight: number];

/** Chosen on real redirect maps. Whole numbers up to 15, so that twice one fits the bits that the index has for it. */
const WEIGHTS = { stem: 10, piece: 10, prefix: 8, spelling: 6, pair: 4 };
const PREFIX_LENGTH = 3;

/** More than these add nothing to what an address says, and would let one cell fill the index. */
const MOST_PIECES = 16;
const LONGEST_PIECE = 200;

/** What a server adds to a page's name. */
const PAGE_ENDING = /(?:\/(?:index|default))?\.(?:[sx]?html?|php|aspx?|jsp|cfm|md)$|\/index$/i;
const ASCII_WORD = /[A-Z]*[a-z\d]+|[A-Z]+/g;
/** Scripts without spaces are read a character at a time, so that their pairs do the work of words. */
const ANY_WORD = /[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]|(?:(?![\u0e00-\u0e7f\u3040-\u9fff])[\p{L}\p{M}\p{N}])+/gu;
const ACCENTS = /[\u0300-\u036f]/g;
const ESCAPE = /%[\dA-F]{2}/g;
const STOP_WORDS = new Set("a an and by for in of on the to with your".split(" "));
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

function wordsOf(piece: string): string[] {
  const text = piece.slice(0, LONGEST_PIECE).replace(ESCAPE, " ");
  const words = isAscii(text)
    ? text.match(ASCII_WORD)
    : text.normalize("NFD").replace(ACCENTS, "").normalize().match(ANY_WORD);
  const all = words?.map((word) => word.toLowerCase()) ?? [];
  const telling = all.filter((word) => !STOP_WORDS.has(word));
  return telling.length > 0 ? telling : all;
}

function stemOf(word: string): string {
  const match = INFLECTION.exec(word);
  return match?.[1] ?? match?.[2] ?? word;
}

/** A pair is spelt like a stem, so that "get-started" meets "getstarted". A mark keeps each other kind apart. */
export function termsOf(piece: string): Term[] {
  const words = wordsOf(piece);
  const terms: Term[] = [[`/${words.join("")}`, WEIGHTS.piece]];
  let previous = "";
  for (const word of words) {
    const stem = stemOf(word);
    terms.push([stem, WEIGHTS.stem], [`=${word}`, WEIGHTS.spelling]);
    if (stem.length >= PREFIX_LENGTH) terms.push([`^${stem.slice(0, PREFIX_LENGTH)}`, WEIGHTS.prefix]);
    if (previous !== "") terms.push([previous + stem, WEIGHTS.pair]);
    previous = stem;
  }
  return terms;
}

import { splitCompound, stemOf, wordsOf, type Pieces } from "./page-words";

/** A term is something that two addresses can share. Its id is packed with its weight into one integer. */
export const WEIGHT_BITS = 5;
export const WEIGHT_MASK = (1 << WEIGHT_BITS) - 1;
/** The id of every term that no page has. */
export const UNKNOWN = 0;

/** In a folder's name. Chosen on real redirect maps. */
const WEIGHTS = { stem: 10, piece: 10, prefix: 8, spelling: 6, pair: 4 };
/** In the page's own name. The product must fit WEIGHT_BITS. */
const NAME_FACTOR = 2;
/** Words that start alike are often related. Numbers are not. */
const PREFIX = /^\D{3}/;

/** The ids of a word's terms. */
interface Word {
  spelling: number;
  stem: number;
  prefix: number | undefined;
}

/** A small integer makes the fastest key. Of the few pairs that share one, hardly any two meet in one search. */
function pairKey(first: number, second: number): number {
  return (Math.imul(first, 0x9e3779b1) ^ Math.imul(second, 0x85ebca6b)) >> 1;
}

function packed(id: number, weight: number): number {
  return (id << WEIGHT_BITS) | weight;
}

/** Turns addresses into weighted terms: whole pieces of the path, words, their stems and prefixes, and pairs of them. */
export class Vocabulary {
  /** One more than the highest id. */
  size = UNKNOWN + 1;
  private readonly words = new Map<string, Word>();
  private readonly stems = new Map<string, number>();
  private readonly prefixes = new Map<string, number>();
  private readonly pieces = new Map<number, number>();
  private readonly pairs = new Map<number, number>();
  private readonly termsByFolder = new Map<string, number[]>();

  private idOf<Key>(ids: Map<Key, number>, key: Key, learns: boolean): number {
    const id = ids.get(key);
    if (id !== undefined || !learns) return id ?? UNKNOWN;
    ids.set(key, this.size);
    return this.size++;
  }

  private wordFor(text: string, learns: boolean): Word {
    let word = this.words.get(text);
    if (word) return word;
    const stem = stemOf(text);
    const prefix = PREFIX.exec(stem)?.[0];
    word = {
      spelling: learns ? this.size++ : UNKNOWN,
      stem: this.idOf(this.stems, stem, learns),
      prefix: prefix === undefined ? undefined : this.idOf(this.prefixes, prefix, learns),
    };
    if (learns) this.words.set(text, word);
    return word;
  }

  private termsOf(words: string[], factor: number, learns: boolean): number[] {
    const terms: number[] = [];
    let piece = words.length;
    let previous: number | undefined;
    for (const text of words) {
      const { spelling, stem, prefix } = this.wordFor(text, learns);
      terms.push(packed(spelling, factor * WEIGHTS.spelling), packed(stem, factor * WEIGHTS.stem));
      if (prefix !== undefined) terms.push(packed(prefix, factor * WEIGHTS.prefix));
      if (previous !== undefined) {
        terms.push(packed(this.idOf(this.pairs, pairKey(previous, stem), learns), factor * WEIGHTS.pair));
      }
      previous = stem;
      piece = pairKey(piece, spelling);
    }
    terms.push(packed(this.idOf(this.pieces, piece, learns), factor * WEIGHTS.piece));
    return terms;
  }

  /** The terms of a page, giving ids to new ones. */
  learn({ context, name }: Pieces): number[] {
    const terms = this.termsOf(wordsOf(name), NAME_FACTOR, true);
    for (const folder of context) {
      let known = this.termsByFolder.get(folder);
      if (!known) this.termsByFolder.set(folder, (known = this.termsOf(wordsOf(folder), 1, true)));
      for (const term of known) terms.push(term);
    }
    return terms;
  }

  /** Parts and joins words as the pages do, so that "getstarted" meets "get-started" either way. */
  private respelt(piece: string): string[] {
    const written = wordsOf(piece);
    const joined = written.join("");
    const isKnown = (word: string): boolean => this.words.has(word);
    if (isKnown(joined) && !written.every(isKnown)) return [joined];
    return written.flatMap((word) =>
      isKnown(word) || this.stems.has(stemOf(word)) ? word : splitCompound(word, isKnown),
    );
  }

  /** The terms of an address that is searched for. */
  lookUp({ context, name }: Pieces): number[] {
    const terms = this.termsOf(this.respelt(name), NAME_FACTOR, false);
    for (const folder of context) {
      terms.push(...(this.termsByFolder.get(folder) ?? this.termsOf(this.respelt(folder), 1, false)));
    }
    return terms;
  }
}

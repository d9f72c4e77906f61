import type { Pieces } from "./page-words";
import { UNKNOWN, Vocabulary, WEIGHT_BITS, WEIGHT_MASK } from "./vocabulary";

export interface Similarity {
  page: number;
  /** From 0 to 1. */
  similarity: number;
}

/** Sharing the address's words matters more than having no others. */
const PAGE_SHARE = 0.35;

/** A search reads the postings of its rarest terms, up to this many, so its cost does not grow with the list. */
const MOST_POSTINGS = 2_000;
/** The pages that lead by those terms are then compared in full. */
const SHORTLIST = 48;
/** A page with this share of the runner-up's lead is about half as similar, and will not overtake it. */
const HOPELESS = 1 / 8;

/** What depends on the whole list, and so is worked out at the first search after a page is added. */
interface Postings {
  /** By term: where its pages start in `pages`, its rarity, and its weight in the address being searched for. */
  starts: Int32Array;
  rarities: Float64Array;
  asked: Uint8Array;
  pages: Int32Array;
  /** By page: the worth of all its terms, and of those found so far in a search. */
  totals: Float64Array;
  found: Float64Array;
}

/** Inverse document frequency, damped: on a site the words of a common folder still say where a page belongs. */
function rarity(pagesWithTerm: number, pages: number): number {
  return Math.sqrt(Math.log(1 + (pages + 1) / (2 * pagesWithTerm)));
}

function withRoomFor(array: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
  if (length <= array.length) return array;
  const larger = new Int32Array(2 * length);
  larger.set(array);
  return larger;
}

/** An inverted index that ranks pages by the weighted terms that they share with an address. */
export class TermIndex {
  private readonly vocabulary = new Vocabulary();
  /** The terms of all pages, one page after another. */
  private terms = new Int32Array(0);
  private readonly pageStarts = [0];
  /** By term: how many pages have it, and one more than its last place in `terms`. */
  private counts = new Int32Array(0);
  private lastEnds = new Int32Array(0);
  private postings: Postings | undefined;

  /** Pages are numbered from 0 as they are added. A term that a page has twice keeps its greater weight. */
  add(pieces: Pieces): void {
    const found = this.vocabulary.learn(pieces);
    const start = this.pageStarts[this.pageStarts.length - 1] as number;
    const terms = (this.terms = withRoomFor(this.terms, start + found.length));
    const counts = (this.counts = withRoomFor(this.counts, this.vocabulary.size));
    const lastEnds = (this.lastEnds = withRoomFor(this.lastEnds, this.vocabulary.size));
    let end = start;
    for (const term of found) {
      const id = term >> WEIGHT_BITS;
      const place = (lastEnds[id] as number) - 1;
      if (place >= start) terms[place] = Math.max(terms[place] as number, term);
      else {
        terms[end] = term;
        lastEnds[id] = ++end;
        (counts[id] as number)++;
      }
    }
    this.pageStarts.push(end);
    this.postings = undefined;
  }

  private invert(): Postings {
    const { terms, counts, pageStarts } = this;
    const size = pageStarts.length - 1;
    const termCount = this.vocabulary.size;
    const starts = new Int32Array(termCount);
    const rarities = new Float64Array(termCount);
    const rarityByCount = new Float64Array(size + 1);
    let end = 0;
    for (let id = 0; id < termCount; id++) {
      const count = counts[id] ?? 0;
      starts[id] = end += count;
      rarities[id] = rarityByCount[count] ||= rarity(Math.max(count, 1), size);
    }

    // Filling each term's run from its end leaves `starts` at the starts, and the pages in order.
    const pages = new Int32Array(end);
    const totals = new Float64Array(size);
    for (let page = size - 1; page >= 0; page--) {
      let total = 0;
      for (let place = pageStarts[page] as number; place < (pageStarts[page + 1] as number); place++) {
        const term = terms[place] as number;
        const id = term >> WEIGHT_BITS;
        pages[--(starts[id] as number)] = (page << WEIGHT_BITS) | (term & WEIGHT_MASK);
        total += (term & WEIGHT_MASK) * (rarities[id] as number);
      }
      totals[page] = total;
    }
    return { starts, rarities, asked: new Uint8Array(termCount), pages, totals, found: new Float64Array(size) };
  }

  /** The pages that share most by the rarest of the terms. */
  private shortlist(ids: number[], { starts, rarities, asked, pages, totals, found }: Postings): number[] {
    const { counts } = this;
    const touched: number[] = [];
    let allowance = MOST_POSTINGS;
    for (const id of ids.sort((a, b) => (counts[a] as number) - (counts[b] as number))) {
      const count = counts[id] as number;
      if (count > allowance && touched.length >= SHORTLIST) break;
      const start = starts[id] as number;
      const end = start + (count > allowance ? Math.min(count, SHORTLIST) : count);
      const weight = asked[id] as number;
      const worth = rarities[id] as number;
      allowance -= end - start;
      for (let place = start; place < end; place++) {
        const posting = pages[place] as number;
        const page = posting >> WEIGHT_BITS;
        if (found[page] === 0) touched.push(page);
        (found[page] as number) += Math.min(weight, posting & WEIGHT_MASK) * worth;
      }
    }

    // An insertion sort that keeps only the leaders. Cubed, a lead is in about the order of the similarity.
    const leaders: number[] = [];
    const leads: number[] = [];
    let least = 0;
    for (const page of touched) {
      const shared = found[page] as number;
      const lead = (shared * shared * shared) / (totals[page] as number);
      found[page] = 0;
      if (lead <= least) continue;
      let place = Math.min(leaders.length, SHORTLIST - 1);
      for (; place > 0 && (leads[place - 1] as number) < lead; place--) {
        leaders[place] = leaders[place - 1] as number;
        leads[place] = leads[place - 1] as number;
      }
      leaders[place] = page;
      leads[place] = lead;
      least = Math.max(leads[SHORTLIST - 1] ?? 0, (leads[1] ?? 0) * HOPELESS);
    }
    return leaders.filter((_, place) => (leads[place] as number) >= least);
  }

  private sharedWith(page: number, { rarities, asked }: Postings): number {
    const { terms, pageStarts } = this;
    let shared = 0;
    for (let place = pageStarts[page] as number; place < (pageStarts[page + 1] as number); place++) {
      const term = terms[place] as number;
      const weight = asked[term >> WEIGHT_BITS] as number;
      if (weight > 0) shared += Math.min(weight, term & WEIGHT_MASK) * (rarities[term >> WEIGHT_BITS] as number);
    }
    return shared;
  }

  /** Pages most like the address, in no order: a geometric mean of the share of each side that the other has. */
  search(pieces: Pieces): Similarity[] {
    const postings = (this.postings ??= this.invert());
    const { asked, rarities, totals } = postings;
    const ids: number[] = [];
    let total = 0;
    for (const term of this.vocabulary.lookUp(pieces)) {
      const id = term >> WEIGHT_BITS;
      const before = asked[id] as number;
      const gain = (term & WEIGHT_MASK) - before;
      if (gain <= 0) continue;
      total += gain * (rarities[id] as number);
      if (id === UNKNOWN) continue;
      if (before === 0) ids.push(id);
      asked[id] = before + gain;
    }

    const results = this.shortlist(ids, postings).map((page) => ({
      page,
      similarity: (this.sharedWith(page, postings) / total) * (total / (totals[page] as number)) ** PAGE_SHARE,
    }));
    for (const id of ids) asked[id] = 0;
    return results;
  }
}

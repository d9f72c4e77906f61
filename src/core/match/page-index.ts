import { withoutWww } from "../read/host";
import type { ListedEntry } from "./listed-entry";
import { pathKey, queryKey, routeKey } from "./page-key";
import { piecesOf } from "./page-words";
import { read } from "../read/reader";
import type { Reading } from "../read/reading";
import { TermIndex } from "./term-index";

/** Chosen on real redirect maps, so that an answer given is rarely wrong. */
export const DEFAULT_MIN_SCORE = 0.6;

/** Only the same path scores 1. */
const MOST_FOR_OTHER_PATH = 0.99;
/** A page that is dropped is often sent to one above it. */
const ANCESTOR_FACTOR = 1.1;
/** A page is seldom replaced by a download or an image, or the other way round. */
const OTHER_KIND_FACTOR = 0.65;
/** Words say nothing of order, so a page gains up to this for starting as the address does. */
const SAME_START_GAIN = 0.1;
const FILE = /\.(?:csv|docx?|gif|jpe?g|mp[34]|od[pst]|pdf|png|pptx?|rtf|svg|webp|xlsx?|zip)$/i;

export interface ClosestPage extends ListedEntry {
  /** From 0 to 1, in hundredths. */
  score: number;
  runnerUp: ListedEntry | undefined;
}

interface Page extends ListedEntry {
  host: string;
  /** The path and the query. */
  place: string;
  isFile: boolean;
}

interface Candidate {
  page: Page;
  similarity: number;
  isOnHost: boolean;
}

function isAhead(candidate: Candidate, other: Candidate | undefined): boolean {
  if (!other) return true;
  if (candidate.similarity !== other.similarity) return candidate.similarity > other.similarity;
  return candidate.isOnHost === other.isOnHost ? candidate.page.position < other.page.position : candidate.isOnHost;
}

function listed({ entry, position }: Page): ListedEntry {
  return { entry, position };
}

function isPage(reading: Reading): boolean {
  return reading.kind === "relative" || (reading.kind === "url" && reading.host !== "" && !reading.isMailbox);
}

/** An app's #/route is more path. */
function pathAndQueryOf(reading: Reading): [path: string, query: string] {
  const route = routeKey(reading);
  return [pathKey(reading) + (route && route.replace(/^#!?\/?/, "/").replace(/\/$/, "")), queryKey(reading)];
}

/** What the shapes of two addresses add to the likeness of their words. */
function shapeFactor(path: string, isFile: boolean, page: Page): number {
  const { place } = page;
  let shared = 0;
  while (shared < place.length && place.charCodeAt(shared) === path.charCodeAt(shared)) shared++;
  const isAncestor = shared === place.length && path[shared] === "/";
  return (
    (1 + (SAME_START_GAIN * shared) / (place.length || 1)) *
    (isAncestor ? ANCESTOR_FACTOR : 1) *
    (isFile === page.isFile ? 1 : OTHER_KIND_FACTOR)
  );
}

/** A close second makes the choice a guess: an equal one halves the score, and a distant one leaves it alone. */
function scoreOf({ similarity, isOnHost }: Candidate, second: Candidate | undefined): number {
  const isRival = second && (second.isOnHost || !isOnHost) && (similarity < 1 || second.similarity === 1);
  const doubt = isRival ? (second.similarity / similarity) ** 3 / 2 : 0;
  return Math.round(100 * similarity * (1 - doubt)) / 100;
}

/** A site's pages, indexed to find the one that an old address has most likely moved to. */
export class PageIndex {
  private readonly pages: Page[] = [];
  /** The number of the first page at a place, and of each later one under its host and place. */
  private readonly numbers = new Map<string, number>();
  private readonly terms = new TermIndex();
  private cells = 0;

  constructor(cells: Iterable<string> = []) {
    for (const cell of cells) this.add(cell);
  }

  /** How many different pages there are. */
  get size(): number {
    return this.pages.length;
  }

  private numberAt(host: string, place: string): number | undefined {
    const first = this.numbers.get(place);
    return first === undefined || this.pages[first]?.host === host ? first : this.numbers.get(`${host} ${place}`);
  }

  /** Adds the list's next cell. One that holds no address, or a page already added, only takes a position. */
  add(cell: string): void {
    const position = this.cells++;
    const reading = read(cell);
    if (!isPage(reading)) return;
    const [path, query] = pathAndQueryOf(reading);
    const host = withoutWww(reading.asciiHost);
    const place = path + query;
    const isTaken = this.numbers.has(place);
    if (isTaken && this.numberAt(host, place) !== undefined) return;
    this.numbers.set(isTaken ? `${host} ${place}` : place, this.pages.length);
    this.pages.push({ entry: cell, position, host, place, isFile: FILE.test(path) });
    this.terms.add(piecesOf(path, query));
  }

  /** Undefined if no page has anything in common with the address. Of equal pages, one on its own host wins, then the first. */
  find(reading: Reading): ClosestPage | undefined {
    if (!isPage(reading)) return undefined;
    const [path, query] = pathAndQueryOf(reading);
    const host = withoutWww(reading.asciiHost);
    const place = path + query;
    const samePage = this.numberAt(host, place) ?? this.numbers.get(place);

    const candidates = this.terms.search(piecesOf(path, query)).filter(({ page }) => page !== samePage);
    if (samePage !== undefined) candidates.push({ page: samePage, similarity: 1 });
    const isFile = FILE.test(path);
    let best: Candidate | undefined;
    let second: Candidate | undefined;
    for (const found of candidates) {
      const page = this.pages[found.page] as Page;
      const factor = shapeFactor(path, isFile, page);
      const similarity = page.place === place ? 1 : Math.min(factor * found.similarity, MOST_FOR_OTHER_PATH);
      const candidate = { page, similarity, isOnHost: page.host === host };
      if (isAhead(candidate, best)) [best, second] = [candidate, best];
      else if (isAhead(candidate, second)) second = candidate;
    }
    return best && { ...listed(best.page), score: scoreOf(best, second), runnerUp: second && listed(second.page) };
  }
}

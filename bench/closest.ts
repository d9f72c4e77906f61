// CLOSEST beside MiniSearch, indexing included: `tsx bench/closest.ts` for speed, and `tsx bench/closest.ts MAP...` for
// accuracy. A map is a JSON file with `pages`, the new site's addresses, and `pairs` of an old address and its new one.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import MiniSearch from "minisearch";
import { DEFAULT_MIN_SCORE, PageIndex, pathOf, read } from "../src/core";
import { seededRandom } from "../test/fuzz/random";
import { printTable } from "./timing";

interface RedirectMap {
  pages: string[];
  pairs: [old: string, moved: string][];
}

type Matcher = (map: RedirectMap) => (string | undefined)[];

/** Short work is repeated more, so that the best round has compiled code. */
const roundsFor = (pages: number): number => (pages > 10_000 ? 2 : 15);

function closest(minScore: number): Matcher {
  return ({ pages, pairs }) => {
    const index = new PageIndex(pages);
    return pairs.map(([old]) => {
      const found = index.find(read(old));
      return found && found.score >= minScore ? found.entry : undefined;
    });
  };
}

/** It is given the paths alone, since words that every address has would only slow it. */
const miniSearch: Matcher = ({ pages, pairs }) => {
  const index = new MiniSearch({ fields: ["path"] });
  index.addAll(pages.map((page, id) => ({ id, path: pathOf(read(page)) })));
  return pairs.map(([old]) => pages[index.search(pathOf(read(old)))[0]?.id]);
};

function countRight(answers: (string | undefined)[], { pairs }: RedirectMap): number {
  return pairs.filter(([, moved], row) => answers[row] === moved).length;
}

/** Few words are common and most are rare. A page moves to another folder and loses a word. */
function madeMap(size: number, moves: number): RedirectMap {
  const random = seededRandom(size);
  const spelling = (): string =>
    Array.from({ length: 3 + random.below(7) }, () => random.pick([..."aabcdeeefghiiklmnnooprrssttuvw"])).join("");
  const vocabulary = Array.from({ length: Math.round(50 * Math.sqrt(size)) }, spelling);
  const word = (): string => vocabulary[random.below(1 + random.below(1 + random.below(vocabulary.length)))]!;
  const sections = Array.from({ length: 12 }, word);
  const topics = Array.from({ length: Math.round(Math.sqrt(size)) }, word);
  const pageAt = (words: string[]): string =>
    `https://example.com/${random.pick(sections)}/${random.pick(topics)}/${words.join("-")}/`;

  const names = Array.from({ length: size }, () => Array.from({ length: 3 + random.below(4) }, word));
  const pages = names.map(pageAt);
  return { pages, pairs: names.slice(0, moves).map((words, row) => [pageAt(words.slice(1)), pages[row]!]) };
}

function cpuMilliseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1_000;
}

function speedRow(size: number, moves: number): (string | number)[] {
  const map = madeMap(size, moves);
  let [ours, theirs] = [Infinity, Infinity];
  for (let round = 0; round < roundsFor(size); round++) {
    ours = Math.min(
      ours,
      cpuMilliseconds(() => closest(0)(map)),
    );
    theirs = Math.min(
      theirs,
      cpuMilliseconds(() => miniSearch(map)),
    );
  }
  return [size, moves, ours.toFixed(0), theirs.toFixed(0), (theirs / ours).toFixed(1)];
}

function accuracyRow(file: string): (string | number)[] {
  const map: RedirectMap = JSON.parse(readFileSync(file, "utf8"));
  const byDefault = closest(DEFAULT_MIN_SCORE)(map);
  return [
    basename(file, ".json"),
    map.pages.length,
    map.pairs.length,
    countRight(closest(0)(map), map),
    countRight(miniSearch(map), map),
    `${countRight(byDefault, map)} of ${byDefault.filter(Boolean).length}`,
  ];
}

const files = process.argv.slice(2);
if (files.length > 0) {
  const header = ["Map", "Pages", "Moves", "Right at 0", "MiniSearch", "Right by default"];
  printTable(header, files.map(accuracyRow));
} else {
  const header = ["Pages", "Addresses", "CLOSEST, ms", "MiniSearch, ms", "Times as fast"];
  printTable(header, [speedRow(1_000, 100), speedRow(1_000, 1_000), speedRow(50_000, 100), speedRow(50_000, 1_000)]);
}

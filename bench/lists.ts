import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { seededRandom, type Random } from "../test/fuzz/random";

export interface List {
  name: string;
  cells: string[];
  isTagged?: boolean;
}

const SYLLABLES = "ba co den el fo gra hi jo ka lum mar nor o pa qui ro sta tec ur vi wes zan".split(" ");
const ENDINGS = "com com com com com com org org net edu de co.uk io fr com.au nl co.jp ca com.br app".split(" ");
const PLAIN_SOURCES = ["google", "newsletter", "facebook", "linkedin", "partner%20site"];
const ENCODED_SOURCES = [
  "spring news",
  "Partner | Q1 (EU)",
  "café crème",
  "https://example.com/a?b=1",
  "ニュースレター",
]
  .map(encodeURIComponent)
  .concat("weekly+digest+2026");
const NOT_URLS = ["", "n/a", "(not set)", "-", "see website", "report.pdf", "jane@example.com"];

function word(random: Random): string {
  return Array.from({ length: 2 + random.below(3) }, () => random.pick(SYLLABLES)).join("");
}

function host(random: Random): string {
  return `${random.pick(["www.", "www.", "www.", "", "", "shop.", "blog."])}${word(random)}.${random.pick(ENDINGS)}`;
}

function path(random: Random, depth: number): string {
  return Array.from({ length: random.below(depth + 1) }, () => `/${word(random)}`).join("");
}

function crawled(random: Random): string {
  const query = random.below(5) === 0 ? `?id=${random.below(1e6)}&page=${random.below(20)}` : "";
  return `https://${host(random)}${path(random, 4)}${random.pick(["/", "/", ".html"]).replace(/^\./, "/index.")}${query}`;
}

/** As from a mail campaign or a shop: a title in the path, and a token of 100 to 300 characters. */
function long(random: Random): string {
  const title = Array.from({ length: 4 + random.below(6) }, () => word(random)).join("-");
  const token = Array.from({ length: 17 + random.below(34) }, () => random.below(2 ** 31).toString(36)).join("");
  return `https://${host(random)}${path(random, 3)}/${title}?ref=${word(random)}&token=${token}`;
}

function typed(random: Random): string {
  if (random.below(25) === 0) return random.pick(NOT_URLS);
  const link = `${random.pick(["", "", "", "http://", "https://"])}${host(random)}${path(random, 1)}`;
  const slip = random.below(40);
  return slip === 0 ? `${link} ` : slip === 1 ? `"${link}"` : slip < 6 ? link.toUpperCase() : link;
}

/** The list with campaign tags on each link, the one that PARAM asks for at no fixed place. */
function tagged(cells: string[], sources: string[]): string[] {
  const random = seededRandom(3);
  const tag = (cell: string): string => {
    const tags = [`utm_medium=${word(random)}`, `utm_campaign=${word(random)}+${word(random)}`];
    if (random.below(2) === 0) tags.push(`gclid=${word(random)}${random.below(1e9)}`);
    tags.splice(random.below(tags.length + 1), 0, `utm_source=${random.pick(sources)}`);
    const [page = ""] = cell.trim().split("#");
    return `${page}${page.includes("?") ? "&" : "?"}${tags.join("&")}`;
  };
  return cells.map(tag);
}

/** Any list made fit for PARAM, with about half of the values that it asks for encoded. */
export function withTags(list: List): List {
  return list.isTagged ? list : { ...list, cells: tagged(list.cells, [...PLAIN_SOURCES, ...ENCODED_SOURCES]) };
}

export function ownLists(rows: number): List[] {
  const made = (name: string, make: (random: Random) => string, seed: number): List => {
    const random = seededRandom(seed);
    return { name, cells: Array.from({ length: rows }, () => make(random)) };
  };
  const campaign = (name: string, sources: string[], seed: number): List => ({
    name,
    cells: tagged(made(name, crawled, seed).cells, sources),
    isTagged: true,
  });
  return [
    made("crawl", crawled, 1),
    made("typed", typed, 2),
    campaign("campaign", PLAIN_SOURCES, 4),
    campaign("encoded", ENCODED_SOURCES, 5),
    made("long", long, 6),
  ];
}

/** A file with one cell a line, repeated up to `rows` so that a short one can be timed. */
export function listFromFile(file: string, rows: number): List {
  const lines = readFileSync(file, "utf8").replace(/\n$/, "").split("\n");
  const cells = Array.from({ length: Math.max(rows, lines.length) }, (_, row) => lines[row % lines.length]!);
  return { name: basename(file, ".txt"), cells };
}

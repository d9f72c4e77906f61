// Times range calls of the production bundle beside the best alternatives.
// Usage: npm run bench -- [--only HOST,DOMAIN] [LIST.txt ...]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";
import type { Browser } from "playwright-core";
import { bareScript } from "../test/functions/bare-script";
import { listFromFile, ownLists, withTags, type List } from "./lists";
import { geometricMean, inBrowser, median, printTable, withCpuClock, type TimedPage } from "./timing";

const ROWS = 50_000;
const WARM_UP_RUNS = 2;
const TIMED_RUNS = 9;

const CONTESTS = [
  {
    id: "PARTS",
    args: [[["scheme,host,subdomain,domain,suffix,port,path,query,fragment"]]],
    peer: "new URL with tldts",
  },
  { id: "PARAM", args: [[["utm_source"]]], peer: "fast-querystring", needsTags: true },
  { id: "DOMAIN", args: [], peer: "tldts.getDomain" },
  { id: "HOST", args: [], peer: "tldts.getHostname" },
  { id: "CLEAN", args: [], peer: "new URL with searchParams" },
  { id: "SETPARAM", args: [[["utm_source"]], [["spring news"]]], peer: "new URL with searchParams" },
  { id: "KEY", args: [], peer: "normalize-url" },
];

/** Each run parses its range anew, as Excel's calls arrive, so no side meets a string that it has seen. */
const STEPS = `
  globalThis.prepare = () => {
    globalThis.range = JSON.parse(rangeJson);
    gc();
  };
  globalThis.perform = () => {
    if (run(range).length !== range.length) throw new Error("A side gave the wrong number of rows");
  };`;

async function openSide(browser: Browser, script: string): Promise<TimedPage> {
  const page = await browser.newPage();
  await page.addScriptTag({ content: script + STEPS });
  return withCpuClock(page);
}

function peerScript(id: string): string {
  const entry = join(__dirname, "peers", `${id.toLowerCase()}.ts`);
  const bundle = buildSync({ entryPoints: [entry], bundle: true, minify: true, globalName: "peer", write: false });
  return `${bundle.outputFiles[0]!.text}; { const { row } = peer; globalThis.run = (range) => range.map((cells) => row(cells[0])); }`;
}

/** Nanoseconds a row for each side. They take turns, so that a busy moment falls on both. */
async function race(sides: TimedPage[], { cells }: List): Promise<number[]> {
  const rangeJson = JSON.stringify(cells.map((cell) => [cell]));
  for (const { page } of sides)
    await page.evaluate((json) => void Object.assign(globalThis, { rangeJson: json }), rangeJson);
  const times = sides.map((): number[] => []);
  for (let run = 0; run < WARM_UP_RUNS + TIMED_RUNS; run++) {
    for (const [index, { page, time }] of sides.entries()) {
      await page.evaluate("prepare()");
      times[index]!.push(await time("perform()"));
    }
  }
  return times.map((runs) => (median(runs.slice(WARM_UP_RUNS)) * 1e6) / cells.length);
}

const { values, positionals } = parseArgs({ options: { only: { type: "string" } }, allowPositionals: true });
const lists = [...ownLists(ROWS), ...positionals.map((file) => listFromFile(file, ROWS))];

void inBrowser(async (browser) => {
  // All our functions share one page, as they do in Excel. Each peer has a page to itself.
  const ours = await openSide(browser, bareScript());
  const rows: string[][] = [];
  for (const { id, args, peer, needsTags } of CONTESTS) {
    if (values.only && !values.only.split(",").includes(id)) continue;
    await ours.page.evaluate(
      `{ const args = ${JSON.stringify(args)}; globalThis.run = (range) => registered.${id}(range, ...args); } 0`,
    );
    const theirs = await openSide(browser, peerScript(id));
    const results: number[][] = [];
    for (const list of lists) {
      results.push(await race([ours, theirs], needsTags ? withTags(list) : list));
    }
    await theirs.page.close();
    const ratio = geometricMean(results.map(([our, their]) => their! / our!));
    rows.push([id, peer, `${ratio.toFixed(2)}x`, ...results.map((pair) => pair.map(Math.round).join(" / "))]);
  }
  console.log("Nanoseconds of CPU time a row, ours / the peer's:\n");
  printTable(["Function", "Peer", "Times faster", ...lists.map(({ name }) => name)], rows);
});

// Times every function through each way that Excel calls it, then on the worst cells and the longest pattern lists.
// Usage: npm run bench:calls -- [--only HOST,DOMAIN] [--bare] [LIST.txt]
import { parseArgs } from "node:util";
import type { Page } from "playwright-core";
import { EXAMPLES } from "../src/reference/examples";
import { loadBareAddIn } from "../test/functions/bare-add-in";
import { bareScript } from "../test/functions/bare-script";
import { HOSTILE_ARGUMENTS, HOSTILE_CELLS } from "../test/functions/hostile-cells";
import { openAddIn } from "../test/host/browser";
import { serveSite } from "../test/support/site";
import { listFromFile, ownLists } from "./lists";
import { inBrowser, median, printTable } from "./timing";

const ROWS = 100_000;
const RUNS = 5;

const { values, positionals } = parseArgs({
  options: { only: { type: "string" }, bare: { type: "boolean" } },
  allowPositionals: true,
});
// TARGET waits for the workbook, so its time is Excel's.
const ids = values.only?.split(",") ?? Object.keys(EXAMPLES).filter((id) => id !== "TARGET");
const own = ownLists(ROWS);
const cells = positionals[0]
  ? listFromFile(positionals[0], ROWS).cells
  : Array.from({ length: ROWS }, (_, row) => own[row % own.length]!.cells[row]!);

const OTHER_ARGUMENTS: Record<string, unknown[]> = {
  SEGMENT: [[[1]]],
  PARAM: [[["utm_source"]]],
  SETPARAM: [[["utm_source"]], [["spring news"]]],
  BESTMATCH: [[["example.com"], ["example.org/blog"], ["/shop"]]],
  CLOSEST: [[["/about"], ["/blog/first-post"], ["/shop/shoes"]]],
  RESOLVE: [[["../about"]]],
};

/** Runs in the page. Every call gets arguments parsed anew, as it does from Excel. */
const TIMERS = `
  globalThis.callsOf = (others, asOneRange) =>
    asOneRange ? [[cells.map((cell) => [cell]), ...others]] : cells.map((cell) => [[[cell]], ...others]);

  globalThis.timeOurs = (id, others, asOneRange) => {
    const calls = JSON.parse(JSON.stringify(callsOf(others, asOneRange)));
    gc();
    const start = performance.now();
    globalThis.results = calls.map((args) => registered[id](...args));
    return performance.now() - start;
  };

  globalThis.timeOnce = (id, cell, others) => {
    const args = JSON.parse(JSON.stringify([[[cell]], ...others]));
    const start = performance.now();
    registered[id](...args);
    return performance.now() - start;
  };

  // From Excel's message to the last result leaving office.js. The results stop here, so no host time is in it.
  globalThis.timeUnderOffice = async (id, calls) => {
    await new Promise((resolve) => setTimeout(resolve, 600)); // office.js sends results at most twice a second
    const messages = calls.map((args) => JSON.stringify([++globalThis.lastCall, id, args, null, 4]));
    let waiting = calls.length;
    gc();
    const start = performance.now();
    await new Promise((resolve, reject) => {
      window.sendToHost = async ({ json }) => {
        const sent = JSON.parse(json).Actions.find(({ Name }) => Name === "SetInvocationArrayResults");
        const answers = sent?.ArgumentInfo.Arguments[0] ?? [];
        if (answers.some(([, succeeded]) => !succeeded)) reject(new Error(id + " failed"));
        if ((waiting -= answers.length) === 0) resolve();
        return '{"Results":[]}';
      };
      raiseHostEvent(33, messages);
    });
    return performance.now() - start;
  };
  globalThis.lastCall = 0;`;

async function prepare(page: Page, script = ""): Promise<Page> {
  await page.addScriptTag({ content: `${script}; globalThis.cells = ${JSON.stringify(cells)}; ${TIMERS}` });
  return page;
}

async function medianOf(page: Page, timer: string, ...args: unknown[]): Promise<number> {
  const times = await page.evaluate<number[]>(
    `{ const args = ${JSON.stringify(args)}; Array.from({ length: ${RUNS} }, () => ${timer}(...args)) }`,
  );
  return median(times);
}

async function ourShare(page: Page): Promise<void> {
  await page.addScriptTag({ content: `globalThis.hostile = ${JSON.stringify(HOSTILE_CELLS)}` });
  const rows = [];
  for (const id of ids) {
    const others = OTHER_ARGUMENTS[id] ?? [];
    const inRange = await medianOf(page, "timeOurs", id, others, true);
    const singly = await medianOf(page, "timeOurs", id, others, false);
    const once = `timeOnce("${id}", cell, ${JSON.stringify(HOSTILE_ARGUMENTS[id] ?? [])})`;
    const times = await page.evaluate<number[]>(
      `hostile.map((cell) => [${once}, ${once}, ${once}].sort((a, b) => a - b)[1])`,
    );
    const worst = Math.max(...times);
    const cell = encodeURI(HOSTILE_CELLS[times.indexOf(worst)]!.slice(0, 24).toWellFormed()).slice(0, 32);
    const nanoseconds = [inRange, singly].map((time) => Math.round((time * 1e6) / cells.length));
    rows.push([id, ...nanoseconds, (singly / inRange).toFixed(1), worst.toFixed(1), cell]);
  }
  printTable(["Function", "In a range, ns", "Singly, ns", "Ratio", "Worst cell, ms", "That cell starts"], rows);
}

async function patternLists(page: Page): Promise<void> {
  const times = [];
  for (const count of [10, 10_000]) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      // Another list each run, so that indexing it is in the time.
      const patterns = own[0]!.cells
        .slice(run * count, (run + 1) * count)
        .map((url) => [url.split("/", 4).slice(2).join("/")]);
      runs.push(await page.evaluate<number>(`timeOurs("BESTMATCH", [${JSON.stringify(patterns)}], true)`));
    }
    times.push(median(runs));
  }
  const [few = 0, many = 0] = times;
  printTable(
    ["BESTMATCH, 10 patterns, ms", "10,000 patterns, ms", "Ratio"],
    [[few, many, many / few].map((figure) => figure.toFixed(1))],
  );
}

async function underOffice(page: Page): Promise<void> {
  const formulas = loadBareAddIn();
  const rows = [];
  for (const id of ids) {
    // Excel passes null for each omitted argument, and office.js adds one of its own after the last.
    const others = JSON.stringify(
      Array.from({ length: formulas[id]!.length - 1 }, (_, at) => OTHER_ARGUMENTS[id]?.[at] ?? null),
    );
    const row = [id];
    for (const calls of [`[[[[cells[0]]], ...${others}]]`, `callsOf(${others}, false)`, `callsOf(${others}, true)`]) {
      row.push((await page.evaluate<number>(`timeUnderOffice("${id}", ${calls})`)).toFixed(0));
    }
    rows.push(row);
  }
  printTable(["Under office.js", "One cell, ms", `${cells.length} calls, ms`, "One range, ms"], rows);
}

void inBrowser(async (browser) => {
  const bare = await prepare(await browser.newPage(), bareScript());
  await ourShare(bare);
  if (ids.includes("BESTMATCH")) await patternLists(bare);
  await bare.close();
  if (values.bare) return;

  const site = await serveSite();
  const { page, host } = await openAddIn(browser, site);
  await host.functionsReady;
  await underOffice(await prepare(page)).finally(site.close);
});

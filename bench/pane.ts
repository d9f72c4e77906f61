// Times the built pane in Chromium under office.js. Excel's time is not in it.
//   npm run bench:pane -- [--latency MS] [--runs N] [rows…] [modes…]
// The mode `baseline` sets the standard split beside the simplest add-in that does the same, by the best of N runs.

import { parseArgs } from "node:util";
import type { Browser, CDPSession } from "playwright-core";
import { openAddIn } from "../test/host/browser";
import type { RequestRecord } from "../test/host/host";
import { serveSite, type Site } from "../test/support/site";
import { Pane } from "../test/taskpane/pane";
import { ownLists } from "./lists";
import { baselineSplit } from "./pane-baseline";
import { liveHeap, profile } from "./pane-profile";
import { inBrowser, printTable } from "./timing";

const SIZES = [1000, 100_000, 1_048_575];
const BASELINE = "baseline";
const MB = 1e6;
const QUIET_MS = 500;
const PATIENCE_MS = 30_000;

type Lists = Record<"crawl" | "typed" | "campaign", string[]>;

interface Mode {
  cell(lists: Lists, row: number): string;
  /** What the user does before the part that is timed. */
  arrange?(pane: Pane): Promise<void>;
  start(pane: Pane): Promise<void>;
  finished(pane: Pane): Promise<void>;
}

/** Crawled links, with every tenth cell as someone typed it. */
const mixed: Mode["cell"] = ({ crawl, typed }, row) => (row % 10 === 9 ? typed : crawl)[row]!;

const SPLIT: Mode = {
  cell: mixed,
  start: (pane) => pane.press(/^(Split|Replace \d+ columns)$/),
  finished: (pane) => pane.control("status", "Result").waitFor(),
};

const MODES: Record<string, Mode> = {
  parts: SPLIT,
  columns: {
    ...SPLIT,
    cell: ({ campaign }, row) => campaign[row]!,
    async arrange(pane) {
      await pane.setMode("Parameters to columns");
      await pane.sees(/parameters found/);
    },
  },
  rows: {
    ...SPLIT,
    // One parameter at most, or a full sheet's rows would not fit on another.
    cell: (lists, row) => mixed(lists, row).replace(/&.*/, ""),
    arrange: (pane) => pane.setMode("Parameters to rows"),
  },
  replace: {
    ...SPLIT,
    async arrange(pane) {
      await SPLIT.start(pane);
      await SPLIT.finished(pane);
      await pane.press("Done");
      await pane.control("button", /^Replace/).waitFor();
    },
  },
  summary: {
    cell: mixed,
    start: (pane) => pane.openTab("Summary"),
    finished: (pane) => pane.sees(/distinct/),
  },
};

interface Setting {
  browser: Browser;
  site: Site;
  mode: Mode;
  cells: string[];
  /** Of each request, in milliseconds. */
  latency: number;
}

/** Each measurement gets a page of its own, since measuring one thing disturbs the others. */
async function inFreshPane<T>(
  { browser, site, mode, cells, latency }: Setting,
  measure: (pane: Pane, session: CDPSession) => Promise<T>,
): Promise<T> {
  const addIn = await openAddIn(browser, site, {
    seed: (book) => void (book.sheet().column(0).values = ["Link", ...cells.map((cell) => cell || undefined)]),
  });
  const pane = new Pane(addIn);
  pane.page.setDefaultTimeout((PATIENCE_MS + cells.length / 2) * (1 + latency / 100));
  await pane.control("group", "Preview").waitFor();
  await mode.arrange?.(pane);
  Object.assign(addIn.host, { requests: [], waits: 0, latency });
  try {
    return await measure(pane, await pane.page.context().newCDPSession(pane.page));
  } finally {
    await addIn.close();
  }
}

async function run(mode: Mode, pane: Pane): Promise<void> {
  await mode.start(pane);
  await mode.finished(pane);
}

function bytesMoved(requests: RequestRecord[]): number {
  return requests.reduce((sum, { bytes, responseBytes }) => sum + bytes + responseBytes, 0);
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function measureTime(setting: Setting) {
  return inFreshPane(setting, async (pane, session) => {
    let total = 0;
    const time = await profile(session, async () => (total = await timed(() => run(setting.mode, pane))));
    const { requests, waits } = pane.addIn.host;
    return { ...time, total, requests, waits };
  });
}

/** The most that the whole page holds while any request is out, which is when its chunks are alive. */
function measureHeap(setting: Setting): Promise<number> {
  return inFreshPane(setting, async (pane, session) => {
    let peak = 0;
    pane.addIn.host.beforeRequest = async () => void (peak = Math.max(peak, await liveHeap(session)));
    await run(setting.mode, pane);
    return peak;
  });
}

/** Presses Cancel once so many bytes have been moved, and times the end of the work and of the clean-up. */
function measureCancel(setting: Setting, afterBytes: number) {
  return inFreshPane(setting, async (pane) => {
    const { reached, release } = pane.hold(() => bytesMoved(pane.addIn.host.requests) >= afterBytes);
    await setting.mode.start(pane);
    await Promise.race([reached, setting.mode.finished(pane).catch(() => {})]);
    await pane.press("Cancel");
    const start = performance.now();
    release();
    await pane.sees(/Removing what was added|Cancelled|Count again/);
    const stopped = performance.now() - start;
    await pane.sees(/Cancelled|Count again/);
    return { stopped, restored: performance.now() - start };
  });
}

async function measure(setting: Setting): Promise<string[]> {
  const { total, ours, officeJs, longestPause, requests, waits } = await measureTime(setting);
  const host = requests.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  const moved = bytesMoved(requests);
  const { stopped, restored } = await measureCancel(setting, moved / 3);
  return [
    ...[total, ours, officeJs, host].map((milliseconds) => milliseconds.toFixed(0)),
    `${((100 * ours) / total).toFixed(0)}%`,
    String(requests.length),
    String(waits),
    (moved / MB).toFixed(1),
    (Math.max(...requests.map(({ bytes }) => bytes)) / MB).toFixed(2),
    ((await measureHeap(setting)) / MB).toFixed(1),
    ...[longestPause, stopped, restored].map((milliseconds) => milliseconds.toFixed(0)),
  ];
}

/** By the page's clock, from the click to the result, since polling for the result would add up to half a second. */
async function timeSplit(pane: Pane): Promise<number> {
  const clock = await pane.page.evaluateHandle(() => {
    const times = { start: 0, end: 0 };
    addEventListener("click", () => (times.start = performance.now()), { capture: true });
    new MutationObserver(() => {
      if (document.querySelector('[aria-label="Result"]')) times.end ||= performance.now();
    }).observe(document.body, { childList: true, subtree: true });
    return times;
  });
  await run(SPLIT, pane);
  return clock.evaluate(({ start, end }) => end - start);
}

/** The pane is closed first, so that only the baseline uses the page. */
async function timeBaseline({ page, addIn: { host } }: Pane): Promise<number> {
  host.setPaneVisible(false);
  for (let seen = -1; seen < host.requests.length; await page.waitForTimeout(QUIET_MS + host.latency)) {
    seen = host.requests.length;
  }
  Object.assign(host, { requests: [], waits: 0 });
  return timed(() => page.evaluate(baselineSplit));
}

/** Without the profiler, and taking turns, so that both meet the same machine. */
async function compare(setting: Setting, runs: number): Promise<string[]> {
  const fastest = { ours: { total: Infinity, waits: 0, moved: 0 }, baseline: { total: Infinity, waits: 0, moved: 0 } };
  for (let count = 0; count < runs; count++) {
    for (const side of ["ours", "baseline"] as const) {
      await inFreshPane(setting, async (pane) => {
        const total = await (side === "ours" ? timeSplit : timeBaseline)(pane);
        const { waits, requests } = pane.addIn.host;
        if (total < fastest[side].total) fastest[side] = { total, waits, moved: bytesMoved(requests) };
      });
    }
  }
  const { ours, baseline } = fastest;
  return [
    ...[ours, baseline].flatMap(({ total, waits, moved }) => [
      total.toFixed(0),
      String(waits),
      (moved / MB).toFixed(1),
    ]),
    (ours.total / baseline.total).toFixed(2),
  ];
}

void inBrowser(async (browser) => {
  const { values, positionals } = parseArgs({
    options: { latency: { type: "string", default: "0" }, runs: { type: "string", default: "3" } },
    allowPositionals: true,
  });
  const [latency, runs] = [Number(values.latency), Number(values.runs)];
  if (!(latency >= 0 && runs >= 1)) throw new Error("--latency takes milliseconds, and --runs a number from 1 up.");
  const allModes = [...Object.keys(MODES), BASELINE];
  const chosenSizes = positionals.map(Number).filter((size) => size > 0);
  const chosenModes = positionals.filter((word) => Number.isNaN(Number(word)));
  const unknown = chosenModes.find((name) => !allModes.includes(name));
  if (unknown) throw new Error(`No mode is called ${unknown}; there are ${allModes.join(", ")}.`);

  const site = await serveSite();
  const profiles: string[][] = [];
  const comparisons: string[][] = [];
  for (const size of chosenSizes.length > 0 ? chosenSizes : SIZES) {
    const lists = Object.fromEntries(ownLists(size).map(({ name, cells }) => [name, cells])) as Lists;
    for (const name of chosenModes.length > 0 ? chosenModes : allModes) {
      const mode = MODES[name] ?? SPLIT;
      const cells = Array.from({ length: size }, (_, row) => mode.cell(lists, row));
      const [setting, rows] = [{ browser, site, mode, cells, latency }, size.toLocaleString("en-US")];
      const row =
        name === BASELINE ? [rows, ...(await compare(setting, runs))] : [name, rows, ...(await measure(setting))];
      (name === BASELINE ? comparisons : profiles).push(row);
      console.error(row.join("  "));
    }
  }
  site.close();

  console.log(`Each request spends ${latency} ms on the network.\n`);
  if (profiles.length > 0) {
    printTable(
      [
        ...["Mode", "Rows", "Total ms", "Ours ms", "office.js ms", "Test host ms", "Our share"],
        ...["Requests", "Waits", "MB moved", "Largest request MB", "Peak heap MB"],
        ...["Longest pause ms", "Cancel stops ms", "Cancel restores ms"],
      ],
      profiles,
    );
    console.log("The rest of the total is the carrying of requests between the page and the test host.\n");
  }
  if (comparisons.length > 0) {
    const columns = ["Split", "Baseline"].flatMap((side) => [`${side} ms`, `${side} waits`, `${side} MB`]);
    printTable(["Rows", ...columns, "Split / baseline"], comparisons);
  }
});

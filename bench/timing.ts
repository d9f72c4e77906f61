import { cpus } from "node:os";
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "../test/support/browser";

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1]!;
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function printTable(header: string[], rows: (string | number)[][]): void {
  for (const row of [header, header.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}

export interface TimedPage {
  page: Page;
  /** Milliseconds of CPU time that a script takes on the page's thread. Unlike the clock's, it hardly grows on a busy machine. */
  time(script: string): Promise<number>;
}

export async function withCpuClock(page: Page): Promise<TimedPage> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const now = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime")!.value * 1_000;
  };
  const time = async (expression: string): Promise<number> => {
    const start = await now();
    const { exceptionDetails } = await session.send("Runtime.evaluate", { expression });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return (await now()) - start;
  };
  return { page, time };
}

/** Runs a benchmark in a browser whose pages can collect garbage, after saying what it runs on. */
export async function inBrowser(benchmark: (browser: Browser) => Promise<void>): Promise<void> {
  const browser = await launchBrowser(["--js-flags=--expose-gc"]);
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  try {
    await benchmark(browser);
  } finally {
    await browser.close();
  }
}

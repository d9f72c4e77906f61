import { cpus } from "node:os";
import type { Browser } from "playwright-core";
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

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { launchBrowser } from "../support/browser";
import { openPlayground, type Playground } from "../support/playground";
import { serveSite, type Site } from "../support/site";

const PATIENCE_MS = 20_000;

/** Waits for `read` to give a value, for what the page works out in its own time. */
export async function expectSoon(read: () => Promise<unknown>, expected: unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (JSON.stringify(await read()) !== JSON.stringify(expected) && Date.now() < deadline) await sleep(50);
  expect(await read()).toEqual(expected);
}

/** Opens the built playground for a file's tests, and fails any test during which the page had a problem. */
export function usePlayground(options?: BrowserContextOptions): Playground {
  const playground = {} as Playground;
  let site: Site;
  let browser: Browser;

  beforeAll(async () => {
    [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
    Object.assign(playground, await openPlayground(browser, `${site.origin}/playground.html`, options));
  });
  afterEach(() => expect(playground.problems.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser.close();
    site.close();
  });
  return playground;
}

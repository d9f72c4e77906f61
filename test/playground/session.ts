import type { Browser } from "playwright-core";
import { launchBrowser } from "../support/browser";
import { openPlayground, type Playground } from "../support/playground";
import { serveSite, type Site } from "../support/site";

/** Opens the built playground for a file's tests, and fails any test during which the page had a problem. */
export function usePlayground(): Playground {
  const playground = {} as Playground;
  let site: Site;
  let browser: Browser;

  beforeAll(async () => {
    [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
    Object.assign(playground, await openPlayground(browser, `${site.origin}/playground.html`));
  });
  afterEach(() => expect(playground.problems.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser.close();
    site.close();
  });
  return playground;
}

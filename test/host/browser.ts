import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import type { Site } from "../support/site";
import type { Book } from "./book";
import type { Message, Theme } from "./bridge";
import { bridgeSettings, Host } from "./host";
import { ENFORCE_REQUIREMENT_SETS, localCopyOf } from "./office-js";

export interface AddInOptions {
  /** Fills the workbook, and selects in it, before the page opens. */
  seed?: (book: Book, host: Host) => void;
  theme?: Theme | null;
  /** Such as `viewport`, `colorScheme` and `forcedColors`. */
  context?: BrowserContextOptions;
}

export interface AddIn {
  page: Page;
  host: Host;
  book: Book;
  /** What the page asked for, and was denied, besides its own files and office.js. */
  blockedRequests: string[];
  /** Fails if the page threw an error, or used something that the host does not model. */
  close(): Promise<void>;
}

function bridgeScript({ beliefs }: Book, theme: AddInOptions["theme"]): string {
  const entryPoints = [join(__dirname, "bridge.ts")];
  const bundle = buildSync({ entryPoints, bundle: true, write: false, globalName: "bridge" }).outputFiles[0]!.text;
  return `${bundle}
    const { external, raise } = bridge.createBridge(${JSON.stringify(bridgeSettings(beliefs, theme))}, (message) => sendToHost(message));
    Object.assign(window, { external, raiseHostEvent: raise });
    window.navigation?.addEventListener("navigate", ({ navigationType }) => navigationType === "reload" && reportReload());`;
}

/** Opens the built taskpane.html under office.js. The host and its workbook stay in Node, where tests can touch them. */
export async function openAddIn(browser: Browser, site: Site, options: AddInOptions = {}): Promise<AddIn> {
  const context = await browser.newContext({ viewport: { width: 320, height: 640 }, ...options.context });
  const page = await context.newPage();
  const host = new Host((...event) => {
    // An event that comes while the page is opening or closing is lost, as in Excel.
    page.evaluate(`window.raiseHostEvent?.(...${JSON.stringify(event)})`).catch(() => {});
  });
  options.seed?.(host.book, host);

  const blockedRequests: string[] = [];
  await context.route(
    (url) => url.origin !== site.origin,
    (route) => {
      const path = localCopyOf(route.request().url());
      if (!path) blockedRequests.push(route.request().url());
      return path ? route.fulfill({ path }) : route.abort();
    },
  );
  page.on("pageerror", (error) => host.problems.push(error));
  await page.exposeFunction("sendToHost", (message: Message) => host.handle(message));
  await page.exposeFunction("reportReload", () => host.pageReloadedItself());
  await page.addInitScript(bridgeScript(host.book, options.theme));
  await page.goto(`${site.origin}/taskpane.html`);
  await page.evaluate(ENFORCE_REQUIREMENT_SETS);

  async function close(): Promise<void> {
    await context.close();
    host.throwProblems();
  }
  return { page, host, book: host.book, blockedRequests, close };
}

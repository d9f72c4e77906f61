import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Locator, Page } from "playwright-core";
import type { Book } from "../host/book";
import { openAddIn, type AddIn, type AddInOptions } from "../host/browser";
import type { RequestRecord } from "../host/host";
import type { Seed, Sheet } from "../host/sheet";
import { launchBrowser } from "../support/browser";
import { serveSite, type Site } from "../support/site";

/** Longer than the pane lets the selection settle. */
const QUIET_MS = 300;

export const WITH_CLIPBOARD = { context: { permissions: ["clipboard-read", "clipboard-write"] } };

/** The built pane under office.js, with the things that a user does in it. */
export class Pane {
  readonly page: Page;
  readonly book: Book;

  constructor(readonly addIn: AddIn) {
    ({ page: this.page, book: this.book } = addIn);
    this.page.setDefaultTimeout(20_000);
  }

  get sheet(): Sheet {
    return this.book.sheet();
  }

  get lastSheet(): Sheet {
    return this.book.sheets.at(-1)!;
  }

  control(role: Parameters<Page["getByRole"]>[0], name: string | RegExp): Locator {
    return this.page.getByRole(role, { name, exact: true });
  }

  async press(button: string | RegExp): Promise<void> {
    await this.control("button", button).click();
  }

  async choose(list: string, label: string): Promise<void> {
    await this.control("combobox", list).selectOption({ label });
  }

  async openTab(name: string): Promise<void> {
    await this.control("tab", name).click();
  }

  async setMode(name: string): Promise<void> {
    await this.control("radio", name).check();
  }

  async openOptions(): Promise<void> {
    await this.press(/^Options/);
  }

  /** Waits until this text is on the tab in view. */
  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByRole("tabpanel").getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Presses the main button, and returns what the result says. */
  async split(button = "Split"): Promise<string> {
    await this.press(button);
    const result = this.control("status", "Result");
    const failure = this.page.getByRole("alert");
    await result.or(failure).first().waitFor({ timeout: 100_000 });
    if (!(await result.isVisible())) throw new Error(await failure.innerText());
    return result.innerText();
  }

  preview(): Promise<(string | null)[][]> {
    return this.control("group", "Preview")
      .locator("tr")
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));
  }

  async paste(text: string): Promise<void> {
    await this.control("textbox", "Paste one URL a line").fill(text);
  }

  /** Closes the pane and opens it again on the same workbook. */
  async reopen(): Promise<void> {
    await this.page.goto(this.page.url());
  }

  /** The focused control's name, or else its role or its tag. */
  focused(): Promise<string> {
    return this.page.evaluate(() => {
      const active = document.activeElement as HTMLElement;
      return active.ariaLabel ?? (active.matches("button") ? active.innerText : (active.role ?? active.tagName));
    });
  }

  /** Waits until the pane has stopped asking Excel anything. */
  async settled(): Promise<void> {
    const { host } = this.addIn;
    for (let sent = -1; sent !== host.requests.length; await sleep(QUIET_MS)) sent = host.requests.length;
  }

  /** Pastes from the clipboard into the list, which needs `WITH_CLIPBOARD`. */
  async pasteList(text: string): Promise<void> {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.control("textbox", "Paste one URL a line").press("ControlOrMeta+V");
  }

  /** Holds up some requests until `release`: by default, those that write cells. */
  hold(applies = ({ names }: RequestRecord) => names.has("Values")): { reached: Promise<void>; release(): void } {
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    const reached = new Promise<void>((resolve) => {
      this.addIn.host.beforeRequest = async (request) => {
        if (!applies(request)) return;
        resolve();
        await released;
      };
    });
    return { reached, release };
  }
}

/** Puts rows on the first sheet from A1, and selects. */
export function withRows(
  rows: Seed[][],
  selection = "A:A",
  prepare?: (sheet: Sheet, book: Book) => void,
): AddInOptions {
  return {
    seed(book) {
      book.sheet().set("A1", rows);
      prepare?.(book.sheet(), book);
      book.select(selection);
    },
  };
}

/** Gives a test file one browser. Each pane it opens is closed after its test, which fails if a request left the page. */
export function usePanes(): (options?: AddInOptions) => Promise<Pane> {
  let browser: Browser;
  let site: Site;
  const opened: AddIn[] = [];

  beforeAll(async () => {
    [browser, site] = await Promise.all([launchBrowser(), serveSite()]);
  });
  afterEach(async () => {
    for (const addIn of opened.splice(0)) {
      await addIn.close();
      expect(addIn.blockedRequests).toEqual([]);
    }
  });
  afterAll(async () => {
    await browser.close();
    site.close();
  });

  return async (options) => {
    const addIn = await openAddIn(browser, site, options);
    opened.push(addIn);
    return new Pane(addIn);
  };
}

/** Repeats assertions until they hold, for what the pane does in the background. */
export async function eventually(assert: () => unknown): Promise<void> {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      await assert();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

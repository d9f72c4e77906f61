import { DEFAULT_CHOICES } from "../../src/jobs/split";
import { sleep } from "../../src/workbook";
import type { Book } from "../host/book";
import type { Fate } from "../host/host";
import { ORDERS } from "../support/office";
import { eventually, usePanes, type Pane } from "../taskpane/pane";
import {
  ADDING,
  changeALink,
  columnsByHeader,
  insertOwnColumn,
  REPLACING,
  sortOrders,
  type Scenario,
} from "./scenarios";

// The sweeps of sweeps.slow.test.ts, by clicks on the production bundle.

const open = usePanes();
const MAIN_BUTTON = /^(Split|Replace \d+ columns?)$/;
const QUIET_MS = 200;
const SCENARIOS = Object.entries({ ...ADDING, ...REPLACING }).filter(([name]) =>
  ["parts next to the source", "parts in a table", "parameters to rows", "replacing in a range"].includes(name),
);

class Sweep {
  constructor(
    private readonly pane: Pane,
    private readonly scenario: Scenario,
  ) {}

  get book(): Book {
    return this.pane.addIn.host.book;
  }

  private async quiet(): Promise<void> {
    const { host } = this.pane.addIn;
    for (let seen = -1; seen !== host.requests.length; await sleep(QUIET_MS)) seen = host.requests.length;
  }

  /** Starts again on a new workbook, with the preview on show. */
  async prepare(before?: (book: Book) => void): Promise<void> {
    const sheet = this.pane.addIn.host.reset().sheet().set("A1", ORDERS);
    this.scenario.arrange?.(sheet);
    const look = async () => {
      this.book.select(sheet.value(0, 1) === "Link" ? "B2" : "C2");
      await eventually(() => expect(this.pane.addIn.host.requests.length).toBeGreaterThan(1));
      await this.quiet();
    };
    if (this.scenario.replaces) {
      await look();
      await this.run();
      changeALink(sheet);
    }
    before?.(this.book);
    this.pane.addIn.host.requests = [];
    await look();
  }

  /** Presses the button and clears away what it led to. Gives the message, if it was no result. */
  async run(
    at = -1,
    disturb?: () => Fate | void | Promise<void>,
  ): Promise<{ message?: string; requests: number; copy: number }> {
    const { pane } = this;
    const { host } = pane.addIn;
    host.requests = [];
    host.beforeRequest = ({ index }) => (index === at ? disturb?.() : undefined);
    await pane.press(MAIN_BUTTON);
    const [done, dismiss] = [pane.control("button", "Done"), pane.control("button", "Dismiss")];
    await done.or(dismiss).waitFor();
    host.beforeRequest = undefined;
    const requests = host.requests.findLastIndex(({ isWrite }) => isWrite) + 1;
    const copy = host.requests.find(({ names }) => names.has("CopyFrom"))?.index ?? requests;
    const message = (await done.isVisible()) ? undefined : await dismiss.locator("..").innerText();
    await done.or(dismiss).click();
    await this.quiet();
    return { message, requests, copy };
  }
}

describe.each(SCENARIOS)("%s", (_, scenario) => {
  let pane: Pane;
  let sweep: Sweep;

  beforeEach(async () => {
    pane = await open();
    const choices = JSON.stringify({ version: 1, ...DEFAULT_CHOICES, ...scenario.choices });
    await pane.page.evaluate((stored) => localStorage.setItem("url-tools.choices", stored), choices);
    await pane.page.reload();
    await pane.control("tab", "Split").waitFor();
    await pane.sees(/sample/i);
    sweep = new Sweep(pane, scenario);
  });

  async function expectAllOrNothing(disturb: () => Fate | void | Promise<void>, said: RegExp): Promise<void> {
    await sweep.prepare();
    const { copy } = await sweep.run();
    const finished = columnsByHeader(sweep.book);
    let stops = 0;
    for (let index = 0; index < copy; index++) {
      await sweep.prepare();
      const before = sweep.book.snapshot();
      const { message } = await sweep.run(index, disturb);
      if (message === undefined) expect([index, columnsByHeader(sweep.book)]).toEqual([index, finished]);
      else expect([index, message, sweep.book.snapshot()]).toEqual([index, expect.stringMatching(said), before]);
      stops += Number(message !== undefined);
    }
    expect(stops).toBeGreaterThan(3);
  }

  test("a failure at any request", () => expectAllOrNothing(() => "half", /could not finish/), 600_000);

  test("Cancel at any request", () => expectAllOrNothing(() => pane.press("Cancel"), /as it was/), 600_000);

  test.each<[string, (book: Book) => void]>([
    ["a sort", (book) => sortOrders(book.sheet())],
    ["an inserted column", (book) => insertOwnColumn(book.sheet(), 0)],
  ])(
    "%s between any two requests",
    async (_, disturb) => {
      await sweep.prepare();
      const { requests } = await sweep.run();
      disturb(sweep.book);
      const finished = [columnsByHeader(sweep.book)];
      await sweep.prepare(disturb);
      const untouched = columnsByHeader(sweep.book);
      await sweep.run();
      finished.push(columnsByHeader(sweep.book));
      for (let index = 0; index < requests; index++) {
        await sweep.prepare();
        const { message } = await sweep.run(index, () => disturb(sweep.book));
        const view = columnsByHeader(sweep.book);
        if (message === undefined) expect(finished.map((view) => [index, view])).toContainEqual([index, view]);
        else expect([index, message, view]).toEqual([index, expect.stringContaining("nothing was added"), untouched]);
      }
    },
    600_000,
  );
});

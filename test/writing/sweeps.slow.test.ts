import { listSource, type Source } from "../../src/source";
import type { Failure } from "../host/host";
import { book, failureOf, host, sheet, split, useOffice } from "../support/office";
import { prepare } from "./prepare";
import {
  ADDING,
  columnsByHeader,
  comparable,
  insertOwnColumn,
  PARTS,
  REPLACING,
  sortOrders,
  type Scenario,
} from "./scenarios";

useOffice();

const FAILURES: Failure[] = ["nothing", "half", "all"];
const ON_A_SHEET = Object.entries({ ...ADDING, ...REPLACING });
const ALL: [string, Scenario, Source | undefined][] = [
  ...ON_A_SHEET.map(([name, scenario]): [string, Scenario, undefined] => [name, scenario, undefined]),
  ["a pasted list", { choices: PARTS }, listSource("a.com\nb.org")],
];

/** Runs a scenario undisturbed. `safe` is how many of its requests come before the copying-over. */
async function rehearse(scenario: Scenario, source?: Source) {
  const result = await (await prepare(scenario, source))();
  const { length } = host.requests;
  const writes = host.requests.map(({ isWrite }) => isWrite);
  const safe = host.requests.find(({ names }) => names.has("CopyFrom"))?.index ?? length;
  await result.dismiss();
  expect(safe).toBeGreaterThan(4);
  return { length, safe, writes, finished: comparable(book) };
}

function at(index: number, disturb: () => Failure | void) {
  host.beforeRequest = (request) => (request.index === index ? disturb() : undefined);
}

describe.each(ALL)("%s", (_, scenario, source) => {
  test("a failure at any request leaves the workbook as it was, unless a read can be made good", async () => {
    const { safe, writes, finished } = await rehearse(scenario, source);
    const endings = new Set();
    for (let index = 0; index < safe; index++) {
      for (const failure of writes[index] ? FAILURES : FAILURES.slice(0, 1)) {
        const run = await prepare(scenario, source);
        const before = comparable(book);
        at(index, () => failure);
        const code = (await failureOf(run().then((result) => result.dismiss())))?.code;
        const expected = code ? { code: "failed", book: before } : { book: finished };
        expect({ index, failure, code, book: comparable(book) }).toEqual({ index, failure, ...expected });
        endings.add(code);
      }
    }
    expect(endings).toContain("failed");
  });

  test("Cancel at any request leaves the workbook as it was", async () => {
    const { length, safe, finished } = await rehearse(scenario, source);
    for (let index = 0; index < length; index++) {
      const run = await prepare(scenario, source);
      const expected = index < safe ? { code: "cancelled", book: comparable(book) } : { book: finished };
      const controller = new AbortController();
      at(index, () => controller.abort());
      const error = await failureOf(run({ signal: controller.signal }).then((result) => result.dismiss()));
      expect({ index, code: error?.code, book: comparable(book) }).toEqual({ index, ...expected });
    }
  });
});

/**
 * Something happens on the sheet between two requests. The split then either leaves no trace, or ends as if it had
 * happened just before or just after.
 */
async function expectUnharmedBy(scenario: Scenario, disturb: () => void) {
  const { length } = await rehearse(scenario);
  disturb();
  const finished = [columnsByHeader(book)];
  await prepare(scenario);
  disturb();
  const untouched = columnsByHeader(book);
  book.select(`${sheet.value(0, 1) === "Link" ? "B" : "C"}2`);
  await split(scenario.choices);
  finished.push(columnsByHeader(book));

  const endings = new Set();
  for (let index = 0; index < length; index++) {
    const run = await prepare(scenario);
    at(index, disturb);
    const code = (await failureOf(run()))?.code;
    const view = columnsByHeader(book);
    endings.add(code);
    if (code) expect({ index, code, view }).toEqual({ index, code: "changed", view: untouched });
    else expect(finished.map((view) => ({ index, view }))).toContainEqual({ index, view });
  }
  return endings;
}

describe.each(ON_A_SHEET)("%s", (_, scenario) => {
  test("a sort between any two requests puts no result on the wrong row", async () => {
    expect(await expectUnharmedBy(scenario, () => sortOrders(sheet))).toEqual(new Set([undefined, "changed"]));
  });

  // Left of everything, where the results are to go, and in their midst.
  test.each([0, 3, 4])("a column inserted at %i between any two requests is left intact", async (position) => {
    expect(await expectUnharmedBy(scenario, () => insertOwnColumn(sheet, position))).toContain(undefined);
  });
});

describe.each(Object.entries(REPLACING))("%s", (_, scenario) => {
  test("a failure from the copying-over on loses nothing, and says what is left", async () => {
    const { length, safe, finished } = await rehearse(scenario);
    const results = sheet.values("D2:D5");
    for (let index = safe; index < length; index++) {
      for (const failure of FAILURES) {
        const run = await prepare(scenario);
        const data = sheet.values("A1:C5");
        at(index, () => failure);
        const error = await failureOf(run().then((result) => result.dismiss()));
        if (!error) expect([index > safe, comparable(book)]).toEqual([true, finished]);
        else expect(error).toMatchObject({ code: "left-behind", message: expect.stringMatching(/column F/) });
        expect(sheet.values(index === safe ? "F2:F5" : "D2:D5")).toEqual(results);
        expect(sheet.values("A1:C5")).toEqual(data);
      }
    }
  });

  test("a filter set between any two requests spoils no column unnoticed", async () => {
    const { length } = await rehearse(scenario);
    const results = sheet.values("D2:D5");
    for (let index = 0; index < length; index++) {
      const run = await prepare(scenario);
      const old = sheet.values("D2:D5");
      at(index, () => sheet.filter([3], sheet.tables[0]));
      const { code } = (await failureOf(run())) ?? {};
      const [address, expected] = code === "left-behind" ? ["F2:F5", results] : ["D2:D5", code ? old : results];
      expect({ index, cells: sheet.values(address) }).toEqual({ index, cells: expected });
    }
  });

  test("what is typed in the old column before the last check is not lost", async () => {
    const { safe } = await rehearse(scenario);
    const lastCheck = host.requests[safe - 1]!.wait;
    for (const { index } of host.requests.filter(({ wait }) => wait < lastCheck)) {
      const run = await prepare(scenario);
      at(index, () => void sheet.set("D3", [["mine"]]));
      await failureOf(run());
      expect([index, sheet.value(2, 3)]).toEqual([index, "mine"]);
    }
  });
});

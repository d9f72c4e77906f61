import { DEFAULT_CHOICES, runSplit, type SplitChoices } from "../../src/jobs/split";
import { detectSource, listSource, type Source } from "../../src/source";
import type { JobOptions } from "../../src/workbook";
import type { Failure } from "../host/host";
import { book, column, failureOf, host, ORDERS, seed, sheet, split, useOffice, workbook } from "../support/office";

useOffice();

interface Scenario {
  choices: Partial<SplitChoices>;
  arrange?: () => unknown;
  source?: Source;
}

const PARTS = { parts: ["host", "port"] };
const FAILURES: Failure[] = ["nothing", "half", "all"];
/** Only for requests that do one of these does it matter how far they got. */
const CHANGES = ["Add", "Insert", "Values", "Formulas", "Resize", "ColumnWidth"];
const inTable = () => sheet.addTable("A1:C5");
const inTheWay = () => sheet.set("E3", [["note"]]);

async function withEarlierSplit() {
  await (await split({ parts: ["host"] })).dismiss();
  sheet.set("D2", column("old", "old", "old", "old"));
}

const ADDING: Record<string, Scenario> = {
  "parts after the data": { choices: PARTS, arrange: () => sheet.set("H1", [["far"]]) },
  "parts with something in the way": { choices: PARTS, arrange: inTheWay },
  "parts next to the source": { choices: { ...PARTS, destination: "beside" } },
  "parts in a table": { choices: PARTS, arrange: () => [inTable(), sheet.set("H1", [["far"]])] },
  "parts in a table with something in the way": { choices: PARTS, arrange: () => [inTable(), inTheWay()] },
  "parts inside a table": { choices: { ...PARTS, destination: "beside" }, arrange: inTable },
  "parts on a new sheet": { choices: { ...PARTS, destination: "sheet" } },
  formulas: { choices: { ...PARTS, formulas: true } },
  "parameters to columns": { choices: { mode: "columns", parameters: [{ name: "id", type: "date" }] } },
  "parameters to rows": { choices: { mode: "rows" } },
};
const REPLACING: Record<string, Scenario> = {
  "replacing in a range": { choices: PARTS, arrange: withEarlierSplit },
  "replacing in a table": { choices: PARTS, arrange: () => (inTable(), withEarlierSplit()) },
};
const ON_A_SHEET = Object.entries({ ...ADDING, ...REPLACING });
const ALL = [
  ...ON_A_SHEET,
  ["a pasted list", { choices: PARTS, source: listSource("a.com\nb.org") }] as [string, Scenario],
];

/** Sets a scenario up, and returns the way to run it. */
async function prepare({ choices, arrange, source }: Scenario) {
  seed(ORDERS, "B2");
  await arrange?.();
  const shown = source ?? (await detectSource(workbook));
  host.requests = [];
  return (options?: JobOptions) => runSplit(workbook, shown, { ...DEFAULT_CHOICES, ...choices }, options);
}

/** Runs a scenario undisturbed. `safe` is how many of its requests come before the copying-over. */
async function rehearse(scenario: Scenario) {
  const result = await (await prepare(scenario))();
  const { length } = host.requests;
  const changes = host.requests.map(({ names }) => CHANGES.some((name) => names.has(name)));
  const safe = host.requests.find(({ names }) => names.has("CopyFrom"))?.index ?? length;
  await result.dismiss();
  expect(safe).toBeGreaterThan(8);
  return { length, safe, changes, finished: book.snapshot() };
}

function at(index: number, disturb: () => Failure | void) {
  host.beforeRequest = (request) => (request.index === index ? disturb() : undefined);
}

describe.each(ALL)("%s", (_, scenario) => {
  test("a failure at any request leaves the workbook as it was", async () => {
    const { safe, changes } = await rehearse(scenario);
    for (let index = 0; index < safe; index++) {
      for (const failure of changes[index] ? FAILURES : FAILURES.slice(0, 1)) {
        const run = await prepare(scenario);
        const before = book.snapshot();
        at(index, () => failure);
        const code = (await failureOf(run()))?.code;
        expect({ index, failure, code, book: book.snapshot() }).toEqual({
          index,
          failure,
          code: "failed",
          book: before,
        });
      }
    }
  });

  test("Cancel at any request leaves the workbook as it was", async () => {
    const { length, safe, finished } = await rehearse(scenario);
    for (let index = 0; index < length; index++) {
      const run = await prepare(scenario);
      const expected = index < safe ? { code: "cancelled", book: book.snapshot() } : { book: finished };
      const controller = new AbortController();
      at(index, () => controller.abort());
      const error = await failureOf(run({ signal: controller.signal }).then((result) => result.dismiss()));
      expect({ index, code: error?.code, book: book.snapshot() }).toEqual({ index, ...expected });
    }
  });
});

/**
 * Something happens on the sheet between two requests. The split then either leaves no trace, or ends as if it had
 * happened just before or just after.
 */
async function expectUnharmedBy(scenario: Scenario, disturb: () => void, view: () => unknown) {
  const { length } = await rehearse(scenario);
  disturb();
  const finished = [view()];
  await prepare(scenario);
  disturb();
  const untouched = view();
  book.select(`${sheet.value(0, 1) === "Link" ? "B" : "C"}2`);
  await split(scenario.choices);
  finished.push(view());

  const endings = new Set();
  for (let index = 0; index < length; index++) {
    const run = await prepare(scenario);
    at(index, disturb);
    const code = (await failureOf(run()))?.code;
    endings.add(code);
    if (code) expect({ index, code, view: view() }).toEqual({ index, code: "changed", view: untouched });
    else expect(finished.map((view) => ({ index, view }))).toContainEqual({ index, view: view() });
  }
  return endings;
}

/** Each sheet's columns that hold anything, in any order, with references as the header they point to. */
function columnsByHeader() {
  return book.sheets.map((each) => {
    const rows = each.formulas();
    const pointed = (cell: unknown) =>
      String(cell).replace(/\(\$?([A-Z])/, (_, letter) => `(${rows[0]![letter.charCodeAt(0) - 65]}`);
    const columns = rows[0]!.map((_, index) => rows.map((row) => pointed(row[index])).join("|"));
    return columns.filter((text) => /[^|]/.test(text)).sort();
  });
}

describe.each(ON_A_SHEET)("%s", (_, scenario) => {
  test("a sort between any two requests puts no result on the wrong row", async () => {
    // As in Excel, the sort takes in all of the data and every column that adjoins it.
    const sort = () => {
      const headers = [...sheet.values()[0]!, ""];
      const width = headers.indexOf("", headers.indexOf("Total"));
      sheet.reverseRows(`A2:${String.fromCharCode(64 + width)}5`);
    };
    const endings = await expectUnharmedBy(scenario, sort, columnsByHeader);
    expect(endings).toEqual(new Set([undefined, "changed"]));
  });

  // Left of everything, where the results are to go, and in their midst.
  test.each([0, 3, 4])("a column inserted at %i between any two requests is left intact", async (position) => {
    const insert = () => {
      sheet.insertColumns(position);
      sheet.column(position).formats = [];
      sheet.set(`${"ABCDE"[position]}1`, column("Mine", 1, 2, 3, 4));
    };
    expect(await expectUnharmedBy(scenario, insert, columnsByHeader)).toContain(undefined);
  });
});

describe.each(Object.entries(REPLACING))("%s", (_, scenario) => {
  test("a failure from the copying-over on loses nothing, and says what is left", async () => {
    const { length, safe } = await rehearse(scenario);
    const results = sheet.values("D2:D5");
    for (let index = safe; index < length; index++) {
      for (const failure of FAILURES) {
        const run = await prepare(scenario);
        const data = sheet.values("A1:C5");
        at(index, () => failure);
        const error = await failureOf(run());
        expect(error).toMatchObject({ code: "left-behind", message: expect.stringMatching(/column F/) });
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
});

describe("Undo", () => {
  test.each(Object.entries(ADDING))("takes back %s", async (_, scenario) => {
    const run = await prepare(scenario);
    const before = book.snapshot();
    await (
      await run()
    ).undo!();
    expect(book.snapshot()).toEqual(before);
  });

  test("still works after a sort, and around a column that the user inserted", async () => {
    seed(ORDERS, "B2");
    inTable();
    const result = await split(PARTS);
    sheet.reverseRows("A2:E5");
    sheet.insertColumns(4);
    sheet.set("E1", column("Mine", "x"));
    await result.undo!();
    expect(sheet.values()[0]).toEqual(["Order", "Link", "Total", "Mine"]);
    expect(sheet.tables[0]!.area.columnCount).toBe(4);
  });

  test.each<[string, Partial<SplitChoices>, () => unknown, string]>([
    ["an edited column", PARTS, () => sheet.set("D3", [["mine"]]), "column D"],
    [
      "an inserted column with a note below",
      { ...PARTS, destination: "beside" },
      () => sheet.set("D9", [["mine"]]),
      "column C",
    ],
    [
      "a sheet with a note",
      { ...PARTS, destination: "sheet" },
      () => book.sheets[1]!.set("F2", [["mine"]]),
      "“URL parts”",
    ],
    ["an edited sheet", { mode: "rows" }, () => book.sheets[1]!.set("A2", [["mine"]]), "“URL parameters”"],
  ])("leaves %s, and says so", async (_, choices, edit, where) => {
    seed(ORDERS, "B2");
    const result = await split(choices);
    edit();
    expect(await failureOf(result.undo!())).toMatchObject({
      code: "left-behind",
      message: expect.stringContaining(where),
    });
    expect(book.sheets.flatMap((each) => each.values().flat())).toContain("mine");
  });

  test("leaves a sheet on which the user has made a chart", async () => {
    seed(ORDERS, "B2");
    const result = await split({ mode: "rows" });
    book.sheets[1]!.charts++;
    expect([(await failureOf(result.undo!()))?.code, book.sheets.length]).toEqual(["left-behind", 2]);
  });

  test("skips a column that the user deleted", async () => {
    seed(ORDERS, "B2");
    const result = await split(PARTS);
    sheet.deleteColumn(3);
    await result.undo!();
    expect(sheet.values()[0]).toEqual(ORDERS[0]);
  });

  test("can be tried again after a cell was being edited", async () => {
    seed(ORDERS, "B2");
    const result = await split(PARTS);
    book.editing = true;
    expect(await failureOf(result.undo!())).toMatchObject({ code: "editing" });
    book.editing = false;
    await result.undo!();
    expect(sheet.values()[0]).toEqual(ORDERS[0]);
  });
});

describe("during a run", () => {
  /** Acts just before the request that writes results for the nth time; the first two write samples and headers. */
  function beforeResults(nth: number, act: () => Failure | void) {
    let writes = 0;
    host.beforeRequest = ({ names }) => (names.has("Values") && ++writes === nth + 2 ? act() : undefined);
  }
  const seedLong = () =>
    seed(column("Link", ...Array.from({ length: 240 }, (_, row) => `a.com/${row}${"x".repeat(30_000)}`)));

  test("a sort between two chunks is cleaned up, though it moved what we wrote", async () => {
    seedLong();
    beforeResults(2, () => sheet.reverseRows("A2:C241"));
    expect(await failureOf(split({ parts: ["host", "path"] }))).toMatchObject({ code: "changed" });
    expect(sheet.values()[0]).toEqual(["Link"]);
  });

  test("a failure in a later chunk is cleaned up", async () => {
    seedLong();
    beforeResults(2, () => "half");
    expect(await failureOf(split({ parts: ["host", "path"] }))).toMatchObject({ code: "failed" });
    expect(sheet.values()[0]).toEqual(["Link"]);
  });

  test("a sort of identical captions is noticed", async () => {
    seed(column("Link", ...["a.com", "b.org"].map((host) => ({ value: "Open", link: `https://${host}` }))));
    beforeResults(1, () => sheet.reverseRows("A2:A3"));
    expect(await failureOf(split(PARTS))).toMatchObject({ code: "changed" });
  });

  test.each<[string, () => void]>([
    ["an edit of the source", () => void sheet.set("B3", [["c.net"]])],
    ["a filter", () => sheet.filter([3])],
    ["a deleted row", () => sheet.shiftRows(2, -1)],
    ["an inserted row", () => sheet.shiftRows(2, 1)],
  ])("%s stops it, and it cleans up", async (_, disturb) => {
    seed(ORDERS, "B2");
    beforeResults(1, disturb);
    expect(await failureOf(split(PARTS))).toMatchObject({ code: "changed" });
    expect(sheet.values()[0]).toEqual(ORDERS[0]);
  });

  test("rows that Excel skips without any filter are noticed", async () => {
    seed(ORDERS, "B2");
    book.beliefs.writesSkip = "hidden-rows";
    sheet.hiddenRows.add(2);
    expect(await failureOf(split(PARTS))).toMatchObject({ code: "needs-new-sheet" });
    expect(sheet.values()[0]).toEqual(ORDERS[0]);
  });

  test("what the user types in a new column is not lost", async () => {
    seed(ORDERS, "B2");
    beforeResults(1, () => void sheet.set("D3", [["mine"]]));
    expect(await failureOf(split(PARTS))).toMatchObject({ code: "left-behind" });
    expect(sheet.values("D1:E3")).toEqual([
      ["Link_host", ""],
      ["", ""],
      ["mine", ""],
    ]);
  });

  test("another selection, another sheet and a row above change nothing", async () => {
    seed(ORDERS, "B2");
    beforeResults(1, () => {
      book.select("A1", book.addSheet("Other"));
      sheet.shiftRows(0, 1);
    });
    await split(PARTS);
    expect([sheet.values("D3"), book.sheet("Other").values()]).toEqual([[["www.example.com"]], []]);
  });

  test("a cell being edited is waited for", async () => {
    seed(ORDERS, "B2");
    beforeResults(1, () => void (book.editing = true));
    await split(PARTS, { onProgress: ({ phase }) => void (phase === "waiting" && (book.editing = false)) });
    expect(sheet.value(1, 3)).toBe("www.example.com");
  });

  test("a clean-up that fails says what is left", async () => {
    seed(ORDERS, "B2");
    beforeResults(1, () => void (sheet.protected = true));
    expect(await failureOf(split(PARTS))).toMatchObject({
      code: "left-behind",
      message: expect.stringContaining("columns D and E"),
    });
  });
});

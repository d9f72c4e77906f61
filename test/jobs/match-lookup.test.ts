import { chooseList, countMatches, listUnmatched, lookUp, type Method } from "../../src/jobs/match";
import { detectSource, listSource } from "../../src/source";
import { Task } from "../../src/workbook";
import { RISKY_TEXTS } from "../../src/writing";
import type { Seed } from "../host/sheet";
import { book, column, failureOf, host, seed, sheet, undo, useOffice, workbook } from "../support/office";
import { search, subject } from "./match-support";

useOffice();

function seedBoth(links: Seed[], other: Seed[][]): void {
  seed(column("Link", ...links), "A:A");
  book.addSheet("Other").set("A1", other);
}

async function prepare(method: Method, headers?: string[]) {
  const shown = await subject();
  return [shown, await search(shown.source, method, headers)] as const;
}

const run = async (method: Method, headers?: string[]) => lookUp(workbook, ...(await prepare(method, headers)));
const added = () =>
  sheet
    .values()
    .slice(1)
    .map((row) => row.slice(1));
const MISSING = [false, 0, ""];

async function count(method: Method, options?) {
  const [{ source }, wanted] = await prepare(method);
  return countMatches(workbook, source, wanted, options);
}

async function list(method: Method, headers?: string[]) {
  const [{ source }, wanted] = await prepare(method, headers);
  return listUnmatched(workbook, source, wanted);
}

describe("matching", () => {
  const OTHER = ["www.a.com/x/?id=1", "a.com/x?id=2", "b.org/x", "blog.a.com/y"];
  test.each<[Method, unknown[][]]>([
    ["url", [[true, 1, OTHER[1]], MISSING, MISSING]],
    ["page", [[true, 2, OTHER[0]], MISSING, MISSING]],
    ["path", [[true, 3, OTHER[0]], [true, 1, OTHER[3]], MISSING]],
    ["site", [[true, 3, OTHER[0]], [true, 1, OTHER[2]], MISSING]],
  ])("by %s counts every match and gives the first as written", async (method, expected) => {
    seedBoth(["https://A.com/x?id=2&utm_source=s", "b.org/y", "c.net"], column("Page", ...OTHER));
    await run(method);
    expect(sheet.values()[0]).toEqual(["Link", "Link_found", "Link_match_count", "Link_match"]);
    expect(added()).toEqual(expected);
  });

  test.each<Method>(["url", "page", "path", "site", "pattern", "closest"])(
    "by %s, cells without an address match nothing",
    async (method) => {
      const junk = ["n/a", 5, "#", { error: "#N/A" }, ""];
      seedBoth(["a.com/x", ...junk, "a.com/x"], column("Page", "a.com/x", ...junk, "a.com/x"));
      const { counts } = await run(method);
      expect(added().map((row) => row.slice(0, 3).join(""))).toEqual([
        "true2a.com/x",
        ...junk.map(() => ""),
        "true2a.com/x",
      ]);
      expect(counts).toMatchObject({ found: 2, several: 2, rows: { blank: 1, skipped: 4 } });
    },
  );

  test("by patterns takes the closest fit, with the cells of its row", async () => {
    seedBoth(
      ["www.a.com/blog/1", "shop.a.com", "b.org/f.pdf", "10.1.2.3", "nota.com"],
      [
        ["Site", "Team"],
        ["a.com", "Web"],
        ["a.com/blog", "Blog"],
        ["*.pdf", "Docs"],
        ["10.0.0.0/8", "IT"],
      ],
    );
    await run("pattern", ["Team"]);
    expect(added()).toEqual([
      [true, 1, "a.com/blog", "Blog"],
      [true, 1, "a.com", "Web"],
      [true, 1, "*.pdf", "Docs"],
      [true, 1, "10.0.0.0/8", "IT"],
      [...MISSING, ""],
    ]);
  });

  test("a pattern that cannot be read is named, and nothing is written", async () => {
    seedBoth(["a.com"], column("Site", "b.com", "^(a|b)\\.com$", "c.com"));
    const before = book.snapshot();
    await expect(run("pattern")).rejects.toThrow("in A3 of “Other” cannot be read as a pattern.");
    expect(book.snapshot()).toEqual(before);
  });

  test("by closest page gives a score, and keeps a weak guess out of the match", async () => {
    const pages = ["/guides/install-the-printer", "/guides/reset-password", "/pricing", "/team/history-of-acme"];
    seedBoth(
      ["old.com/help/install-the-printer.html", "/history-of-bread-and-cheese-in-france", "/zzz"],
      column("New", ...pages),
    );
    await run("closest");
    const [sure, weak, none] = added();
    expect(sure.slice(0, 3)).toEqual([true, 1, pages[0]]);
    expect(sure[3]).toBeGreaterThanOrEqual(0.6);
    expect([...weak.slice(0, 3), weak[4]]).toEqual([...MISSING, pages[3]]);
    expect(none).toEqual([...MISSING, 0, ""]);
  });

  test("by closest page counts the ways in which the other list writes that page", async () => {
    seedBoth(["/help/reset-password"], column("New", "/reset-password", "/pricing", "/reset-password/?utm_source=x"));
    expect((await count("closest")).unmatched).toBe(1);
    await run("closest");
    expect(added()[0].slice(0, 3)).toEqual([true, 2, "/reset-password"]);
  });

  test("works from one table to another, whose total row is no entry", async () => {
    seedBoth(
      ["a.com", "b.com"],
      [
        ["Site", "Views"],
        ["b.com", 2],
        ["c.com", 3],
        ["Total", 5],
      ],
    );
    sheet.addTable("A1:A3");
    book.sheet("Other").addTable("A1:B4", { hasTotals: true });
    expect(await count("site")).toMatchObject({ unmatched: 1, otherRows: { rows: 2 } });
    await run("site", ["Views"]);
    expect([added(), sheet.tables[0].area.columnCount]).toEqual([
      [
        [...MISSING, ""],
        [true, 1, "b.com", 2],
      ],
      5,
    ]);
  });

  test("a pasted list goes to a new sheet", async () => {
    seed([
      ["Site", "Owner"],
      ["a.com", "Ann"],
    ]);
    const shown = await subject(listSource("www.a.com/x\nb.com", false));
    await lookUp(workbook, shown, await search(shown.source, "site", ["Owner"]));
    expect(book.sheet("Matches").values().slice(1)).toEqual([
      ["www.a.com/x", true, 1, "a.com", "Ann"],
      ["b.com", ...MISSING, ""],
    ]);
  });
});

describe("copied columns", () => {
  const sites = (count: number) => Array.from({ length: count }, (_, row) => `s${row}.com`);

  test("keep their values, with text as text and formulas as results", async () => {
    const values = [...RISKY_TEXTS, "007", "=1+1", 7, true, { error: "#DIV/0!" }, ""];
    const cells = [...values, { value: 3, formula: "=1+2" }, { value: 5, format: "@" }];
    const links = sites(cells.length);
    seedBoth(links, [["Site", "Note"], ...cells.map((cell, row) => [links[row], cell])]);
    for (const replaced of [0, 4]) {
      expect((await run("site", ["Note"])).outcome).toMatchObject({ replaced });
      expect(
        sheet
          .formulas()
          .slice(1)
          .map((row) => row[4]),
      ).toEqual([...values, 3, 5]);
      book.select("A:A");
    }
  });

  test.each(["after", "sheet"] as const)("keep the format of each number, written %s", async (destination) => {
    const prices = ["[$€-2] 0.00", "$0.00", "$0.00", "0%"];
    const links = sites(4);
    seedBoth([...links].reverse(), [
      ["Site", "Day", "Price"],
      ...prices.map((format, row) => [
        links[row],
        { value: 45000 + row, format: "d mmm yyyy" },
        { value: row, format },
      ]),
    ]);
    for (let time = 0; time < 2; time++) {
      const [shown, wanted] = await prepare("site", ["Day", "Price"]);
      const result = await lookUp(workbook, { ...shown, placing: { ...shown.placing, destination } }, wanted);
      const target = destination === "sheet" ? book.sheet("Matches") : sheet;
      expect(target.values("E2:F2")).toEqual([[45003, 3]]);
      expect(target.formats("E2:F5")).toEqual([...prices].reverse().map((format) => ["d mmm yyyy", format]));
      if (destination === "sheet") await undo(result);
    }
  });

  test("are told apart where two have one header", async () => {
    seedBoth(
      ["a.com"],
      [
        ["Site", "found", "found"],
        ["a.com", "x", "y"],
      ],
    );
    await run("site", ["found"]);
    await run("site", ["found"]);
    expect(sheet.values().map((row) => row.slice(4))).toEqual([
      ["Link_found_2", "Link_found_3"],
      ["x", "y"],
    ]);
  });
});

describe("what only the other list has", () => {
  test("is listed with its ticked columns and its rows, and can be undone", async () => {
    const share = { value: 0.25, format: "0%" };
    seedBoth(
      ["a.com/x", "a.com/y"],
      [
        ["Page", "Share"],
        ["/x", 1],
        ["/old", share],
        ["/x?p=2", 2],
        ["(not set)", 3],
        ["/old?p=2", "=007"],
      ],
    );
    const before = book.snapshot();
    expect(await count("path")).toMatchObject({ unmatched: 2, otherRows: { skipped: 1 } });
    const result = await list("path", ["Share"]);
    const only = book.sheet("Only in Other");
    expect(only.values()).toEqual([
      ["Page", "Share", "Row in Other"],
      ["/old", 0.25, 3],
      ["/old?p=2", "=007", 6],
    ]);
    expect(only.format(1, 1)).toBe("0%");
    await undo(result);
    expect(book.snapshot()).toEqual(before);
  });

  test("gets no sheet if there is nothing", async () => {
    seedBoth(["a.com"], column("Site", "a.com", "www.a.com"));
    await expect(list("url")).rejects.toThrow("nothing to list");
    expect(book.sheets).toHaveLength(2);
  });
});

describe("the other list", () => {
  const choose = async (wish = {}) => chooseList(new Task(workbook), await detectSource(workbook), wish);

  test("is found under a title, and counted, without a write", async () => {
    seedBoth(
      ["a.com/x"],
      [["Report"], [], ["Title", "Page", "Views"], ["Home", "/", 5], ["X", "/x", 2], ["Y", "/y", 1]],
    );
    const { list, columns } = await choose();
    expect([list?.label, columns.map(({ heading }) => heading)]).toEqual([
      "Page, B4:B6, 3 rows",
      ["Report", "Page", "Views"],
    ]);
    const { rows, beside } = await count("path");
    expect([rows[0].cells, beside[0].get(2)]).toEqual([["TRUE", "1", "/x"], "2"]);
    expect(host.requests.filter(({ isWrite }) => isWrite)).toEqual([]);
  });

  test("is not guessed among several sheets, and is never the source", async () => {
    seed(column("Link", "a.com", "b.com"));
    expect(await choose()).toMatchObject({ columns: [], problem: expect.stringContaining("no other list") });
    book.addSheet("One").set("A1", column("a.com"));
    const two = book.addSheet("Two").set("C5", column("Site", "b.com"));
    expect((await choose()).list).toBeUndefined();
    expect((await choose({ sheetId: two.id })).list?.label).toBe("Site, C6, 1 row");
  });

  test.each([
    ["beside the source", "B1"],
    ["where new columns push it aside", "E1"],
    ["further down the column", "A8"],
  ])("may be on the same sheet, %s", async (_, corner) => {
    seed(column("Link", "a.com", "b.com"), "A2");
    sheet.set(corner, [
      ["Known site", "Owner"],
      ["b.com", "Bo"],
      ["c.com", "Cy"],
    ]);
    const before = book.snapshot();
    const result = await run("site", ["Owner"]);
    const at = sheet.values()[0].indexOf("Link_found");
    expect(
      sheet
        .values()
        .slice(1, 3)
        .map((row) => row.slice(at, at + 4)),
    ).toEqual([
      [...MISSING, ""],
      [true, 1, "b.com", "Bo"],
    ]);
    await undo(result);
    expect(book.snapshot()).toEqual(before);
  });

  test.each<[string, string[], string]>([
    ["a file type first", ["*.pdf", "b.com", "a.com"], "A1:A3"],
    ["a header and a file type", ["Pattern", "*.pdf", "b.com", "a.com"], "Pattern, A2:A4"],
    ["a file type after a gap", ["Site", "b.com", "c.com", "", "*.pdf"], "Site, A2:A5"],
    ["only filter rules", ["||a.com^", "||b.com^", "", "! more", "||c.com^"], "A1:A5"],
    ["a hosts file", ["0.0.0.0 b.com", "", "# ads", "0.0.0.0 c.com", "", "# more", "0.0.0.0 a.com"], "A1:A7"],
  ])("keeps all of its patterns, with %s", async (_, patterns, label) => {
    seedBoth(["a.com/f.pdf"], column(...patterns));
    const { counts, unmatched } = await count("pattern");
    const entries = patterns.filter((pattern) => pattern.includes(".")).length;
    expect([(await choose()).list?.label, counts.found, unmatched]).toEqual([
      `${label}, ${patterns.length - Number(label.includes(","))} rows`,
      1,
      entries - 1,
    ]);
    expect((await run("pattern")).counts.found).toBe(1);
  });

  test("is read by its links, and many only with consent", async () => {
    const captions = Array.from({ length: 300 }, (_, row) => ({ value: "Visit", link: `https://s${row}.com` }));
    seedBoth(["s299.com"], column("Site", ...captions));
    expect((await failureOf(count("site")))?.code).toBe("needs-consent");
    expect(host.requests.filter(({ isWrite }) => isWrite)).toEqual([]);
    expect((await count("site", { mayReadLinks: true })).counts.found).toBe(1);
    await run("site");
    expect(added()).toEqual([[true, 1, "https://s299.com"]]);
  });

  test("is read again by the job, which updates its own columns only", async () => {
    seedBoth(["a.com", "b.com"], column("Site", "a.com"));
    await run("site");
    const prepared = await prepare("site");
    book.sheet("Other").set("A3", [["b.com"]]);
    expect((await lookUp(workbook, ...prepared)).outcome).toEqual({ added: [], replaced: 3 });
    expect(added()[1]).toEqual([true, 1, "b.com"]);
    book.sheet("Other").name = "Another";
    expect((await run("site")).outcome).toEqual({ added: [4, 5, 6], replaced: 0 });
  });

  test.each<[string, () => void]>([
    ["sorted", () => book.sheet("Other").reverseRows("A2:C3")],
    ["given a column", () => book.sheet("Other").insertColumns(1)],
    ["deleted", () => book.deleteSheet(book.sheet("Other"))],
  ])("%s before any request gives the right cells or none", async (_, change) => {
    let failures = 0;
    for (let at = 0, total = Infinity; at < total; at++) {
      seedBoth(
        ["a.com", "b.com"],
        [
          ["Site", "Owner", "Note"],
          ["a.com", "Ann", 1],
          ["b.com", "Bo", 2],
        ],
      );
      const prepared = await prepare("site", ["Owner"]);
      const start = host.requests.length;
      host.beforeRequest = ({ index }) => void (index === start + at && change());
      const failure = await failureOf(lookUp(workbook, ...prepared));
      if (failure) failures++;
      else total = host.requests.length - start;
      expect(added()).toEqual(
        failure
          ? [[], []]
          : [
              [true, 1, "a.com", "Ann"],
              [true, 1, "b.com", "Bo"],
            ],
      );
    }
    expect(failures).toBeGreaterThan(0);
  });
});

test("Cancel before any request leaves the workbook as it was", async () => {
  for (let at = 0, isDone = false; !isDone; at++) {
    seedBoth(["a.com"], column("Site", "a.com"));
    const [prepared, before, controller] = [await prepare("site"), book.snapshot(), new AbortController()];
    const start = host.requests.length;
    host.beforeRequest = ({ index }) => void (index === start + at && controller.abort());
    const failure = await failureOf(lookUp(workbook, ...prepared, { signal: controller.signal }));
    isDone = !failure;
    if (failure) expect([failure.code, book.snapshot()]).toEqual(["cancelled", before]);
    else expect(at).toBeGreaterThan(4);
  }
});

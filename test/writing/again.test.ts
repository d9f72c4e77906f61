import { runSplit, updateSplit, type SplitChoices } from "../../src/jobs/split";
import { listSource } from "../../src/source";
import { describeOutcome, earlierKinds } from "../../src/writing";
import {
  book,
  column,
  failureOf,
  ORDERS,
  plan,
  seed,
  sheet,
  split,
  undo,
  useOffice,
  workbook,
} from "../support/office";

useOffice();

const HOST = { parts: ["host"] };
const LINKS = column("URL", "a.com/x?query=1", "b.com/y?path=2", "c.com", "d.com");
const done = async (choices: Partial<SplitChoices> = HOST) => (await split(choices)).dismiss();
const replaced = async (choices: Partial<SplitChoices> = HOST) =>
  (await plan(choices)).columns!.columns.flatMap(({ target }) => target?.index ?? []);
const cells = (address: string) => sheet.values(address).flat();

describe("splitting again", () => {
  beforeEach(() => seed(LINKS, "A2"));

  test.each([false, true])("brings our columns up to date where they stand (table: %s)", async (inTable) => {
    const table = inTable ? sheet.addTable("A1:A5") : undefined;
    await done();
    sheet.set("A2", [["e.com:81"]]);
    const result = await split({ parts: ["host", "port"] });
    expect(sheet.values().slice(0, 2)).toEqual([
      ["URL", "URL_host", "URL_port"],
      ["e.com:81", "e.com", 81],
    ]);
    expect(describeOutcome(result.outcome)).toBe("Replaced 1 column and added column C.");
    expect(table?.area.columnCount ?? 3).toBe(3);
  });

  test("asks about two results that were swapped, though a link was added too", async () => {
    await done();
    sheet.set("B2", column("b.com", "a.com")).set("A6", [["e.com"]]);
    await expect(done()).rejects.toThrow("such as B2");
  });

  test("fills a column that was cleared, without asking", async () => {
    await done();
    sheet.set("B2", column("", "", "", ""));
    await done();
    expect(cells("B2:B5")).toEqual(["a.com", "b.com", "c.com", "d.com"]);
  });

  test.each([
    ["beyond a wide gap", () => sheet.insertColumns(1, 3), ["e.com", "", "", "", "e.com"]],
    ["outside a new table", () => sheet.addTable("A1:A5"), ["e.com", "e.com"]],
  ])("finds our column %s", async (_, arrange, row) => {
    await done();
    arrange();
    sheet.set("A2", [["e.com"]]);
    await done();
    expect(sheet.values()[1]).toEqual(row);
  });

  test("still clears the rows that the list no longer has after that was undone", async () => {
    await done();
    sheet.set("A2", column("e.com", "f.com", "", ""));
    await undo(await split(HOST));
    await done();
    expect(cells("B2:B5")).toEqual(["e.com", "f.com", "", ""]);
  });

  test("leaves a block below the list alone", async () => {
    await done();
    const block = [
      ["Partner", "Fee"],
      ["Acme", 100],
    ];
    sheet.set("A8", block);
    await done();
    expect([sheet.values("A8:B9"), sheet.values()[0]]).toEqual([block, ["URL", "URL_host"]]);
  });

  test("does not take a parameter for the part of the same name", async () => {
    await done({ parts: ["path", "query"] });
    await done({ mode: "columns", parameters: ["query", "path"].map((name) => ({ name, type: "text" })) });
    expect(sheet.values("B1:E2")).toEqual([
      ["URL_path", "URL_query", "URL_query_2", "URL_path_2"],
      ["/x", "query=1", "1", ""],
    ]);
  });

  test("does not take another table's column for ours", async () => {
    sheet.set("A8", [
      ["URL", "Host"],
      ["e.com", "Ann"],
    ]);
    sheet.addTable("A1:A5");
    sheet.addTable("A8:B9");
    await done({ ...HOST, prefix: "" });
    book.select("A9");
    await done({ ...HOST, prefix: "" });
    expect(sheet.values("A8:C9")).toEqual([
      ["URL", "Host", "host_2"],
      ["e.com", "Ann", "e.com"],
    ]);
  });

  test("keeps the results of two sources with one header apart", async () => {
    sheet.set("B1", column("URL", "w.org", "x.org", "y.org", "z.org"));
    for (const cell of ["A2", "B2", "A2", "B2"]) {
      book.select(cell);
      await done();
    }
    expect(
      sheet
        .values()
        .slice(0, 2)
        .map((row) => row.slice(2)),
    ).toEqual([
      ["URL_host", "URL_host_2"],
      ["a.com", "w.org"],
    ]);
  });

  test("clears the rows that the list no longer has, which are then no longer ours", async () => {
    await done({ parts: ["host", "valid"] });
    sheet.set("A2", column("e.com", "f.com", "", ""));
    const result = await split({ parts: ["host", "valid"] });
    expect([sheet.values(), result.counts.rows]).toEqual([
      [
        ["URL", "URL_host", "URL_valid"],
        ["e.com", "e.com", true],
        ["f.com", "f.com", true],
      ],
      2,
    ]);
    await result.dismiss();
    sheet.set("B5", [["mine"]]);
    await done();
    expect(sheet.value(4, 1)).toBe("mine");
  });

  test.each<[string, () => unknown, () => unknown, number]>([
    ["a list with no header", () => seed(LINKS.slice(1), "A1"), () => {}, 1],
    ["a few selected rows", () => book.select("A3:A4"), () => {}, 1],
    ["a few rows of a list that was split whole", () => {}, () => book.select("A3:A4"), 1],
    ["the whole of a list of which a few rows were split", () => book.select("A3:A4"), () => book.select("A2"), 1],
    ["a renamed source", () => {}, () => sheet.set("A1", [["Website"]]), 1],
    ["a renamed result", () => {}, () => sheet.set("B1", [["Site"]]), 1],
    ["a blank column before the results", () => {}, () => sheet.insertColumns(1), 2],
    ["a sort and a deleted row", () => {}, () => [sheet.reverseRows("A2:C5"), sheet.shiftRows(1, -1)], 1],
  ])("finds the same columns for %s", async (_, before, between, first) => {
    const choices = { parts: ["host", "port"] };
    before();
    await done(choices);
    between();
    const isSorted = sheet.value(1, 0) === "c.com";
    if (!isSorted) sheet.set("A3", [["new.com"]]);
    expect(await replaced(choices)).toEqual([first, first + 1]);
    await done(choices);
    expect([sheet.value(2, first), sheet.values()[0]!.length <= first + 2]).toEqual([
      isSorted ? "b.com" : "new.com",
      true,
    ]);
  });

  test("finds them after a prefix was typed and a column inserted, and names new ones like them", async () => {
    await done({ ...HOST, prefix: "my_" });
    sheet.insertColumns(0);
    book.select("B2");
    await done({ parts: ["host", "port"] });
    expect(sheet.values()[0]).toEqual(["", "URL", "my_host", "my_port"]);
  });

  test("under another prefix adds columns", async () => {
    await done();
    await done({ ...HOST, prefix: "my_" });
    expect(sheet.values()[0]).toEqual(["URL", "URL_host", "my_host"]);
  });

  test("knows what each column holds", async () => {
    await done({ mode: "columns", parameters: [{ name: "query", type: "integer" }] });
    await done({ ...HOST, formulas: true });
    const { source, record } = await plan();
    expect(["?query", "host", "port"].map(earlierKinds(source, record))).toEqual(["integer", "formula", undefined]);
  });

  describe.each<[string, () => unknown, string]>([
    ["changed", () => sheet.set("B3", [["mine"]]), "B3"],
    ["added in a new row", () => sheet.set("A6", [["e.com", "mine"]]), "B6"],
    ["changed before a sort", () => sheet.set("B3", [["mine"]]).reverseRows("A2:C5"), "B4"],
  ])("with a cell that the user %s", (_, edit, address) => {
    const choices = { parts: ["host", "port"] };
    beforeEach(async () => {
      await done(choices);
      edit();
    });

    test("asks first", async () => {
      const before = book.snapshot();
      expect(await failureOf(split(choices))).toMatchObject({
        code: "needs-consent",
        columns: [1],
        message: expect.stringContaining(address),
      });
      expect(book.snapshot()).toEqual(before);
    });

    test("replaces it if told to", async () => {
      await done({ ...choices, edited: { columns: [1], replace: true } });
      expect(cells(address)).toEqual([expect.stringContaining(".com")]);
    });

    test("or keeps it, and from then on updates a column beside it", async () => {
      await done({ ...choices, edited: { columns: [1], replace: false } });
      await done(choices);
      expect([cells(address), sheet.values()[0]]).toEqual([["mine"], ["URL", "URL_host", "URL_port", "URL_host_2"]]);
    });
  });

  test("uses the sheet of a pasted list", async () => {
    await (await runSplit(workbook, await plan(HOST, listSource("a.com\n???")), { reveal: true })).dismiss();
    book.sheets[1]!.set("A3", [["b.com"]]);
    await done();
    expect(book.sheets.slice(1).map((each) => each.values())).toEqual([
      [
        ["URL", "URL_host"],
        ["a.com", "a.com"],
        ["b.com", "b.com"],
      ],
    ]);
  });

  test("does not take a new sheet's column for one of the deleted sheet whose id it has", async () => {
    book.beliefs.reusesSheetIds = true;
    book.select("A2", book.addSheet("Old").set("A1", LINKS));
    await done();
    book.deleteSheet(book.sheet("Old"));
    book.select("A2", book.addSheet("New").set("A1", LINKS).set("B1", column("URL_host", "mine")));
    expect(await replaced()).toEqual([]);
  });
});

describe("the user's own columns", () => {
  beforeEach(() => seed(ORDERS, "B2"));

  test("stay, and ours of the same name is numbered and replaced the next time", async () => {
    sheet.set("D1", column(" link_HOST", "mine"));
    expect((await plan(HOST)).columns?.ownColumns).toEqual(["link_HOST"]);
    await done();
    await done();
    expect([sheet.values()[0]!.slice(3), sheet.value(1, 3)]).toEqual([[" link_HOST", "Link_host_2"], "mine"]);
  });

  test("are replaced if they agree, but never the source", async () => {
    const choices = { parts: ["?total", "?link"], prefix: "", replaceOwn: ["Total", "Link"] };
    expect([(await plan(choices)).preview.headers, await replaced(choices)]).toEqual([["Total", "link_2"], [2]]);
    await done(choices);
    expect(cells("B2:C2")).toEqual([ORDERS[1]![1], ""]);
  });

  test("include a copy of ours", async () => {
    await done();
    sheet.set("E1", column("Link_host", "backup"));
    expect(await replaced()).toEqual([3]);
  });
});

describe("the record", () => {
  const KEY = "UrlTools.columns";
  /** As release 0.1.0 wrote it, for the headers URL_host and URL_port. */
  const format1 = () => `{"version":1,"sheets":{"${sheet.id}":[366623713,583758221]}}`;
  const RESULTS = [["URL_host", "URL_port"], ["a.com"], ["b.com"], ["c.com"], ["d.com"]];
  const BOTH = { parts: ["host", "port"] };
  beforeEach(() => seed(LINKS, "A2"));

  test("holds no cell's text", async () => {
    await done({ mode: "columns", parameters: [{ name: "query", type: "text" }] });
    expect(JSON.parse(String(book.settings.get(KEY))).version).toBe(2);
    expect(String(book.settings.get(KEY)).replaceAll("UrlTools", "")).not.toMatch(/url|query|\.com/i);
  });

  test("that cannot be read makes every column the user's", async () => {
    await done();
    book.settings.set(KEY, '{"version":9,"columns":null}');
    expect([await replaced(), (await plan(HOST)).columns?.ownColumns]).toEqual([[], ["URL_host"]]);
  });

  test("of format 1 still has its columns replaced, one at a time too", async () => {
    sheet.set("B1", RESULTS).set("A6", [["e.com:81"]]);
    book.settings.set(KEY, format1());
    await done();
    expect(await replaced(BOTH)).toEqual([1, 2]);
    sheet.set("A1", [["Website"]]);
    await done(BOTH);
    expect([sheet.values()[0]!.slice(1), cells("B6:C6")]).toEqual([RESULTS[0], ["e.com", 81]]);
  });

  test("of format 1 leaves nothing stale below a list that has become shorter", async () => {
    sheet.set("B1", RESULTS).set("A4", column("", ""));
    book.settings.set(KEY, format1());
    await expect(done()).rejects.toThrow("such as B4");
    await done({ ...HOST, edited: { columns: [1], replace: true } });
    expect(cells("B2:B5")).toEqual(["a.com", "b.com", "", ""]);
  });

  test("of format 1 cannot vouch for a cell that a split would not give, so the user is asked", async () => {
    sheet.set("B1", RESULTS).set("B3", [["mine"]]);
    book.settings.set(KEY, format1());
    expect(await failureOf(split(BOTH))).toMatchObject({ code: "needs-consent", columns: [1] });
  });
});

describe("bad rows", () => {
  const visit = async (result: Awaited<ReturnType<typeof split>>, by: 1 | -1 = 1) =>
    (await result.badRows.step(by))?.address;
  beforeEach(() => seed(column("URL", "a.com", "n/a", "b.com", "n/a", "c.com", "none here", "d.com"), "A2"));

  test("are gone through both ways", async () => {
    const result = await split(HOST);
    sheet.insertColumns(0);
    expect([
      await visit(result),
      await visit(result),
      await visit(result, -1),
      await visit(result, -1),
      await visit(result),
    ]).toEqual(["B3", "B5", "B3", "B7", "B3"]);
  });

  test.each<[string, () => unknown, string]>([
    ["deleted", () => sheet.shiftRows(2, -1), "A4"],
    ["pushed down", () => sheet.shiftRows(1, 1), "A6"],
    ["followed by a new row", () => sheet.shiftRows(3, 1), "A6"],
    ["retyped", () => sheet.set("A3", [["e.com"]]), "A5"],
    ["retyped, as is the next", () => sheet.set("A3", column("e.com", null, "f.com")), "A7"],
  ])("are followed when the first is %s", async (_, change, next) => {
    const result = await split(HOST);
    await visit(result);
    change();
    expect(await visit(result)).toBe(next);
  });

  test("end when all are mended", async () => {
    const result = await split(HOST);
    sheet.set("A3", column("e.com", null, "f.com", null, "g.com"));
    expect(await visit(result)).toBeUndefined();
  });

  test.each(["after", "sheet"] as const)(
    "get their results once retyped, and Undo still takes all back (%s)",
    async (destination) => {
      const first = await split({ ...HOST, destination });
      sheet.set("A3", [["e.com"]]).shiftRows(4, -1);
      const second = await updateSplit(workbook, first, undefined);
      expect([book.sheets.at(-1)!.values()[2], second.counts.notUrls]).toEqual([["e.com", "e.com"], 1]);
      await undo(second);
      expect([book.sheets.length, sheet.values()[0], book.names.size]).toEqual([1, ["URL"], 0]);
    },
  );
});

import { DEFAULT_CHOICES, previewSplit, runSplit, type SplitChoices } from "../../src/jobs/split";
import { detectSource, listSource } from "../../src/source";
import { book, column, ORDERS, seed, sheet, split, useOffice, workbook } from "../support/office";

useOffice();

const HOST_PORT = { parts: ["host", "port"] };
const RESULTS = [["Link_host", "Link_port"], ["www.example.com", ""], ["", ""], ["", ""], ["shop.example.co.uk", 8080]]; // prettier-ignore

async function preview(choices: Partial<SplitChoices>) {
  return previewSplit(await detectSource(workbook), { ...DEFAULT_CHOICES, ...choices });
}

describe("parts", () => {
  beforeEach(() => seed(ORDERS, "B2"));

  test("go after the data, as previewed, and are counted", async () => {
    const before = sheet.values();
    const { headers, rows } = await preview(HOST_PORT);
    const result = await split(HOST_PORT);
    expect(sheet.values("D1:E5")).toEqual(RESULTS);
    expect([headers, ...rows.map(({ cells }) => cells)]).toEqual(RESULTS.map((row) => row.map(String)));
    expect(sheet.values("A1:C5")).toEqual(before);
    expect(result).toMatchObject({
      headline: "4 rows: 2 read, 1 blank, 1 not a URL",
      outcome: "Added columns D and E.",
    });
    expect(result.counts.findings).toEqual([{ finding: "Not a URL", count: 1 }]);
    sheet.insertColumns(0);
    expect(await result.selectRow(result.counts.badRows[0]!)).toBe("C3");
    await result.reveal();
    expect(book.selection).toMatchObject([{ row: 0, column: 4 }]);
    await result.dismiss();
    expect(book.bindings.size).toBe(0);
  });

  test("move nothing when there is room", async () => {
    sheet.set("G2", [["far"]]).set("D9", [["below"]]);
    await split(HOST_PORT);
    expect([sheet.values("G2"), sheet.values("D9")].flat(2)).toEqual(["far", "below"]);
  });

  test("are inserted when something is in the way", async () => {
    sheet.set("E4", [["note"]]);
    await split(HOST_PORT);
    expect([sheet.values("D1:E5"), sheet.values("G4")]).toEqual([RESULTS, [["note"]]]);
  });

  test("go next to the source, under a merged title", async () => {
    seed([["Title"], ...ORDERS], "B3");
    sheet.merge("A1:C1");
    await split({ ...HOST_PORT, destination: "beside" });
    expect([sheet.values("C2:D6"), sheet.values("E2")]).toEqual([RESULTS, [["Total"]]]);
  });

  test("go to a new sheet with a copy of the source, even from a filtered and protected one", async () => {
    sheet.filter([3]);
    sheet.protected = true;
    book.addSheet("url PARTS");
    await split({ ...HOST_PORT, destination: "sheet" });
    expect(book.sheet("URL parts 2").values()).toEqual(RESULTS.map((row, index) => [ORDERS[index]![1], ...row]));
  });

  test.each([
    ["after", "D1:E5"],
    ["beside", "C1:D5"],
  ] as const)("become columns of a table, %s", async (destination, address) => {
    sheet.set("A6", [["Total", "", 18.5]]);
    const table = sheet.addTable("A1:C6", { hasTotals: true });
    await split({ ...HOST_PORT, destination });
    expect(sheet.values(address)).toEqual(RESULTS);
    expect(table.area).toEqual({ row: 0, column: 0, rowCount: 6, columnCount: 5 });
  });

  test("get no header when the source has none", async () => {
    seed(column("a.com:1", "b.org"));
    await split({ ...HOST_PORT, portAsText: true });
    expect(sheet.values()).toEqual([
      ["a.com:1", "a.com", "1"],
      ["b.org", "b.org", ""],
    ]);
  });

  test("keep out of a column that is only empty beside the selected rows", async () => {
    seed([["Link", "Note"], ["a.com", "mine"], ["b.org"], ["c.net"]], "A3:A4");
    await split({ parts: ["host"] });
    expect(sheet.values("B3:C4")).toEqual([
      ["", "b.org"],
      ["", "c.net"],
    ]);
  });

  test("drop the bindings of a result that was never closed, once they are a week old", async () => {
    const clock = jest.spyOn(Date, "now").mockReturnValue(Date.now() - 8 * 86_400_000);
    await split({ parts: ["host"] });
    clock.mockRestore();
    const abandoned = [...book.bindings.keys()];
    await split({ parts: ["port"] });
    const recent = [...book.bindings.keys()].filter((id) => !abandoned.includes(id));
    await (await split({ parts: ["path"] })).dismiss();
    expect([...book.bindings.keys()]).toEqual(recent);
  });

  test("take an error cell for what it is, not for a #fragment", async () => {
    seed(column("Link", { error: "#N/A" }, "#top"));
    const { counts } = await split({ parts: ["fragment"] });
    expect([sheet.values("B2:B3").flat(), counts.notUrls]).toEqual([["", "top"], 1]);
  });

  test("get headers as bold as the source's", async () => {
    sheet.setExtras(0, 1, { bold: true });
    await split(HOST_PORT);
    expect(sheet.extras(0, 4)?.bold).toBe(true);
  });

  test("line up across rows hidden by hand", async () => {
    sheet.hiddenRows.add(2);
    await split(HOST_PORT);
    expect(sheet.values("D1:E5")).toEqual(RESULTS);
  });
});

describe("parameters", () => {
  test("become typed columns, in which what a type would change stays text", async () => {
    seed(
      column(
        "Link",
        "a.com?n=12&d=19.90&b=true&t=2026-03-01",
        "a.com?n=007&d=1e5&b=yes&t=2026-02-30",
        "a.com?n=1234567890123456&d=-0.5",
      ),
    );
    const types = { n: "integer", d: "decimal", b: "boolean", t: "date" } as const;
    const parameters = Object.entries(types).map(([name, type]) => ({ name, type }));
    const { counts } = await split({ mode: "columns", parameters, prefix: "" });
    expect(sheet.values("B1:E4")).toEqual([
      ["n", "d", "b", "t"],
      [12, 19.9, true, 46082],
      ["007", "1e5", "yes", "2026-02-30"],
      ["1234567890123456", -0.5, "", ""],
    ]);
    expect([sheet.format(1, 4), counts.keptAsText]).toEqual(["yyyy-mm-dd", 5]);
  });

  test("become dates that are right in a workbook that counts from 1904", async () => {
    seed(column("Link", "a.com?t=1904-01-03"));
    book.beliefs.firstYear = 1904;
    await split({ mode: "columns", parameters: [{ name: "t", type: "date" }] });
    expect(sheet.value(1, 1)).toBe(2);
  });

  test.each([
    ["first", "1"],
    ["last", "3"],
    ["all", "1, 2, 3"],
  ] as const)("give the %s of a repeated name", async (repeated, value) => {
    seed(column("Link", "a.com?n=1&n=2&n=3"));
    await split({ mode: "columns", parameters: [{ name: "n", type: "text" }], repeated });
    expect(sheet.value(1, 1)).toBe(value);
  });

  test("become rows, with the other columns copied down", async () => {
    seed(ORDERS, "B2");
    sheet.set("C5", [[{ error: "#DIV/0!" }]]);
    await split({ mode: "rows" });
    const [first, last] = [ORDERS[1]![1], ORDERS[4]![1]];
    expect(book.sheet("URL parameters").values()).toEqual([
      ["Order", "Link", "Total", "Link_parameter", "Link_value"],
      ["A-1", first, 9.5, "id", "7"],
      ["A-1", first, 9.5, "tag", "x"],
      ["A-2", "n/a", 2, "", ""],
      ["A-3", "", 3, "", ""],
      ["A-4", last, { error: "#DIV/0!" }, "id", "007"],
    ]);
    expect(book.sheet("URL parameters").formats("C2:C4").flat()).toEqual(["0.00", "0.00", "General"]);
  });

  test("become rows without the URLs that have none", async () => {
    seed([]);
    const list = listSource("a.com?x=1&y=2\nb.org\n???\nc.net?z");
    await runSplit(workbook, list, { ...DEFAULT_CHOICES, mode: "rows", keepWithoutParameters: false });
    expect(
      book
        .sheet("URL parameters")
        .values()
        .map(([, name]) => name),
    ).toEqual(["URL_parameter", "x", "y", "??", "z"]);
  });
});

describe("running again", () => {
  beforeEach(async () => {
    seed(ORDERS, "B2");
    await (await split({ parts: ["host"] })).dismiss();
  });

  test.each([false, true])("replaces our columns where they stand (table: %s)", async (inTable) => {
    const table = inTable ? sheet.addTable("A1:D5") : undefined;
    sheet.set("D2", column("stale", "stale"));
    expect(await preview(HOST_PORT)).toMatchObject({ replaces: ["Link_host"], ownColumns: [] });
    const result = await split(HOST_PORT);
    expect(sheet.values().map((row) => row.slice(3))).toEqual(RESULTS);
    expect(result).toMatchObject({ outcome: "Replaced 1 column and added column E.", undo: undefined });
    expect(table?.area.columnCount ?? 5).toBe(5);
  });

  test("numbers a column named like the user's own, and replaces that one the next time", async () => {
    sheet.set("E1", column(" link_PORT", "mine"));
    expect(await preview(HOST_PORT)).toMatchObject({
      headers: ["Link_host", "Link_port_2"],
      ownColumns: ["link_PORT"],
    });
    await split(HOST_PORT);
    await split(HOST_PORT);
    expect(sheet.values()[0]!.slice(3)).toEqual(["Link_host", " link_PORT", "Link_port_2"]);
    expect(sheet.value(1, 4)).toBe("mine");
  });

  test("replaces the user's own column if they agree, but never the source", async () => {
    const choices = { parts: ["?total", "?link"], prefix: "", replaceOwn: ["Total", "Link"] };
    expect(await preview(choices)).toMatchObject({ headers: ["Total", "link_2"], replaces: ["Total"] });
    await split(choices);
    expect(sheet.values("B2:C2")).toEqual([[ORDERS[1]![1], ""]]);
  });

  test("spares a copy that the user made of our column", async () => {
    sheet.set("E1", column("Link_host", "backup"));
    expect((await preview(HOST_PORT)).replaces).toEqual([]);
  });

  test("stores no cell's text, and shrugs off a record it cannot read", async () => {
    const [[key, record]] = [...book.settings] as [[string, string]];
    expect(record).not.toMatch(/link/i);
    book.settings.set(key, '{"version":9,"sheets":null}');
    expect(await preview(HOST_PORT)).toMatchObject({ replaces: [], ownColumns: ["Link_host"] });
  });
});

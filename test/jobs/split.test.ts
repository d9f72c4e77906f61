import { headlineOf, runSplit, type SplitChoices } from "../../src/jobs/split";
import { listSource } from "../../src/source";
import { describeOutcome } from "../../src/writing";
import { book, column, ORDERS, plan, seed, sheet, split, useOffice, workbook } from "../support/office";

useOffice();

const HOST_PORT = { parts: ["host", "port"] };
const RESULTS = [["Link_host", "Link_port"], ["www.example.com", ""], ["", ""], ["", ""], ["shop.example.co.uk", 8080]]; // prettier-ignore

async function preview(choices: Partial<SplitChoices>) {
  return (await plan(choices)).preview;
}

describe("parts", () => {
  beforeEach(() => seed(ORDERS, "B2"));

  test("go after the data, as previewed, and are counted", async () => {
    const before = sheet.values();
    const { headers, rows } = await preview(HOST_PORT);
    const result = await runSplit(workbook, await plan(HOST_PORT), { reveal: true });
    expect(book.selection).toMatchObject([{ row: 0, column: 3 }]);
    expect(sheet.values("D1:E5")).toEqual(RESULTS);
    expect([headers, ...rows.map(({ cells }) => cells)]).toEqual(RESULTS.map((row) => row.map(String)));
    expect(sheet.values("A1:C5")).toEqual(before);
    expect(headlineOf(result.counts)).toBe("4 rows: 2 read, 1 blank, 1 not a URL");
    expect(describeOutcome(result.outcome)).toBe("Added columns D and E.");
    expect(result.counts.findings).toEqual([{ finding: "Not a URL", count: 1 }]);
    await result.dismiss();
    // One for the source and one for each column.
    expect(book.names.size).toBe(3);
  });

  test("move nothing when there is room", async () => {
    sheet.set("G2", [["far"]]).set("D9", [["below"]]);
    await split(HOST_PORT);
    expect([sheet.values("G2"), sheet.values("D9")].flat(2)).toEqual(["far", "below"]);
  });

  test("are inserted when something is in the way", async () => {
    sheet.set("E4", [[{ value: "", format: "0.00" }]]);
    await split(HOST_PORT);
    expect([sheet.values("D1:E5"), sheet.formats("G4")]).toEqual([RESULTS, [["0.00"]]]);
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

  test("drop the anchors of a result that was never closed, once they are a week old", async () => {
    const clock = jest.spyOn(Date, "now").mockReturnValue(Date.now() - 8 * 86_400_000);
    await split({ parts: ["host"] });
    clock.mockRestore();
    const old = [...book.names.keys()];
    await split({ parts: ["port"] });
    const recent = [...book.names.keys()].filter((name) => !old.includes(name));
    await (await split({ parts: ["path"] })).dismiss();
    const kept = (names: string[]) => names.filter((name) => book.names.has(name));
    expect([kept(old).length, kept(recent)]).toEqual([2, recent]);
    expect((await plan({ parts: ["host"] })).columns?.columns[0]?.target?.index).toBe(3);
  });

  test("are not blue and underlined beside hyperlinks", async () => {
    seed(
      [
        ["Link", "Note"],
        [{ value: "Open", link: "https://a.com" }, "x"],
      ],
      "A2",
    );
    await split({ parts: ["host"], destination: "beside" });
    expect(sheet.extras(1, 0)).toMatchObject({ underline: "Single" });
    expect([sheet.value(1, 1), sheet.extras(1, 1)?.underline, sheet.extras(1, 1)?.color]).toEqual([
      "a.com",
      undefined,
      undefined,
    ]);
  });

  test("are never put in hidden columns", async () => {
    sheet.hiddenColumns.add(2).add(4);
    await split(HOST_PORT);
    expect([sheet.values("D1:E5"), [...sheet.hiddenColumns].sort()]).toEqual([RESULTS, [2, 6]]);
  });

  test("go beyond a spacer column, and move nothing", async () => {
    sheet.set("E1", column("Owner", "a", "b", "c", "d"));
    await split(HOST_PORT);
    expect([sheet.values("D1:E1"), sheet.values("F1:G5")]).toEqual([[["", "Owner"]], RESULTS]);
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
    const { keptAsText } = await split({ mode: "columns", parameters, prefix: "" });
    expect(sheet.values("B1:E4")).toEqual([
      ["n", "d", "b", "t"],
      [12, 19.9, true, 46082],
      ["007", "1e5", "yes", "2026-02-30"],
      ["1234567890123456", -0.5, "", ""],
    ]);
    expect([sheet.format(1, 4), keptAsText]).toEqual(["yyyy-mm-dd", 5]);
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
      ["A-4", last, { error: "#DIV/0!" }, "id", "007"],
    ]);
    expect(book.sheet("URL parameters").formats("C2:C4").flat()).toEqual(["0.00", "0.00", "General"]);
  });

  test("become rows that keep a date header, merged labels, other links and wide numbers", async () => {
    const links = ["a.com?x=1", "b.com?x=2", "c.com?x=3"];
    const big = { value: 123_456_789_012.5, format: "#,##0.00" };
    seed(
      [
        ["Team", "Link", "", { value: 46113, format: "mmm yyyy" }, "Profile"],
        ["North", links[0]!, "", 1, "none"],
        ["", links[1]!, "", 2, { value: "Ann", link: "https://example.com/ann" }],
        ["South", links[2]!, "", big, ""],
      ],
      "B2",
    );
    sheet.merge("A2:A3");
    await split({ mode: "rows" });
    const rows = book.sheet("URL parameters");
    expect(rows.values()).toEqual([
      ["Team", "Link", 46113, "Profile", "Profile_address", "Link_parameter", "Link_value"],
      ["North", links[0], 1, "none", "", "x", "1"],
      ["North", links[1], 2, "Ann", "https://example.com/ann", "x", "2"],
      ["South", links[2], big.value, "", "", "x", "3"],
    ]);
    expect(rows.format(0, 2)).toBe("mmm yyyy");
    expect(rows.column(2).width).toBeGreaterThan(6 * "123,456,789,012.50".length);
  });

  test("become rows with a merged label that starts above them, or beside a blank cell", async () => {
    const links = ["a.com?x=1", "b.com?x=2", "c.com?x=3", "", "d.com?x=4"];
    seed([["Team", "Link"], ...links.map((link, row) => [{ 0: "North", 3: "South" }[row] ?? "", link])], "B3:B6");
    sheet.merge("A2:A4");
    sheet.merge("A5:A6");
    await split({ mode: "rows" });
    expect(book.sheet("URL parameters").values("A2:A4").flat()).toEqual(["North", "North", "South"]);
  });

  test("become rows without the URLs that have none", async () => {
    seed([]);
    const list = listSource("a.com?x=1&y=2\nb.org\n???\nc.net?z");
    await runSplit(workbook, await plan({ mode: "rows", keepWithoutParameters: false }, list));
    expect(
      book
        .sheet("URL parameters")
        .values()
        .map(([, name]) => name),
    ).toEqual(["URL_parameter", "x", "y", "??", "z"]);
  });
});

import { PART, read, Tally } from "../../src/core";
import { insertFormula, readSelectedCell } from "../../src/jobs/insert-formula";
import { addSampleSheet } from "../../src/jobs/sample";
import { exportSummary, summarize } from "../../src/jobs/summary";
import { detectSource } from "../../src/source";
import type { Seed } from "../host/sheet";
import { book, column, failureOf, host, ORDERS, seed, sheet, useOffice, workbook } from "../support/office";

useOffice();

async function summary(part: string, weightColumn: number | null = null) {
  return summarize(workbook, await detectSource(workbook), { part, weightColumn, hosted: false });
}

describe("the summary", () => {
  test("counts rows, in a workbook that is read-only too", async () => {
    seed(column("Link", "a.com/x", "www.a.com", "", "b.org", "n/a", { value: "Here", link: "https://a.com" }));
    book.readOnly = true;
    expect(await summary("domain")).toMatchObject({
      headers: ["Domain", "Count"],
      rows: [
        ["a.com", 3],
        ["(not a URL)", 1],
        ["b.org", 1],
      ],
      total: 5,
      skippedWeights: 0,
    });
  });

  test("adds up a column, and names a cell that could be more than one number", async () => {
    seed([
      ["Link", "Visits"],
      ["a.com", 2],
      ["a.com", " 3 "],
      ["b.org", "unknown"],
      ["b.org", 0],
    ]);
    expect(await summary("host", 1)).toMatchObject({
      rows: [
        ["a.com", 5],
        ["b.org", 0],
      ],
      skippedWeights: 1,
    });
    sheet.set("B4", [["1,234"]]);
    await expect(summary("host", 1)).rejects.toThrow("B4 holds “1,234” as text");
  });

  test("puts very many values in the order of URL.COUNTBY", async () => {
    const cells = Array.from({ length: 20_000 }, (_, row) => `site${(row * 7919) % 16_001}.com`);
    seed(column(...cells));
    const tally = new Tally(PART.host);
    for (const cell of cells) tally.add(read(cell));
    expect((await summary("host")).rows).toEqual(tally.rows());
  });

  test("notices a sort between two reads", async () => {
    seed(column(...Array.from({ length: 50_100 }, (_, row) => `site${row}.com`)));
    host.beforeRequest = ({ index }) => {
      if (host.requests[index - 1]?.responseBytes > 500_000) sheet.reverseRows("A1:A50100");
    };
    expect(await failureOf(summary("host"))).toMatchObject({ code: "changed" });
  });

  const HEAD = ["Referrer", "Sessions"];
  const [GOOGLE, TWITTER] = [
    ["google.com", 300],
    ["t.co", 100],
  ];
  test("leaves out subtotals and closing rows that are labelled in the first column", async () => {
    const group = (name: string) => Array(40).fill([name, "a.com", 1]);
    const closing = [["Yhteensä", "", 80], ["Keskiarvo", "", 1]]; // prettier-ignore
    seed([["Team", "Page", "N"], ...group("Red"), ["Total", "", 40], ...group("Tan"), ...closing], "B2");
    expect(await summary("domain", 2)).toMatchObject({ total: 80, skippedTotals: 3 });
  });

  const SUBTOTAL = { value: 300, formula: "=SUBTOTAL(9,B2:B2)" };
  // prettier-ignore
  test.each<[string, Seed[][], number]>([
    ["a blank cell first", [HEAD, ["", 5000], GOOGLE, TWITTER], 5400],
    ["a blank cell in the middle", [HEAD, GOOGLE, ["", 5000], TWITTER], 5400],
    ["blank cells last", [HEAD, GOOGLE, TWITTER, ["", 5000], ["", 1]], 5401],
    ["a blank cell last, after a gap", [HEAD, GOOGLE, TWITTER, [], ["", 5000]], 5400],
    ["blank cells last, and a total", [HEAD, GOOGLE, TWITTER, ["", 5000], ["Total", 5400]], 5400],
    ["very many blank cells last, and a block", [HEAD, GOOGLE, TWITTER, ...Array(900).fill(["", 1]), [], ["Day", "Users"], [1, 77]], 1300],
    ["a total without a label", [HEAD, GOOGLE, TWITTER, ["", 400]], 400],
    ["a long list's total without a label", [HEAD, ...Array(900).fill(TWITTER), ["", 90_000]], 90_000],
    ["a total under the header", [HEAD, ["", 400, "Grand total"], GOOGLE, TWITTER], 400],
    ["a subtotal by its label", [HEAD, GOOGLE, ["Subtotal", 300], TWITTER], 400],
    ["a subtotal by its formula", [HEAD, GOOGLE, ["", SUBTOTAL], TWITTER], 400],
    ["named subtotals", [HEAD, GOOGLE, ["Search Total", 300], TWITTER, ["Social Total", 100], ["Total", 400]], 400],
    ["a total without a label under the header", [HEAD, ["", 400], ...Array(4).fill(TWITTER)], 400],
    ["a blank cell that happens to equal two others", [HEAD, ["", 400], GOOGLE, TWITTER], 800],
  ])("gives the column's total with %s", async (_, rows, total) => {
    seed(rows);
    const counted = await summary("domain", 1);
    expect(counted.total).toBe(total);
    expect(counted.rows.some(([group]) => group === "(blank)")).toBe(rows.length < 800 ? total > 400 : total < 2000);
  });

  test("adds up a column beyond a spacer, in its format, and says that rows are hidden", async () => {
    seed([
      ["Link", "", "Cost"],
      ["a.com", "", { value: 2.5, format: "$0.00" }],
      ["b.com", "", 1],
    ]);
    expect(await summary("host", 2)).toMatchObject({ total: 3.5, hasHiddenRows: false });
    sheet.filter([3]);
    const counted = await summary("host", 2);
    expect(counted).toMatchObject({ total: 3.5, hasHiddenRows: true });
    await exportSummary(workbook, counted);
    expect(book.activeSheet.formats("B2:B3")).toEqual([["$0.00"], ["$0.00"]]);
  });

  test("counts the source as it is now", async () => {
    seed(column("Link", "a.com", "b.com"));
    const shown = await detectSource(workbook);
    sheet.set("A4", [["c.com"]]);
    const counted = await summarize(workbook, shown, { part: "host", weightColumn: null, hosted: false });
    expect(counted).toMatchObject({ total: 3, isSourceStale: true });
  });

  test("goes to a new sheet as text, or leaves no sheet", async () => {
    seed(column("a.com?q=007", "a.com?q=%3D1%2B1", "a.com?q=007"));
    const counted = await summary("?q");
    const before = book.snapshot();
    host.beforeRequest = ({ names }) => (names.has("ColumnWidth") ? "half" : undefined);
    expect([(await failureOf(exportSummary(workbook, counted)))?.code, book.snapshot()]).toEqual(["failed", before]);
    host.beforeRequest = undefined;
    expect(await exportSummary(workbook, counted)).toBe("URL summary");
    expect(book.activeSheet.formulas()).toEqual([
      ["q", "Count"],
      ["007", 2],
      ["=1+1", 1],
    ]);
    expect(book.bindings.size).toBe(0);
  });
});

test("the sample sheet is selected as a source", async () => {
  seed([]);
  await addSampleSheet(workbook);
  expect((await detectSource(workbook)).label).toBe("Link, A2:A13, 12 rows");
});

describe("the selected cell", () => {
  const insert = () => insertFormula(workbook, (address) => `=URL.HOST(${address})`);

  test("is read", async () => {
    seed(ORDERS, "B3:C5");
    expect(await readSelectedCell(workbook)).toEqual({ address: "B3", value: "n/a" });
    book.select("chart");
    expect(await readSelectedCell(workbook)).toBeUndefined();
  });

  test("gets its formula in the first cell that is really free", async () => {
    seed(
      [
        ["Link", "Gap"],
        ["a.com", "", { value: "", formula: '=""' }, "", { value: "", format: "@" }],
      ],
      "A2",
    );
    sheet.addTable("A1:B2");
    book.beliefs.mergesReported = "starting-inside";
    sheet.merge("D1:D2");
    expect(await insert()).toBe("E2");
    expect([sheet.formulas("E2"), sheet.format(1, 4)]).toEqual([[["=URL.HOST(A2)"]], "General"]);
  });

  test("gets none on a protected sheet", async () => {
    seed(ORDERS, "B2");
    sheet.protected = true;
    await expect(insert()).rejects.toThrow("protected");
  });
});

import { expectSoon, usePlayground } from "./session";

declare const univerAPI;

const playground = usePlayground();

const rowCount = () => playground.page.evaluate(() => univerAPI.getActiveWorkbook().getActiveSheet().getMaxRows());
const enter = (cell: string, formula: string) => playground.onRange(cell, "setFormula", formula);
const expectCells = (range: string, rows: unknown[][]) => expectSoon(() => playground.values(range), rows);

test("A:A and 2:2 in the name box select the column and the row", async () => {
  const selected = () => playground.page.evaluate("workbook.selection()");
  await playground.goTo("2:2");
  await expectSoon(selected, { sheetId: "Links", row: 1, column: 0, rowCount: 1, columnCount: 52 });
  await playground.goTo("A:A");
  await expectSoon(selected, { sheetId: "Links", row: 0, column: 0, rowCount: 1_048_576, columnCount: 1 });
  await playground.page.locator("#pane").getByText("A2:A25").first().waitFor();
});

describe("on a sheet added with +", () => {
  beforeEach(async () => {
    await playground.addSheet();
    await playground.onRange("A1:A3", "setValues", [["a.example.com"], ["example.org"], ["b.example.com"]]);
  });

  test("C1# is the spill from C1, and follows it", async () => {
    await enter("C1", '=URL.HOST(FILTER(A1:A9,A1:A9<>""))');
    await playground.type("E1", "=URL.COUNTBY(C1#)");
    await enter("H1", '=COUNTIF($C$1#,"*")&COUNTA(E1#)');
    await enter("J1", "=C1#");
    await expectCells("J2:J3", [["example.org"], ["b.example.com"]]);
    await expectCells("E1:H2", [
      ["example.com", 2, "", "34"],
      ["example.org", 1, "", ""],
    ]);
    await playground.type("A4", "example.com");
    await expectCells("E1:H1", [["example.com", 3, "", "44"]]);

    await playground.page.evaluate(() => void univerAPI.getActiveWorkbook().getActiveSheet().insertColumnAfter(0));
    await playground.type("A5", "example.com");
    await expectCells("F1:I1", [["example.com", 4, "", "54"]]);
  });

  test("# after a cell that does not spill is an error", async () => {
    await enter("C1", "=URL.HOST(A1:A3)");
    await playground.onRange("C2", "setValue", "in the way");
    await playground.onRange("E1:F1", "setFormulas", [["=A1#", "=C1#"]]);
    await expectCells("E1:F1", [["#REF!", "#REF!"]]);
  });

  test("TARGET reads pasted links and HYPERLINK formulas, and gives an error inside a LAMBDA", async () => {
    await playground.paste("B1", ["Shop"], '<a href="https://example.com/shop#top">Shop</a>');
    await playground.onRange("B2:C2", "setFormulas", [['=HYPERLINK(C2,"Home")', '="https://"&A2']]);
    await enter("D1", "=URL.TARGET(B1:B2)");
    await enter("E1", "=URL.DOMAIN(URL.TARGET(Links!A2))");
    await enter("E2", "=INDEX(MAP(B1:B2,LAMBDA(cell,URL.TARGET(cell))),1)");
    await expectCells("D1:E2", [
      ["https://example.com/shop#top", "google.com"],
      ["https://example.org", "#VALUE!"],
    ]);
    await playground.type("A2", "example.net");
    await expectCells("D2", [["https://example.net"]]);
  });

  test("the sheet grows for a spill", async () => {
    await playground.type("B2", "=URL.DOMAIN(A2:A5000)");
    await expectCells("B2:B3", [["example.org"], ["example.com"]]);
    expect(await rowCount()).toBe(5000);
    await enter("C1", `=URL.SEGMENT("example.com${"/a".repeat(30)}/z")`);
    await expectSoon(() => playground.onRange("C1", "getValue"), "a");
    await expectCells("AG1", [["z"]]);
  });

  test("a whole column's results fit from row 1 only, and the sheet does not grow for ever", async () => {
    await enter("B1", "=URL.DOMAIN(A:A)");
    await enter("C2", "=URL.DOMAIN(A:A)");
    await expectCells("B2:C2", [["example.org", "#SPILL!"]]);
    await playground.type("A1", "example.net");
    await expectCells("B1", [["example.net"]]);
    expect(await rowCount()).toBeLessThan(1003);
  });
});

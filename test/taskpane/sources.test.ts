import { eventually, usePanes, WITH_CLIPBOARD, withRows } from "./pane";
import { STANDARD_CELLS, STANDARD_HEADERS, VISITS } from "./samples";

const open = usePanes();

test.each([
  ["a whole column", "A:A"],
  ["one cell", "A3"],
  ["the header cell", "A1"],
  ["the cells under the header", "A2:A6"],
])("%s is split in one click, with blank rows in their place", async (_, selection) => {
  const pane = await open(withRows(VISITS, selection));
  await pane.sees("Link, A2:A6, 5 rows");
  expect(await pane.split()).toContain("5 rows: 3 read, 1 blank, 1 not a URL");
  expect(pane.sheet.values("A1:B6")).toEqual(VISITS);
  expect(pane.sheet.values("C1:H6")).toEqual([STANDARD_HEADERS, ...STANDARD_CELLS]);
});

test("a table gains real columns", async () => {
  const pane = await open(withRows(VISITS, "A3", (sheet) => sheet.addTable("A1:B6")));
  await pane.split();
  expect(pane.sheet.values("C1:H6")).toEqual([STANDARD_HEADERS, ...STANDARD_CELLS]);
  expect(pane.sheet.tables[0].area).toMatchObject({ column: 0, columnCount: 8, rowCount: 6 });
});

test("the header is found under title rows", async () => {
  const pane = await open(withRows([["Traffic in May"], [], ...VISITS]));
  await pane.sees("Link, A4:A8, 5 rows");
  await pane.split();
  expect(pane.sheet.values("C1:H8")).toEqual([
    Array(6).fill(""),
    Array(6).fill(""),
    STANDARD_HEADERS,
    ...STANDARD_CELLS,
  ]);
});

test("without a header none is written", async () => {
  const pane = await open(withRows(VISITS.slice(1)));
  await pane.sees("The source has no header");
  await pane.split();
  expect(pane.sheet.values("C1:H5")).toEqual(STANDARD_CELLS);
});

test("a chosen header row lasts while the selection stays in the column", async () => {
  const pane = await open(withRows([["example.com"], ["example.org/a"], ["example.net/b"]]));
  await pane.press("Change rows");
  await pane.choose("Header row", "Row 1: example.com");
  await pane.sees("example.com, A2:A3, 2 rows");
  pane.sheet.set("A4", [["example.edu/c"]]);
  pane.book.select("A3");
  await pane.sees("example.com, A2:A4, 3 rows");
  await pane.split();
  expect(pane.sheet.values("C1:C4").flat()).toEqual(["example.com_host", "example.org", "example.net", "example.edu"]);

  await pane.press("Done");
  await pane.press("Change rows");
  await pane.choose("Header row", "No header");
  await pane.sees("A1:A4, 4 rows");
});

test("the rows can be corrected from Summary, and go back to the guess", async () => {
  const pane = await open(withRows(VISITS));
  await pane.openTab("Summary");
  await pane.press("Change rows");
  const type = async (label, row) => {
    await pane.control("textbox", label).fill(row);
    await pane.control("textbox", label).press("Enter");
  };
  await type("Last row", "1");
  await pane.sees("Type a row from 2 to 6.");
  await type("Last row", "3");
  await pane.sees("Link, A2:A3, 2 rows");
  await pane.sees("Total 2");
  pane.book.select("A:B");
  await pane.sees("Several columns");
  pane.book.select("A4");
  await pane.sees("Link, A2:A3, 2 rows");
  await pane.press("Change rows");
  await pane.press("Go back to the guess");
  await pane.sees("Link, A2:A6, 5 rows");
});

test("the card's switch reads the text in place of the links", async () => {
  const pane = await open(withRows([["Link"], [{ value: "Amazon.com", link: "https://amzn.example/dp/1" }]]));
  await pane.sees("Reading 1 cell by the link");
  await pane.control("switch", "Use link addresses").click();
  await pane.sees("Reading the text of the cells");
  await pane.split();
  expect(pane.sheet.values("C2")).toEqual([["amazon.com"]]);
});

test("links behind captions are read and counted, and rule out formulas", async () => {
  const pane = await open(
    withRows([
      ["Link"],
      [{ value: "Click here", link: "https://example.com/a#top" }],
      [{ value: "Docs", formula: '=HYPERLINK("https://example.org/b","Docs")' }],
      [{ value: "example.net", link: "https://elsewhere.example/" }],
    ]),
  );
  await pane.sees("Reading 3 cells by the link behind the caption.");
  await pane.openOptions();
  expect(await pane.control("switch", "Write formulas").isDisabled()).toBe(true);
  await pane.sees(/Formulas cannot see the address/);
  expect(await pane.split()).toContain("Read 3 cells by the link");
  expect(pane.sheet.values("C2:G4")).toEqual([
    ["example.com", "", "/a", "", "top"],
    ["example.org", "", "/b", "", ""],
    ["elsewhere.example", "", "/", "", ""],
  ]);
});

test("the pane follows the selection, and says what to select instead", async () => {
  const pane = await open(withRows(VISITS));
  const sentences = {
    "A:B": /Several columns/,
    "A1,A3": /Several areas/,
    chart: /not a chart/,
    "F:F": /Select a column/,
  };
  for (const [selection, sentence] of Object.entries(sentences)) {
    pane.book.select("A:A");
    await pane.sees("Link, A2:A6");
    pane.book.select(selection);
    await pane.sees(sentence);
    expect(await pane.control("button", "Split").count()).toBe(0);
  }
  pane.book.select("B:B");
  await pane.sees("The first rows hold no URLs");
});

test("the first screen offers sample data, ready to split", async () => {
  const pane = await open();
  await pane.press("Try sample data on a new sheet");
  await pane.split();
  expect(pane.book.sheets).toHaveLength(2);
  expect(pane.sheet.values()).toEqual([]);
  expect(pane.lastSheet.values()[0]).toContainEqual(expect.stringMatching(/_host$/));
});

test("when Excel fails to answer, the first screen says so and can try again", async () => {
  const pane = await open({
    seed(book, host) {
      withRows(VISITS).seed(book, host);
      book.editing = true;
    },
  });
  await pane.sees(/editing/);
  pane.book.editing = false;
  await pane.press("Try again");
  await pane.sees("Link, A2:A6");
});

describe("a pasted list", () => {
  const lines = ["https://example.com/a?x=1", "n/a", "www.example.org:81/b#c"];

  async function paste(text) {
    const pane = await open(WITH_CLIPBOARD);
    await pane.press("Paste a list");
    await pane.pasteList(text);
    return pane;
  }

  test.each([
    ["as it is", lines.join("\n")],
    ["with CRLF", `${lines.join("\r\n")}\r\n`],
    ["with a BOM", `\ufeff${lines.join("\n")}`],
    ["with blank lines", `\n\n${lines.join("\n \n\n")}\n`],
    ["with padding", lines.map((line) => `  ${line}\u00a0\t`).join("\n")],
    ["with a heading", ["Website", ...lines].join("\n")],
  ])("gives the same sheet %s", async (_, text) => {
    const pane = await paste(text);
    await pane.sees("Pasted list, 3 rows");
    await pane.split();
    expect(pane.lastSheet.values()).toEqual([
      ["URL", "URL_scheme", "URL_host", "URL_port", "URL_path", "URL_query", "URL_fragment"],
      [lines[0], "https", "example.com", "", "/a", "x=1", ""],
      [lines[1], "", "", "", "", "", ""],
      [lines[2], "", "www.example.org", 81, "/b", "", "c"],
    ]);
  });

  test("can keep the line that was taken as a heading", async () => {
    const pane = await paste(["Acme", ...lines].join("\n"));
    await pane.sees("Left out as a heading: Acme");
    await pane.control("switch", "Keep the first line").click();
    await pane.sees("Pasted list, 4 rows");
  });

  test("starts with its own ticks when it replaces another", async () => {
    const pane = await paste("a.com?x=1&y=2");
    await pane.setMode("Parameters to columns");
    await pane.control("checkbox", "y").uncheck();
    await pane.control("textbox", "Paste one URL a line").fill("b.com?z=3");
    await eventually(async () => expect(await pane.control("checkbox", "z").isChecked()).toBe(true));
  });

  test("too long to show whole is still split whole, and can be cleared", async () => {
    const pane = await paste(
      Array.from({ length: 3000 }, (_, row) => `https://www.example.com/long/path/${row}`).join("\r\n"),
    );
    await pane.sees("Pasted list, 3,000 rows. Too long to edit here.");
    await pane.split();
    expect(pane.lastSheet.values("E3001:E3002")).toEqual([["/long/path/2999"], [""]]);
    await pane.press("Done");
    await pane.press("Paste a list instead");
    await pane.press("Clear");
    await pane.pasteList("example.org");
    await pane.sees("Pasted list, 1 row");
  });

  test("is refused past 100,000 lines", async () => {
    const pane = await paste("a.com\n".repeat(100_001));
    await pane.sees(/100,000 lines at most/);
    expect(await pane.control("button", "Split").count()).toBe(0);
  });
});

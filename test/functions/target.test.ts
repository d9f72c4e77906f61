import { formulaLink, hyperlinkAddress, literalAddress } from "../../src/core";
import type { Seed } from "../host/sheet";
import { book, column, host, seed, sheet, useOffice } from "../support/office";
import { loadBareAddIn } from "./bare-add-in";

useOffice({ functions: true });

const link = (number: number): Seed => ({ value: "Page", link: `https://example.com/${number}` });
const links = (count: number) => Array.from({ length: count }, (_, number) => [link(number)]);
const VALUE_ERROR = { error: "#VALUE!" };

async function enter(...formulas: string[]): Promise<void> {
  formulas.forEach((formula, row) => book.calculator.enter(sheet, row, 5, formula));
  await book.calculator.settled();
}

const results = (count: number) => sheet.values(`F1:F${count}`).flat();

test("gives each cell's address, or else its text, in one read", async () => {
  const cases: [Seed, unknown][] = [
    [{ value: "Shop", link: "https://example.com/a?b=1#top" }, "https://example.com/a?b=1#top"],
    [{ value: "a.example", link: "https://b.example/" }, "https://b.example/"],
    [{ value: 0, link: "mailto:a@example.com" }, "mailto:a@example.com"],
    [{ value: "Totals", link: "#Sheet2!A1" }, "Totals"],
    [
      { value: "Shop", formula: '=HYPERLINK("https://example.com/?q=""a"",b", "Shop")' },
      'https://example.com/?q="a",b',
    ],
    [{ value: "", formula: '=HYPERLINK("https://example.com/","")' }, "https://example.com/"],
    [{ value: "Top", formula: '=HYPERLINK("#A1","Top")' }, "Top"],
    [{ value: "x.example", formula: "=HYPERLINK(LOWER(B1))" }, "x.example"],
    [{ value: "Shop", formula: '=HYPERLINK(LOWER(B1),"Shop")' }, VALUE_ERROR],
    [{ value: "", formula: '=IF(B1="","",HYPERLINK(B1,"Shop"))' }, ""],
    [" plain text ", " plain text "],
    ["007", "007"],
    [true, "TRUE"],
    [null, ""],
    [{ error: "#N/A" }, { error: "#N/A" }],
  ];
  seed(column(...cases.map(([cell]) => cell)));
  await enter(`=URL.TARGET(A1:A${cases.length})`);
  expect(results(cases.length)).toEqual(cases.map(([, expected]) => expected));
  expect(host.requests.map(({ isWrite }) => isWrite)).toEqual([false]);
});

test("follows a HYPERLINK formula to the cells that it joins", async () => {
  seed([
    [{ value: "Open", formula: '=HYPERLINK(B1,"Open")' }, "https://example.com/b"],
    [{ value: 42, formula: `=HYPERLINK('Bob''s!'!$A$1 & "/item/" & B2, B2)` }, 42],
    [{ value: "Open", formula: '=HYPERLINK(B3,"Open")' }, { error: "#N/A" }],
  ]);
  book.addSheet("Bob's!").set("A1", [["https://shop.example"]]);
  await enter("=URL.TARGET(A1:A3)");
  expect(results(3)).toEqual(["https://example.com/b", "https://shop.example/item/42", VALUE_ERROR]);
});

test("reads other sheets, and keeps a range's shape", async () => {
  seed([]);
  book.addSheet("Q1 & 'Q2'!x").set("B2", [
    [link(1), link(2)],
    [link(3), "none"],
  ]);
  await enter("=URL.TARGET('Q1 & ''Q2''!x'!B2:C3)");
  expect(sheet.values("F1:G2")).toEqual([
    ["https://example.com/1", "https://example.com/2"],
    ["https://example.com/3", "none"],
  ]);
});

test("text has no link behind it, and needs no read", async () => {
  seed([]);
  await enter('=URL.TARGET("Sheet1!A1")');
  expect([results(1), host.requests]).toEqual([["Sheet1!A1"], []]);
});

test("2,500 calls filled down share three requests, sent together", async () => {
  seed(links(2500));
  await enter(...Array.from({ length: 2500 }, (_, row) => `=URL.TARGET(A${row + 1})`));
  expect(results(2500)).toEqual(Array.from({ length: 2500 }, (_, number) => `https://example.com/${number}`));
  expect([host.requests.length, host.waits]).toEqual([3, 1]);
});

test("refuses over 10,000 filled cells unread, and points to the pane", async () => {
  const { TARGET } = loadBareAddIn();
  const readCell = jest.fn(async () => ({
    hyperlink: { address: "https://example.com/" },
    formula: "",
    value: "Page",
  }));
  const call = (cells: unknown[][]) => TARGET!(cells, { parameterAddresses: ["Sheet1!A:A"], readCell });
  const filled = Array.from({ length: 10_000 }, () => ["Page"]);
  await expect(call([...filled, ["Page"]])).rejects.toMatchObject({
    message: expect.stringMatching(/10,000.*pane.*address/),
  });
  expect(readCell).not.toHaveBeenCalled();
  expect(await call([[null], ...filled])).toEqual([[""], ...filled.map(() => ["https://example.com/"])]);
});

test("waits out a cell edit and passing failures", async () => {
  seed(links(1));
  host.beforeRequest = ({ index }) => {
    book.editing = index < 4;
    return index === 4 ? { code: "InvalidRequestContext" } : undefined;
  };
  await enter("=URL.TARGET(A1)");
  expect(results(1)).toEqual(["https://example.com/0"]);
});

test("halves an answer that is too large", async () => {
  seed(Array.from({ length: 200 }, () => [{ value: "x".repeat(20_000), link: "https://example.com/" }]));
  await enter("=URL.TARGET(A1:A200)");
  expect(new Set(results(200))).toEqual(new Set(["https://example.com/"]));
  expect(host.requests.length).toBeGreaterThan(1);
});

test("a sheet that cannot be read gives errors, never captions, and only for its own cells", async () => {
  seed(links(1));
  const other = book.addSheet("Other").set("A1", links(1));
  host.beforeRequest = () => void (other.name = "Renamed");
  await enter("=URL.TARGET(Other!A1)", "=URL.TARGET(A1)");
  expect(results(2)).toEqual([VALUE_ERROR, "https://example.com/0"]);
});

test.each([
  ['=HYPERLINK("a","b")', "a"],
  ['= +hyperlink( "a" & "b" , C1)', "ab"],
  ['=HYPERLINK("a"&B1,"b")', undefined],
  ['=HYPERLINK("#A1","b")', undefined],
  ['HYPERLINK("a","b")', undefined],
])("the written address of %s is %s", (formula, address) => {
  expect(literalAddress(formula)).toBe(address);
});

test.each([
  ['=CONCAT("HYPERLINK(a,b)",A1)', undefined],
  ["=HYPERLINK(INDEX({1,2},A1))", undefined],
  ["=IFERROR(HYPERLINK(A1),B1)", undefined],
  ["=IFERROR(HYPERLINK(A1,B1),B1)", "computed"],
  ["=HYPERLINK(A1:A9,B1)", "computed"],
  ["=HYPERLINK([@Link],B1)", "computed"],
])("%s hides the link: %s", (formula, expected) => {
  expect(formulaLink(formula)).toBe(expected);
});

test("a fragment is added to an address once", () => {
  expect(hyperlinkAddress({ address: "https://a.example/#x", documentReference: "x" })).toBe("https://a.example/#x");
});

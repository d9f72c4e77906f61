import { read } from "../../src/core";
import { DEFAULT_CHOICES, runSplit, scanSource } from "../../src/jobs/split";
import { foundParameterPart } from "../../src/jobs/split/scan";
import { detectSource, listSource, redetectSource } from "../../src/source";
import { Task } from "../../src/workbook";
import type { Seed } from "../host/sheet";
import {
  book,
  column,
  failureOf,
  host,
  ORDERS,
  plan,
  seed,
  sheet,
  split,
  useOffice,
  workbook,
} from "../support/office";

useOffice();

const [A, B] = ["https://a.com/x", "b.org"];
const label = async () => (await detectSource(workbook)).label;

describe("the source", () => {
  test.each<[string, Seed[][], string, string]>([
    ["a whole column", ORDERS, "B:B", "Link, B2:B5, 4 rows"],
    ["one cell", ORDERS, "B3", "Link, B2:B5, 4 rows"],
    ["an empty cell among the data", ORDERS, "B4", "Link, B2:B5, 4 rows"],
    ["the rows below the header", ORDERS, "B2:B3", "Link, B2:B3, 2 rows"],
    ["rows in the middle", column("Link", A, "call back", B, A), "A4:A5", "A4:A5, 2 rows"],
    ["more rows than are used", ORDERS, "B1:B900", "Link, B2:B5, 4 rows"],
    ["no header", column(A, B), "A:A", "A1:A2, 2 rows"],
    ["no header, and n/a first", column("n/a", A, B), "A:A", "A1:A3, 3 rows"],
    ["n/a under the header", column("Homepage", "N/A", "-", A), "A:A", "Homepage, A2:A4, 3 rows"],
    ["a note under the header", column("Website", "ask Kim", A), "A:A", "Website, A2:A3, 2 rows"],
    ["a title over a lone column", column("Our partners", "", " Webseite ", A), "A:A", "Webseite, A4, 1 row"],
    ["a title right above the header", column("Partner websites", "URL", A), "A:A", "URL, A3, 1 row"],
    ["an empty row under the header", column("URL", "", A), "A:A", "URL, A2:A3, 2 rows"],
    [
      "titles over a table",
      [["Links"], ["May 2026"], [], ["Ziel", "Wer"], ["folgt", "Jo"], [A, "Al"]],
      "A6",
      "Ziel, A5:A6, 2 rows",
    ],
    ["a title and no header", [["Report"], [A, 1], [B, 2]], "A:A", "A2:A3, 2 rows"],
    ["paths", column("Page", "/a", "/b"), "A1", "Page, A2:A3, 2 rows"],
    ["captions without a header", column({ value: "Click here", link: A }, B), "A1", "A1:A2, 2 rows"],
  ])("is found from %s", async (_, rows, selection, expected) => {
    seed(rows, selection);
    expect(await label()).toBe(expected);
  });

  test.each(["B3", "B:B", "B4:B5"])("is a table's column, without its total, from %s", async (selection) => {
    seed([["", "Title"], ...ORDERS, ["Total", 4, 18.5]], selection);
    sheet.addTable("A2:C7", { hasTotals: true });
    expect(await label()).toBe("Link, B3:B6, 4 rows");
  });

  test("stops at a table further down", async () => {
    seed(column("Link", A, "", "Other", B), "A2");
    sheet.addTable("A4:A5");
    expect(await label()).toBe("Link, A2, 1 row");
  });

  test("takes another header row, or none", async () => {
    seed(column("Link", "Second", A));
    const source = await detectSource(workbook);
    expect(source.headerChoices).toEqual([
      { row: 0, text: "Link" },
      { row: 1, text: "Second" },
    ]);
    expect((await redetectSource(new Task(workbook), source, { headerRow: 1 })).label).toBe("Second, A3, 1 row");
    expect((await redetectSource(new Task(workbook), source, { headerRow: null })).label).toBe("A1:A3, 3 rows");
  });

  test.each([
    ["A:B", "source", /Several columns/],
    ["A1,B2", "source", /Several areas/],
    ["chart", "source", /not a chart/],
    ["F:F", "empty", /select a cell/],
    ["B20:B30", "empty", /select a cell/],
  ])("is refused for %s", async (selection, code, message) => {
    seed(ORDERS, selection);
    expect(await failureOf(detectSource(workbook))).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test("is refused for a column of two tables", async () => {
    seed(column("One", A, "", "Two", B), "A:A");
    for (const address of ["A1:A2", "A4:A5"]) sheet.addTable(address);
    await expect(label()).rejects.toThrow("more than one list");
  });

  test("is found from a sample, however long the column", async () => {
    seed(column("Link", ...Array(50_000).fill(A)));
    expect(await label()).toBe("Link, A2:A50001, 50,000 rows");
    expect(Math.max(...host.requests.map(({ responseBytes }) => responseBytes))).toBeLessThan(20_000);
  });
});

describe("links", () => {
  test("are read by their address in a column whose first rows have them", async () => {
    seed(
      column(
        "Link",
        { value: "Click here", link: "https://a.com/x#part" },
        { value: "b.org", link: "https://other.com" },
        { value: "Docs", formula: '=hyperlink( "https://c.net/?q=""x""#f", "Docs")' },
        { value: "Joined", formula: '=HYPERLINK("https://d.com/"&B5,"Joined")' },
        { value: "Inside", formula: '=HYPERLINK("#Sheet1!A1","Inside")' },
        { value: 42, link: "https://e.com" },
      ),
    );
    const { counts } = await split({ parts: ["host", "fragment"] });
    expect(sheet.values("B2:C7").map((row) => row.join(" "))).toEqual([
      "a.com part",
      "other.com ",
      "c.net f",
      " ",
      " ",
      "e.com ",
    ]);
    expect(counts).toMatchObject({ read: 4, notUrls: 2 });
  });

  test("are not asked for while every cell is a URL, even one that strictness refuses", async () => {
    seed(column(...Array(30).fill(A), { value: B, link: A }));
    await split({ strict: { scheme: true, spaces: false } });
    expect(host.requests.filter(({ names }) => names.has("GetCellProperties"))).toEqual([]);
  });
});

describe("a pasted list", () => {
  async function pasted(text: string) {
    seed([]);
    await runSplit(workbook, await plan({ parts: ["host"] }, listSource(text)));
    return book.sheet("URL parts").values();
  }

  test.each([
    ["plain lines", `${A}\nn/a\n${B}`],
    ["CRLF", `${A}\r\nn/a\r\n${B}\r\n`],
    ["CR", `${A}\rn/a\r${B}`],
    ["a BOM", `\ufeff${A}\nn/a\n${B}`],
    ["blank lines", `\n\n${A}\n \nn/a\n\n${B}\n\n`],
    ["padding", `  ${A}\t\n\u00a0n/a \n${B} `],
    ["a heading", `Website\n${A}\nn/a\n${B}`],
    ["a title and a heading", `\ufeffPartners\r\n\r\nURL\r\n${A}\r\nn/a\r\n${B}`],
  ])("gives the same sheet with %s", async (_, text) => {
    expect(await pasted(text)).toEqual([
      ["URL", "URL_host"],
      [A, "a.com"],
      ["n/a", ""],
      [B, "b.org"],
    ]);
  });

  test("keeps a first line that is a failed address, not a heading", () => {
    expect(listSource(`http://exa mple.com\n${A}`).rowCount).toBe(2);
    expect(listSource(`example.cmo\n${A}`).rowCount).toBe(2);
    expect(listSource(`see a.com or b.org\n${A}`).rowCount).toBe(2);
  });

  test("names its heading, and can keep it", () => {
    expect(listSource(`Partners\nURL\n${A}`)).toMatchObject({ heading: ["Partners", "URL"], lines: [A] });
    expect(listSource(`Partners\nURL\n${A}`, true).lines).toEqual(["Partners", "URL", A]);
    expect(listSource(`${B}\nURL\n${A}`).lines).toEqual([B, "URL", A]);
    expect(listSource(`ask for link\n${A}`).rowCount).toBe(2);
  });

  test.each([
    `Name,Link\nAl,${A}\nBo,${B}`,
    `${A},5\n${B},7`,
    `${A}?id=1,Acme\n${A}?id=2,Bolt`,
    `Page,Clicks\n${A}?id=1,5\n${A}?id=2,7`,
    `"Al, Jr","${A}"\n"Bo","${B}"`,
    `Al;${A}\nBo;${B}`,
    `${A},${A}\n${B},${B}`,
    `${A}, ${B}`,
    `/a,5,0.5\n/b,7,0.25`,
    "/old,/new\n/a,/b",
    "a.com/x,text/html,200\nb.com/y,image/png,404",
    "a.com/x,1/2/2024\nb.com/y,3/4/2024",
    "a.com/x,spring_sale\nb.com/y,fall_sale",
  ])("is refused for its columns: %j", (text) => {
    expect(() => listSource(text)).toThrow("several columns");
  });

  test.each([
    `${A}?ids=1,2,3\n${A}?ids=4,5`,
    `${A}?fields=id,name\n${A}?fields=id,size`,
    "https://maps.example.com/@48.85,2.35,12z\nhttps://maps.example.com/place/X/@1.5,-2.3,9z/data=1",
    "https://img.example.com/w_300,h_200/a.jpg\nhttps://news.example.com/0,1518,77,00.html",
    "https://en.example.org/wiki/Paris,_Texas",
    `${A};jsessionid=12\n${A}?a=1&amp;b=2`,
    `${A},\n${B},`,
    `Links, May\n${A}\n${B}`,
  ])("may have commas in its addresses: %j", (text) => {
    expect(listSource(text, true).lines).toEqual(text.split("\n"));
  });

  test("may have 100,000 lines under its heading, and no more", () => {
    expect(listSource(`URL\n${"a.com\n".repeat(100_000)}`).rowCount).toBe(100_000);
    expect(() => listSource("a.com\n".repeat(100_001))).toThrow("100,000 lines at most");
  });

  test.each([
    [" \n ", "Paste web addresses"],
    [`Name\tLink\nAl\t${A}`, "several columns"],
    ["x".repeat(32_768), "longer than a cell"],
  ])("is refused with its cause (%#)", (text, message) => {
    expect(() => listSource(text)).toThrow(message);
  });
});

describe("the scan", () => {
  async function scanned(queries: string[]) {
    seed(column("Link", ...queries.map((query) => `https://a.com/x/y?${query}`)));
    return scanSource(workbook, await detectSource(workbook), DEFAULT_CHOICES.strict);
  }

  test("finds names in the whole column, most frequent first", async () => {
    const scan = await scanned([...Array(7999).fill("a=1&a=2"), "late=x&a=3"]);
    expect(scan).toMatchObject({ done: true, rowsRead: 8000, depth: 2 });
    expect(scan.parameters).toEqual([
      { name: "a", rows: 8000, share: 1, example: "1", suggestedType: "integer" },
      { name: "late", rows: 1, share: 1 / 8000, example: "x", suggestedType: "text" },
    ]);
  });

  test("suggests a type only if every value survives it", async () => {
    const { parameters } = await scanned([
      "id=7&zip=007&long=1234567890123456&price=1.5&v=1.10&on=TRUE&day=2026-02-28&odd=2026-02-30&none=",
      "id=-8&zip=1&long=1&price=2&v=1.2&on=false&day=&odd=2026-01-01",
    ]);
    const typed = parameters.filter(({ suggestedType }) => suggestedType !== "text");
    expect(typed.map(({ name, suggestedType }) => `${name} ${suggestedType}`)).toEqual([
      "id integer",
      "price decimal",
      "on boolean",
      "day date",
    ]);
  });

  test("takes letter cases as one name, unless a URL has both", async () => {
    const { parameters } = await scanned(["Tag=1&id=1&ID=2", "tag=2&id=3", "tag=3"]);
    expect(parameters.map(({ name, rows }) => `${name} ${rows}`)).toEqual(["tag 3", "id 2", "ID 1"]);
  });

  test("counts the rows that each column will fill", async () => {
    const queries = ["s=1&S=2", "s=3", "S=4", "a=1& utm_medium=x", "utm_medium=y", "UTM_Medium+=z", "e=", "e=1&e=2"];
    const { parameters } = await scanned(queries);
    const columns = parameters.map((parameter) => {
      const values = queries.map((query) => foundParameterPart(parameter).get(read(`a.com?${query}`), false));
      return `${parameter.name} ${parameter.rows}: ${values.filter((value) => value !== "")}`;
    });
    expect(columns).toEqual(["utm_medium 3: x,y,z", "s 2: 1,3", "S 2: 2,4", "a 1: 1", "e 1: 1"]);
  });

  test("drops only rare names when there are very many", async () => {
    const scan = await scanned(Array.from({ length: 12_000 }, (_, row) => `n${row}=1${row > 11_000 ? "&late=1" : ""}`));
    expect(scan.moreParameters).toBe(true);
    expect(scan.parameters.length).toBeLessThan(10_000);
    expect(scan.parameters[0]).toMatchObject({ name: "late", rows: 999 });
  });
});

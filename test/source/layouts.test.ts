import { readFileSync } from "node:fs";
import { join } from "node:path";
import { detectSource, refresh, type SheetSource } from "../../src/source";
import { addressOf, Task } from "../../src/workbook";
import type { Seed } from "../host/sheet";
import { book, column, host, seed, sheet, useOffice, workbook } from "../support/office";

useOffice();

const url = (n: number) => `https://www.example${n}.com/p?id=${n}`;
const [A, B, C] = [url(1), url(2), url(3)];
const caption = (value: string, n = 1) => ({ value, link: url(n) });
const many = (count: number, row: (n: number) => Seed[]) => Array.from({ length: count }, (_, n) => row(n));
const hits = (count: number) => many(count, (n) => [url(n), 1 + (n % 7)]);

/** The data's cells, having checked that looking was quiet and quick, and that looking again takes one request. */
async function found(): Promise<SheetSource> {
  host.waits = 0;
  const source = await detectSource(workbook);
  const first = host.waits;
  host.waits = 0;
  expect(await refresh(new Task(workbook), source)).toEqual(source);
  expect({ isQuick: first <= 3, again: host.waits }).toEqual({ isQuick: true, again: 1 });
  expect(host.requests.filter(({ isWrite }) => isWrite)).toEqual([]);
  return source;
}

const SHEETS = readFileSync(join(__dirname, "sheets.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(SHEETS)("finds the data with $name", async ({ rows, select, data }) => {
  const [letter] = select;
  for (const selection of [select, `${letter}:${letter}`, `${letter}1`, `${letter}${rows.length}`]) {
    // The last row of this sheet is in the other block.
    if (rows.at(-1)[2] === "Sales" && selection === `${letter}${rows.length}`) continue;
    seed(rows, selection);
    expect([selection, addressOf((await found()).area)]).toEqual([selection, data]);
  }
});

// prettier-ignore
const LAYOUTS: [string, Seed[][], string, string][] = [
  ["a title that is a domain", [["example.com"], ["Page", "Clicks"], [A, 1], [B, 2]], "A1", "A3:A4"],
  ["a title that is a link", [["https://example.com/"], [], ["Seite", "Klicks"], [A, 1], [B, 2]], "A1", "A4:A5"],
  ["a title that is a file, over a lone column", column("links.zip", "Ziel", A, B), "A4", "A3:A4"],
  ["a link over a lone header", column("https://example.com", "URL", A, B), "A:A", "A3:A4"],
  ["details with no gap", [["Report", "Top"], ["Site", A], ["Nr", "Ziel", "Klicks"], [1, B, 9], [2, C, 8]], "B4", "B4:B5"],
  ["details as wide as the list", [["Owner", "Kim"], ["Site", A], ["Name", "Website"], ["Acme", B], ["Bolt", C]], "B5", "B4:B5"],
  ["details with two links", [["Site", A], ["Map", B], ["By", "Kim"], ["On", "May"], [], ["Nr", "Ziel", "N"], [1, B, 9]], "B:B", "B7"],
  ["60 notes", [...many(60, (n) => [`Note ${n}`]), ["Cible", "Clics"], [A, 1], [B, 2]], "A1", "A62:A63"],
  ["60 details", [...many(60, (n) => [`Key ${n}`, `Value ${n}`]), [], ["Wer", "Ziel"], ["Al", A], ["Bo", B]], "B:B", "B63:B64"],
  ["60 empty rows", [["Links"], ...many(60, () => []), ["Cible"], [A], [B]], "A:A", "A63:A64"],
  ["comments and no header", [["# Export"], ["# -----"], [A], [B]], "A3", "A3:A4"],
  ["a group's heading over the header", [["", "Web", "Figures"], ["Name", "Start", "Visits"], ["Al", A, 1], ["Bo", B, 2]], "B3", "B3:B4"],
  ["no text in the header's cell", [["", "Clicks"], [A, 1], [B, 2]], "A2", "A2:A3"],
  ["a field name over bare domains", [["company.name", "company.website"], ["Acme", "a.com"], ["Bolt", "b.org"]], "B2", "B2:B3"],
  ["a lone field name", column("page.url", A, B), "A2", "A2:A3"],
  ["a lone field name that could be a site", column("post.link", A, B), "A2", "A2:A3"],
  ["a first site that could be a field name", column("acme.site", "b.org", "c.net"), "A2", "A1:A3"],
  ["a bare domain first", [["a.com", 4], [A, 5], [B, 6]], "A2", "A1:A3"],
  ["a header that starts with No", column("No index pages", A, B), "A2", "A2:A3"],
  ["a short header that starts with Not", [["Not found", "Hits"], [A, 1], [B, 2]], "A2", "A2:A3"],
  ["a header with a whole example", column("Link (https://…)", A, B), "A2", "A2:A3"],
  ["a header with slashes", column("URL (with https://)", A, B), "A2", "A2:A3"],
  ["dates as neighbouring headers", [["Ziel", 46023, 46054], [A, 1, 2], [B, 3, 4]], "A2", "A2:A3"],
  ["numbers as neighbouring headers", [["Page", 1, 2, 3], [A, 10, 20, 30], [B, 30, 40, 50]], "A2", "A2:A3"],
  ["a header in Japanese", [["レポート"], ["ページ", "クリック数"], [A, 1], [B, 2], ["合計", 3]], "A3", "A3:A4"],
  ["a capitalised note first", [["Name", "Profil", "Ort"], ["Ann", "Ask Kim", "Paris"], ["Bo", A, "Oslo"]], "B3", "B2:B3"],
  ["a note that ends like a header", [["Wer", "Profil", "Ort"], ["Ann", "Broken link", "Paris"], ["Bo", A, "Oslo"]], "B3", "B2:B3"],
  ["two notes first", [["Wer", "Ziel"], ["Al", "folgt noch"], ["Bo", "Unbekannt"], ["Cy", A]], "B4", "B2:B4"],
  ["a note first and no header", [["Ann", "ask for link", "Paris"], ["Bo", A, "Oslo"], ["Cy", B, "Rome"]], "B2", "B1:B3"],
  ["a note beside a number and no header", [["Call Kim", 5], [A, 6], [B, 7]], "A2", "A1:A3"],
  ["a note under a lone header", column("Ziel", "ask for link", A, B), "A3", "A2:A4"],
  ["captions", [["Partners"], ["Name", "Homepage"], ["Al", caption("Website")], ["Bo", caption("Shop", 2)]], "B3", "B3:B4"],
  ["a header that has a link", [[caption("Seite"), "Klicks"], [A, 1], [B, 2]], "A2", "A2:A3"],
  ["captions and no header", [["Al", caption("Website")], ["Bo", caption("Shop", 2)]], "B1", "B1:B2"],
  ["captions with a gap and a total", [["Link", "N"], [caption("One"), 1], [], [caption("Our site"), 4], ["Total", 5]], "A2", "A2:A4"],
  ["a total after a gap", [["Page", "Clicks"], [A, 5], [B, 6], [], ["Grand Total", 11]], "A2", "A2:A3"],
  ["a total in any words", [["Sivu", "N"], [A, 5], [B, 6], ["Yhteensä", 11]], "A2", "A2:A3"],
  ["a total's formula", [["Page", "N"], [A, 5], ["All", { value: 5, formula: "=SUM(B2:B2)" }]], "A2", "A2"],
  ["a total and an average", [["Page", "N"], [A, 5], [B, 7], ["Total", 12], ["Average", 6]], "A2", "A2:A3"],
  ["an ad platform's totals", [["Ad", "Final URL", "N"], ["x", A, 5], ["y", B, 7], ["Total: Ads", " --", 12], ["Total: Account", " --", 19]], "B2", "B2:B3"],
  ["a count under the links", [["Name", "Link"], ["Al", A], ["Bo", B], ["Total", 2]], "B2", "B2:B3"],
  ["a note last", [["Page", "N"], [A, 5], [B, 6], ["ask Kim", 3]], "A2", "A2:A4"],
  ["a note last, beside a rank", [["Nr", "Page"], [1, A], [2, B], [3, "Unclear"]], "B2", "B2:B4"],
  ["a placeholder after a gap", column("URL", A, "", "n/a"), "A2", "A2:A4"],
  ["a note after a gap", [["Page", "N"], [A, 5], [], ["Call Kim", 3], [B, 6]], "A2", "A2:A5"],
  ["section titles", [["Page", "N"], [A, 5], [], ["Blog"], [B, 6], [], ["Shop"], [], [C, 2]], "A2", "A2:A9"],
  ["a note that names a link after a gap", column("URL", A, "", "Missing URL", B, "", "Not a link", C), "A:A", "A2:A8"],
  ["a long header in lower case", [["nom", "lien vers le site"], ["Al", A], ["Bo", B]], "B2", "B2:B3"],
  ["a French header over a note", [["Nom", "Lien"], ["Al", "Pas de site"], ["Bo", A]], "B3", "B2:B3"],
  ["field names that could be sites", [["user.name", "user.blog"], ["al", A], ["bo", B]], "B2", "B2:B3"],
  ["a numbered field name", column("urls.0.expanded_url", A, B), "A2", "A2:A3"],
  ["figures under the links, after a gap", [["Name", "URL"], ["Al", A], [], ["Budget", 100], ["Spent", 50]], "B2", "B2"],
  ["a long list that ends in a word", [["Referrer", "N"], ...hits(4000), ["Direct", 900]], "A2", "A2:A4002"],
  ["a footnote", [["Page", "N"], [A, 5], [B, 6], [], ["Exported on 3 May"]], "A5", "A2:A3"],
  ["a block of text after one blank row", [["Name", "URL"], ["Al", A], [], ["Team", "Lead"], ["Red", "Kim"], ["Blue", "Jo"]], "B2", "B2"],
  ["a block with no gap before it", [["Page", "N"], [A, 5], [B, 6], ["Partner", "Fee"], ["Acme", 100], ["Bolt", 200]], "A2", "A2:A3"],
  ["a note first, beside results", [["Ann", "ask for link"], ["Bo", A, "https", "a.com", "/p"], ["Cy", B, "https", "b.com", "/p"]], "B2", "B1:B3"],
  ["a block of figures", [["Page", "N"], [A, 5], [B, 6], ["", 11], [], ["Day Index", "N"], [46023, 4], [46024, 7]], "A:A", "A2:A3"],
  ["a second list, from the first", [["URL", "N"], [A, 5], [], ["Ziel", "Zahl"], [B, 6], [C, 7]], "A2", "A2"],
  ["a second list, from the second", [["URL", "N"], [A, 5], [], ["Ziel", "Zahl"], [B, 6], [C, 7]], "A6", "A5:A6"],
  ["a second lone list", column("Old", A, B, "", "", "New", B, C), "A2", "A2:A3"],
  ["two lists picked by hand", column("URL", A, "", "URL", B), "A2:A5", "A2:A5"],
  ["a total among the selected cells", [["Page", "N"], [A, 5], [B, 6], ["Total", 11]], "A1:A4", "A2:A3"],
  ["a taller block beside", [["URL", "", "Team"], [A, "", "Red"], ["", "", "Blue"], ["", "", "Tan"], ["Notes", "", "Teal"], ["", "", "Sky"]], "A2", "A2"],
  ["a total 50,000 rows down", [["Page", "N"], ...hits(50_000), ["Total", 2e5]], "A9", "A2:A50001"],
  ["a total in any words 50,000 rows down", [["Sivu", "N"], ...hits(50_000), ["Yhteensä", 2e5]], "A:A", "A2:A50001"],
  ["a long block 50,000 rows down", [["Page", "N"], ...hits(50_000), [], ["Partner", "Fee"], ...many(900, (n) => [`Firm ${n}`, n])], "A30000", "A2:A50001"],
  ["a second long list", [["Page", "N"], ...hits(5000), [], [], ["Page", "N"], ...hits(5000)], "A7000", "A5005:A10004"],
  ["many blank rows and a block", [["Page", "N"], ...many(5000, (n) => (n % 9 === 4 ? [] : [url(n), n])), [], ["Partner", "Fee"], ...many(400, (n) => [`Firm ${n}`, n])], "A2", "A2:A5000"],
  ["many blank cells in two lists", [["N", "Page"], ...many(3000, (n) => [n, n % 9 === 4 ? "" : url(n)]), [], ["N", "Page"], ...many(3000, (n) => [n, n % 9 === 4 ? "" : url(n)])], "B2", "B2:B3001"],
  ["a long gap", [["Page", "N"], ...hits(3), ...many(9000, () => []), ...hits(3)], "A2", "A2:A9007"],
  ["many captions and a block", [["Link", "N"], ...many(900, (n) => [caption(`Firm ${n}`, n), n]), [], ["Partner", "Fee"], ["Acme", 1]], "A500", "A2:A901"],
];

test.each(LAYOUTS)("finds the data with %s", async (_, rows, selection, data) => {
  seed(rows, selection);
  expect(addressOf((await found()).area)).toBe(data);
});

test("finds a header under 500 notes", async () => {
  seed([...many(500, (n) => [`Note ${n}`]), ["Cible"], ...many(500, (n) => [url(n)])], "A1");
  expect((await detectSource(workbook)).label).toBe("Cible, A502:A1001, 500 rows");
});

describe("more than one list", () => {
  test("is refused as a whole column, and named from one cell", async () => {
    seed(column("URL", A, B, "", "URL", B, C), "A:A");
    await expect(detectSource(workbook)).rejects.toThrow("more than one list");
    book.select("A2");
    expect((await found()).nextList).toBe(4);
  });

  test.each(["A:A", "A1:A5", "A3:A5"])("is refused for %s, with links below a table", async (selection) => {
    seed(column("URL", A, B, C, A), selection);
    sheet.addTable("A1:A3");
    await expect(detectSource(workbook)).rejects.toThrow("more than one list");
    book.select("A4:A5");
    expect((await found()).label).toBe("A4:A5, 2 rows");
  });
});

// prettier-ignore
test.each<[string, Seed[][], string[]]>([
  ["a spacer", [["URL", "N", "", "Owner"], [A, 1, "", "Kim"]], ["URL", "N", "Column C", "Owner"]],
  ["two spacers", [["URL", "", "", "N"], [A, "", "", 1]], ["URL", "Column B", "Column C", "N"]],
  ["a note far off", [["URL", "N", "", "", "", "Note"], [A, 1]], ["URL", "N"]],
  ["a wider block above", [["a", "b", "c"], [], ["URL", "N"], [A, 1]], ["URL", "N"]],
  ["a column that starts low", [["URL"], ...hits(9).map(([link]) => [link!]), [A, "late"]], ["URL", "Column B"]],
])("takes the right columns beside %s", async (_, rows, labels) => {
  seed(rows, `A${rows.length}`);
  expect((await found()).columns.map(({ label }) => label)).toEqual(labels);
});

// Set URL_LIST to a file of URLs, one a line, to run the same job on it as well.
import { readFileSync } from "node:fs";
import { PRESETS } from "../../src/jobs/split";
import { usePanes, withRows } from "./pane";

const open = usePanes();

const KNOWN = [
  ["https://www.some.app.example.com/search?q1=broken%20record&q2=x#top", "example.com", "broken record"],
  ["WWW.EXAMPLE.CO.UK/?Q1=007", "example.co.uk", "007"],
  [" http:/example.org:8080/a b?q1==1%2B1 ", "example.org", "=1+1"],
  ["münchen.de/?q1=1-2", "münchen.de", "1-2"],
  ["jane@mail.example.net", "example.net", ""],
  ["/relative?q1=TRUE", "", "TRUE"],
  ["http://10.0.0.1/?q1=1e5", "", "1e5"],
  ["", "", ""],
  ["n/a", "", ""],
  ["example.com or example.org", "", ""],
  ["www.example.edu/", "example.edu", ""],
];

const lists: [string, string[]][] = [["a sample", KNOWN.map(([url]) => url)]];
if (process.env.URL_LIST) {
  lists.push([process.env.URL_LIST, readFileSync(process.env.URL_LIST, "utf8").trimEnd().split(/\r?\n/)]);
}

test("formulas in cells answer while the pane is open", async () => {
  const { book, sheet } = await open(withRows([["Link"], ...KNOWN.map(([url]) => [url])]));
  for (let row = 1; row <= KNOWN.length; row++) {
    book.calculator.enter(sheet, row, 1, `=URL.DOMAIN(A${row + 1})`);
    book.calculator.enter(sheet, row, 2, `=URL.PARAM(A${row + 1},"q1")`);
  }
  await book.calculator.settled();
  expect(sheet.values().slice(1)).toEqual(KNOWN);
});

test.each(lists)("a click on Split gives what the formulas give, for %s", async (_, urls) => {
  const rows = [["Id", "Website", "Note"], ...urls.map((url, row) => [row + 1, url, `=note ${row}`])];
  const pane = await open(withRows(rows, "B:B"));
  await pane.press("Show all parts");
  await pane.control("checkbox", "Domain").check();
  await pane.control("searchbox", "Find a part, ?name or /2").fill("?q1");
  await pane.page.keyboard.press("Enter");
  expect(await pane.split()).toContain(`${urls.length.toLocaleString("en-US")} rows`);

  const column = urls.map((url) => [url || null]);
  const byFormula = await pane.addIn.host.call([
    ...PRESETS[0].parts.map((part) => [part.toUpperCase(), [column]]),
    ["DOMAIN", [column]],
    ["PARAM", [column, "q1"]],
  ]);
  const [headers, ...cells] = pane.sheet.values();
  expect(headers).toEqual([...rows[0], ...[...PRESETS[0].parts, "domain", "q1"].map((part) => `Website_${part}`)]);
  expect(cells).toEqual(urls.map((_, row) => [...rows[row + 1], ...byFormula.map((results) => results[row][0])]));
  expect(cells.filter((row) => row[headers.indexOf("Website_domain")] !== "").length).toBeGreaterThan(urls.length / 2);
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../support/site";
import { usePlayground } from "./session";

declare const univerAPI;

const playground = usePlayground();

let nextRow = 100;

/** Enters a formula in rows of its own, and gives what it shows in `columns` columns and `rows` rows. */
async function calculate(formula: string, rows = 1, columns = 1) {
  const row = (nextRow += 10);
  await playground.page.evaluate(
    ([cell, formula]) => void univerAPI.getActiveWorkbook().getActiveSheet().getRange(cell).setFormula(formula),
    [`A${row}`, formula],
  );
  return playground.values(`A${row}:${"ABCDEF"[columns - 1]}${row + rows - 1}`);
}

test("it opens on a sample whose formulas are worked out and spill", async () => {
  expect(await playground.values("C2:D2")).toEqual([["google.com", "broken record"]]);
  expect(await playground.values("A2:D3", "Parts")).toEqual([
    ["scheme", "host", "port", "path"],
    ["https", "www.google.com", "", "/search"],
  ]);
  expect(await playground.values("A2:B2", "Traffic")).toEqual([["google.com", 1840]]);
  expect(await playground.values("A8", "Cleaned")).toEqual([["https://example.com/offer"]]);
});

test.each([
  ["Repaired", "B4", ["https://example.com/about"]],
  ["Channels", "B3:B5", ["Organic Search", "Paid Search", "Direct"]],
  ["Accounts", "B3:C3", ["acme", "1790000000000000001"]],
  [
    "Redirects",
    "B3:B7",
    [
      "/shop/trail-running-shoes",
      "/guides/how-to-clean-leather-boots",
      "/about-us",
      "/support/returns-and-refunds",
      "",
    ],
  ],
])("the sample's sheet %s shows its job done", async (sheet, range, cells) => {
  expect((await playground.values(range, sheet)).flat()).toEqual(cells);
});

test("the two headline formulas can be typed", async () => {
  await playground.type("A30", "https://www.example.co.uk/search?q1=broken+record");
  await playground.type("B30", "=URL.DOMAIN(A30)");
  await playground.type("C30", '=URL.PARAM(A30,"q1")');
  expect(await playground.values("B30")).toEqual([["example.co.uk"]]);
  expect(await playground.values("C30")).toEqual([["broken record"]]);
});

test("autocomplete offers what functions.json describes", async () => {
  const { page } = playground;
  const { functions } = JSON.parse(readFileSync(join(DIST, "functions.json"), "utf8"));
  const { description, parameters } = functions.find((info) => info.id === "SUBDOMAIN");
  await playground.goTo("B32");
  await page.keyboard.type("=url.subd", { delay: 20 });
  await page.getByText(description).waitFor();
  await page.keyboard.press("Tab");
  await page.getByText(parameters[0].description).waitFor();
  await page.keyboard.type("A3)", { delay: 20 });
  await page.keyboard.press("Enter");
  expect(await playground.values("B32")).toEqual([["shop"]]);
});

test("text stays text out of a formula, into the next, and across a spill", async () => {
  const texts = ["007", "1-2", "1e5", "=1+1", "TRUE", "#N/A"];
  const link = `"https://example.com/${texts.map(encodeURIComponent).join("/")}"`;
  expect(await calculate(`=URL.SEGMENT(${link})`, 1, 6)).toEqual([texts]);
  const spill = `A${nextRow}:F${nextRow}`;
  expect(await calculate(`=URL.ENCODE(${spill})`, 1, 6)).toEqual([texts.map(encodeURIComponent)]);
  for (const [index, text] of texts.entries()) {
    expect(await calculate(`=URL.SEGMENT(${link},${index + 1})`)).toEqual([[text]]);
  }
});

test.each([
  ["a number result", "=URL.PORT(A10)", 8443],
  ["a TRUE or FALSE result", '=IF(URL.ISVALID(A2),"yes","no")', "yes"],
  ["an empty cell", "=LEN(URL.DOMAIN(Z1))", 0],
  ["a switch", "=URL.HOST(A2,TRUE)", "google.com"],
  ["a switch given as a number", "=URL.HOST(A2,1)", "google.com"],
  ["a number for text", "=URL.ENCODE(12)", "12"],
  ["an argument skipped in the middle", '=URL.PARAM("https://example.com/?a=x&a=y","a",,-1)', "y"],
  ["an error for text", "=URL.PARAM(A2,1/0)", "#DIV/0!"],
  ["a word for a switch", '=URL.HOST(A2,"maybe")', "#VALUE!"],
])("%s is handled as in Excel", async (_, formula, expected) => {
  expect(await calculate(formula)).toEqual([[expected]]);
});

test("an error among the links affects its own row", async () => {
  await calculate('="example.org"');
  const first = nextRow;
  await calculate("=NA()");
  const results = await calculate(`=URL.DOMAIN(A${first}:A${nextRow})`, 11);
  nextRow += 10;
  expect(results.flat()).toEqual(["example.org", ...Array(9).fill(""), "#N/A"]);
});

test("selecting an error shows its message, until the formula changes", async () => {
  const problem = playground.page.locator("#problem");
  expect(await calculate('=URL.PARTS(A2,"hots")')).toEqual([["#VALUE!"]]);
  await playground.goTo(`A${nextRow}`);
  expect(await problem.textContent()).toMatch("hots");

  await playground.type(`A${nextRow}`, "=1/0");
  await playground.page.waitForFunction(
    (cell) => univerAPI.getActiveWorkbook().getActiveSheet().getRange(cell).getValue() === "#DIV/0!",
    `A${nextRow}`,
  );
  await playground.goTo(`A${nextRow}`);
  expect(await problem.textContent()).toBe("");
});

test("the playground and the add-in share no library of their hosts", async () => {
  expect(await playground.page.evaluate(() => ["Office", "Excel"].filter((name) => name in window))).toEqual([]);
  const scripts = readdirSync(DIST).filter((file) => file.endsWith(".js"));
  const withUniver = scripts.filter((file) => readFileSync(join(DIST, file), "utf8").includes("univer-"));
  expect(new Set(withUniver.map((file) => file.split(".")[0]))).toEqual(new Set(["playground"]));
});

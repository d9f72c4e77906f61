import axe from "axe-core";
import type { AddInOptions } from "../host/browser";
import type { Seed } from "../host/sheet";
import { eventually, usePanes, withRows, type Pane } from "./pane";
import { LOOKS } from "./states";

const open = usePanes();

const COMPANIES = [
  ["Company", "Website"],
  ["Acme", "https://www.acme.com/"],
  ["Birch", "birch.example.org"],
  ["Acme Shop", "shop.acme.com/cart"],
  ["Cole", "n/a"],
  ["Dale", "n/a"],
  ["ACME", "ACME.COM"],
];

const CRAWL = [["Address"], ["https://a.com/"], ["https://a.com/blog/"], ["https://a.com/jobs"]];
const ANALYTICS: Seed[][] = [
  ["Page", "Views", "Bounces", "Code"],
  ["/", 90, { value: 0.5, format: "0%" }, "007"],
  ["/blog", 40, { value: 0.25, format: "0%" }, "=1+1"],
  ["/blog?page=2", 4, { value: 1, format: "0%" }, "x"],
  ["/old", 2, { value: 0.75, format: "0%" }, "1-2"],
];

function withLists(others: Record<string, Seed[][]>, rows: Seed[][] = CRAWL): AddInOptions {
  return withRows(rows, "A2", (_, book) => {
    for (const [name, cells] of Object.entries(others)) book.addSheet(name).set("A1", cells);
  });
}

async function openMatch(options: AddInOptions, job = "Find duplicates"): Promise<Pane> {
  const pane = await open(options);
  await pane.openTab("Match");
  await pane.setMode(job);
  return pane;
}

const openLookup = (options: AddInOptions) => openMatch(options, "Find in another list");
const writesOf = ({ addIn }: Pane) => addIn.host.requests.filter(({ isWrite }) => isWrite);

test("duplicate companies are counted, marked and unmarked", async () => {
  const pane = await openMatch(withRows(COMPANIES, "B2"));
  await pane.sees("3 different links in 4 rows. 1 row repeats an earlier one.");
  await pane.choose("Match by", "Same site");
  await pane.sees("2 different sites in 4 rows");
  await pane.sees("Left out: 2 rows with no site.");
  expect(await pane.control("list", "Largest groups").textContent()).toBe("acme.com3");
  expect((await pane.preview()).slice(1).join(" ")).toBe("1,3,TRUE 2,1,TRUE 1,3,FALSE ,,");
  expect(writesOf(pane)).toEqual([]);

  expect(await pane.split("Mark duplicates")).toMatch(/Added columns C to E\.\s+1 group of duplicates/);
  expect(pane.sheet.values("C2:E7").join(" ")).toBe("1,3,true 2,1,true 1,3,false ,, ,, 1,3,false");
  await pane.press("Undo");
  await pane.sees("That was undone.");
  expect(pane.sheet.values()).toEqual(COMPANIES);
});

test("a crawl gets an analytics export's columns, and the pages that it lacks get a sheet", async () => {
  const pane = await openLookup(withLists({ Analytics: ANALYTICS }));
  await pane.sees("2 of 3 rows found");
  await pane.sees("1 row has several matches.");
  await pane.choose("Match by", "Same page");
  await pane.sees("Match by “Same path”.");
  await pane.sees("0 of 3 rows found");
  await pane.choose("Match by", "Same path");
  await pane.sees("2 of 3 rows found");
  await pane.press(/^Copy its columns/);
  for (const name of ["Code", "Bounces"]) await pane.control("checkbox", name).check();
  expect((await pane.preview())[2]).toEqual(["TRUE", "2", "/blog", "0.25", "=1+1"]);
  expect(writesOf(pane)).toEqual([]);

  expect(await pane.split("Add match columns")).toContain("2 of 3 rows found in “Analytics”");
  await pane.sees("1 row has several matches.");
  expect(pane.sheet.values("B2:F4")).toEqual([
    [true, 1, "/", 0.5, "007"],
    [true, 2, "/blog", 0.25, "=1+1"],
    [false, 0, "", "", ""],
  ]);
  expect(pane.sheet.format(2, 4)).toBe("0%");
  await pane.press("Done");
  await pane.sees("Replace 5 columns");
  await pane.sees("1 entry is only in the other list.");
  await pane.split("List it on a new sheet");
  expect(pane.lastSheet.values()).toEqual([
    ["Page", "Bounces", "Code", "Row in Analytics"],
    ["/old", 0.75, "1-2", 5],
  ]);
  await pane.press("Done");
  await pane.sees("2 of 3 rows found");
});

test("a redirect map is made from the sheet and column that are chosen", async () => {
  const pages = [
    ["Image", "Page"],
    ["/1.png", "/guides/reset-password"],
    ["/2.png", "/team/history-of-acme"],
  ];
  const old = [["Old"], ["/help/reset-password.html"], ["/history-of-bread-and-cheese-in-france"]];
  const pane = await openLookup(withLists({ Analytics: ANALYTICS, New: pages }, old));
  await pane.choose("Look in", "New");
  await pane.choose("Column", "B: Page");
  await pane.choose("Match by", "Closest page");
  await pane.sees("1 of 2 rows found");
  await pane.choose("Accept", "Any best guess");
  await pane.sees("2 of 2 rows found");
  await pane.split("Add match columns");
  expect(pane.sheet.values("D2:D3").flat()).toEqual(["/guides/reset-password", "/team/history-of-acme"]);
});

test("a list on the same sheet is followed when new columns push it aside, and back", async () => {
  const pane = await openLookup(withRows(CRAWL, "A2", (sheet) => sheet.set("E1", ANALYTICS)));
  await pane.press(/^Copy its columns/);
  await pane.control("checkbox", "Views").check();
  await pane.split("Add match columns");
  await pane.press("Done");
  await pane.sees("I2:I5, 4 rows");
  await pane.split("Replace 4 columns");
  expect(pane.sheet.values("E1:E3").flat()).toEqual(["Address_Views", 90, 40]);
});

test("rows below a gap in the other list are pointed out, and can be taken in", async () => {
  const known = [
    ["Site", "Owner"],
    ["b.com", "Bo"],
    ["c.com", "Cy"],
    ["", ""],
    ["Website", "Team"],
    ["a.com", "Web"],
    ["d.com", "Docs"],
  ];
  const pane = await openLookup(withLists({ Known: known }));
  await pane.choose("Match by", "Same site");
  await pane.sees("0 of 3 rows found");
  await pane.sees("from A5 down");
  await pane.press("Include them");
  await pane.sees("3 of 3 rows found");
});

test("the links behind many captions are read only at the press of a button", async () => {
  const captions = Array.from({ length: 300 }, (_, row) => [
    { value: "Visit", link: `https://a.com/${row ? row : "jobs"}` },
  ]);
  const pane = await openLookup(withLists({ Known: [["Page"], ...captions] }));
  await pane.sees("These cells show captions");
  expect(writesOf(pane)).toEqual([]);
  await pane.press("Read the links");
  await pane.sees("1 of 3 rows found");

  const sent = writesOf(pane).length;
  pane.sheet.set("A5", [["https://a.com/1"]]);
  pane.book.select("A3");
  await pane.sees("These cells show captions");
  expect(writesOf(pane)).toHaveLength(sent);
});

test("under a filter the marks go to a new sheet", async () => {
  const pane = await openMatch(withRows(COMPANIES, "B2", (sheet) => sheet.filter([3])));
  expect(await pane.split("Mark duplicates on a new sheet")).toContain("Wrote 6 rows to the new sheet “Duplicates”.");
  expect(pane.sheet.values()).toEqual(COMPANIES);
});

test("Cancel leaves the workbook as it was", async () => {
  const pane = await openLookup(withLists({ Analytics: ANALYTICS }));
  const before = pane.book.snapshot();
  const hold = pane.hold();
  await pane.press("Add match columns");
  await hold.reached;
  await pane.press("Cancel");
  hold.release();
  await pane.sees("Cancelled");
  await eventually(() => expect(pane.book.snapshot()).toEqual(before));
});

test.each(["light", "dark"])("in the smallest pane, %s, four tabs and both jobs fit and pass axe", async (look) => {
  const context = { viewport: { width: 270, height: 378 } };
  const pane = await openMatch({
    ...withLists({ Analytics: ANALYTICS }, [...CRAWL, ["a.com"]]),
    ...LOOKS[look],
    context,
  });
  const { page } = pane;
  await page.evaluate(axe.source);
  async function check(text: string): Promise<void> {
    await pane.sees(text);
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
    const body = page.getByRole("tabpanel").locator("> div").first();
    const overflow = await body.evaluate((box) => box.scrollWidth - box.clientWidth);
    expect({ text, overflow, faults: violations.map(({ id }) => id) }).toEqual({ text, overflow: 0, faults: [] });
  }

  await check("1 group of duplicates");
  await pane.setMode("Find in another list");
  await pane.press(/^Copy its columns/);
  await pane.press("Change its rows");
  await check("3 of 4 rows found");
  await pane.split("Add match columns");
  await check("several matches");

  // Excel for Mac covers the last 34 px.
  for (const width of [270, 320]) {
    await page.setViewportSize({ width, height: 378 });
    const last = (await page.getByRole("tab").nth(3).boundingBox())!;
    expect(last.x + last.width).toBeLessThanOrEqual(width - 34);
  }
});

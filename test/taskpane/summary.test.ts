import { eventually, usePanes, withRows, type Pane } from "./pane";

const open = usePanes();

const ROWS = [
  ["Referrer", "Sessions"],
  ["https://www.google.com/search?q=a", 10],
  ["https://mail.google.com/mail", 5],
  ["google.com/search?q=b", 1],
  ["https://t.co/abc?q=a", 40],
  ["", 100],
  ["n/a", "unknown"],
];

async function openSummary(rows = ROWS): Promise<Pane> {
  const pane = await open(withRows(rows));
  await pane.openTab("Summary");
  return pane;
}

function expectBars(pane: Pane, bars: string[]): Promise<void> {
  return eventually(async () => {
    const texts = await pane.control("list", "Top values").getByRole("listitem").allInnerTexts();
    expect(texts.map((text) => text.trim().replace(/\s+/g, " "))).toEqual(bars);
  });
}

test("counts by domain at once, with bars in proportion", async () => {
  const pane = await openSummary();
  await expectBars(pane, ["google.com 3 60%", "(not a URL) 1 20%", "t.co 1 20%"]);
  await pane.sees("2 distinct values");
  const bars = pane.control("list", "Top values").locator("li > :last-child");
  const [longest, shorter] = await bars.evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().width));
  expect(longest / shorter).toBeCloseTo(3, 1);
  expect(pane.book.sheets.map((sheet) => sheet.values())).toEqual([ROWS]);
});

test("groups by each of the other choices", async () => {
  const pane = await openSummary(ROWS.slice(0, 5));
  const expected = {
    Host: ["google.com 1 25%", "mail.google.com 1 25%", "t.co 1 25%", "www.google.com 1 25%"],
    "First folder": ["search 2 50%", "abc 1 25%", "mail 1 25%"],
    "A parameter": ["a 2 50%", "(none) 1 25%", "b 1 25%"],
    "Referrer type": ["Search 2 50%", "Email 1 25%", "Social 1 25%"],
    Scheme: ["https 3 75%", "(none) 1 25%"],
    Finding: ["(none) 4 100%"],
  };
  for (const [group, bars] of Object.entries(expected)) {
    await pane.choose("Group by", group);
    await expectBars(pane, bars);
  }
});

test("adds up another column, and puts the full table on a new sheet", async () => {
  const pane = await openSummary();
  await pane.choose("Show", "Sum of Sessions");
  await expectBars(pane, ["(blank) 100 64%", "t.co 40 26%", "google.com 16 10%", "(not a URL) 0 0%"]);
  await pane.sees("Counted 1 cell without a number as 0.");
  await pane.press("Put full table on a new sheet");
  await pane.sees("Added the sheet “URL summary”.");
  expect(pane.lastSheet.values()).toEqual([
    ["Domain", "Sessions"],
    ["(blank)", 100],
    ["t.co", 40],
    ["google.com", 16],
    ["(not a URL)", 0],
  ]);
  await pane.sees("Referrer, A2:A7");
});

test("charts the top ten, exports them all, and follows edits", async () => {
  const rows = [["Link"], ...Array.from({ length: 25 }, (_, row) => [`site${row}.com`])];
  const pane = await openSummary(rows);
  await pane.sees("25 distinct values");
  expect(await pane.control("list", "Top values").getByRole("listitem").count()).toBe(10);
  pane.sheet.set("A2", [["site1.com"]]);
  pane.book.select("A3");
  await pane.sees("24 distinct values");
  await pane.press("Put full table on a new sheet");
  await pane.sees("Added the sheet");
  expect(pane.lastSheet.values()).toHaveLength(25);
});

test("the exported table of a long column includes an edit made since the chart was drawn", async () => {
  const pane = await openSummary([["Link"], ...Array(10_001).fill(["a.com"])]);
  await pane.sees("1 distinct value");
  pane.sheet.set("A9000", [["b.com"]]);
  await pane.press("Put full table on a new sheet");
  await pane.sees("Added the sheet");
  expect(pane.lastSheet.values("A2:B3")).toEqual([
    ["a.com", 10_000],
    ["b.com", 1],
  ]);
});

test("keeps its summed column and its source, and follows Delete", async () => {
  const pane = await openSummary([
    ["Referrer", "Users", "Sessions"],
    ["a.com", 1, 30],
    ["b.com", 2, 10],
    ["c.com", 3, 10],
  ]);
  await pane.choose("Show", "Sum of Sessions");
  await pane.sees("Total 50");
  pane.sheet.insertColumns(1);
  pane.sheet.set("D2", [[80]]);
  pane.book.select("D2");
  await pane.sees("Total 100");
  await pane.sees("Referrer, A2:A4");
  pane.sheet.set("D3", [[""]]);
  await pane.sees("Total 90");
});

test("finds a rare parameter among many", async () => {
  const common = Array.from({ length: 300 }, (_, index) => `p${index}=1`).join("&");
  const pane = await openSummary([["Link"], [`a.com?${common}`], [`a.com?${common}&rare=x`]]);
  await pane.choose("Group by", "A parameter");
  await pane.control("searchbox", "Find a parameter").fill("?RAR");
  await expectBars(pane, ["(none) 1 50%", "x 1 50%"]);
});

test("says when there is no parameter to count by", async () => {
  const pane = await openSummary([["Link"], ["a.com"], ["b.com"]]);
  await pane.choose("Group by", "A parameter");
  await pane.sees("These URLs have no parameters to count by.");
  expect(await pane.control("button", "Put full table on a new sheet").isDisabled()).toBe(true);
});

test("a count can be cancelled and started again", async () => {
  const pane = await openSummary(ROWS.slice(0, 3));
  await pane.sees("1 distinct value");
  const hold = pane.hold(() => true);
  await pane.choose("Group by", "Host");
  await pane.press("Cancel");
  hold.release();
  await pane.press("Count again");
  await pane.sees("2 distinct values");
});

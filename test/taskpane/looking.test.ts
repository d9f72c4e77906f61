import { eventually, usePanes, withRows, type Pane } from "./pane";

const open = usePanes();

const url = (n: number) => `https://site${n % 2}.com/?id=${n}`;
const rowsOf = (cell) => [["Link", "N"], ...Array.from({ length: 200 }, (_, n) => [cell(n), n])];
const PLAIN = rowsOf((n) => (n === 150 ? "n/a" : url(n)));
const CAPTIONS = rowsOf((n) => ({ value: "Click here", link: url(n) }));

const writes = ({ addIn }: Pane) => addIn.host.requests.filter(({ isWrite }) => isWrite).length;

/** How many waits in a row there are from an action until a text is on show. */
async function waitsUntil(pane: Pane, action: () => unknown, text: string): Promise<number> {
  pane.addIn.host.waits = 0;
  await action();
  await pane.sees(text);
  return pane.addIn.host.waits;
}

test.each([
  ["plain cells", PLAIN, false],
  ["captions in a table", CAPTIONS, true],
])("looking at %s takes few waits and never writes", async (_, rows, isTable) => {
  const pane = await open(withRows(rows, "F1", (sheet) => isTable && sheet.addTable("A1:B201")));
  await pane.sees("Turn links into a table");
  expect(await waitsUntil(pane, () => pane.book.select("A5"), "site1.com")).toBeLessThanOrEqual(3);
  pane.sheet.set("A1", [["Page"]]);
  expect(await waitsUntil(pane, () => pane.book.select("A90"), "Page, A2:A201")).toBeLessThanOrEqual(2);

  const outcome = isTable ? "Read the links" : "Total 200";
  expect(await waitsUntil(pane, () => pane.openTab("Summary"), outcome)).toBeLessThanOrEqual(4);
  await pane.openTab("Split");
  await pane.setMode("Parameters to columns");
  await pane.sees(isTable ? "Read the links" : "1 parameter found");
  // Time for any check that the tab makes after a pause.
  await pane.page.waitForTimeout(600);
  await pane.openTab("Functions");
  await pane.sees("URL.DOMAIN");
  expect(writes(pane)).toBe(0);
});

test("one button reads the links, and later clicks in the sheet write nothing more", async () => {
  const pane = await open(withRows(CAPTIONS, "A5"));
  await pane.openTab("Summary");
  await pane.sees("These cells show captions");
  expect(await pane.control("list", "Top values").count()).toBe(0);
  expect(await waitsUntil(pane, () => pane.press("Read the links"), "2 distinct values")).toBeLessThanOrEqual(4);
  expect(await pane.page.evaluate(() => document.activeElement.tagName)).not.toBe("BODY");

  const { requests } = pane.addIn.host;
  const [written, sent] = [writes(pane), requests.length];
  pane.book.select("A9");
  await eventually(() => expect(requests.length).toBeGreaterThan(sent));
  pane.sheet.set("A202", [["c.com"]]);
  pane.book.select("A202");
  await pane.sees("Read the links");
  expect(writes(pane)).toBe(written);
});

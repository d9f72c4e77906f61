import { DEFAULT_CHOICES, scanSource } from "../../src/jobs/split";
import { summarize } from "../../src/jobs/summary";
import { detectSource, refresh, sourceAt, SourceReader, type Source } from "../../src/source";
import { Task } from "../../src/workbook";
import type { Seed } from "../host/sheet";
import { book, column, failureOf, host, seed, sheet, useOffice, workbook } from "../support/office";

useOffice();

const url = (n: number) => `https://site${n % 2}.com/?id=${n}`;
const cells = (count: number, cell: (n: number) => Seed) => Array.from({ length: count }, (_, n) => cell(n));
const captions = (count: number) => cells(count, (n) => ({ value: "Click here", link: url(n) }));
const writes = () => host.requests.filter(({ isWrite }) => isWrite).length;
const byHost = (source: Source, mayReadLinks = false) =>
  summarize(workbook, source, { part: "host", weightColumn: null, hosted: false }, { mayReadLinks });

async function waitsOf(work: () => Promise<unknown>): Promise<number> {
  host.waits = 0;
  await work();
  return host.waits;
}

async function readAll(reader: SourceReader) {
  const all = [];
  for await (const chunk of reader.chunks()) all.push(...chunk.cells);
  return all;
}

test.each([
  ["Amazon.com", "https://www.amazon.com/dp/1", "address"],
  ["README.md", "https://git.example.com/README.md", "address"],
  ["example.com/blog/very-lo…", "https://example.com/blog/very-long", "address"],
  ["https://bank.example", "https://other.example/", "address"],
  ["example.com", "https://www.example.com", "address"],
  ["example.com/a", "https://example.com/A", "address"],
  ["ample.com", "https://example.com", "address"],
  ["Amazon.com", "https://amazon.com/", "text"],
  ["www.example.com/a", "http://www.example.com/a/", "text"],
  ["https://example.com", "https://example.com/", "text"],
  ["kim@example.com", "mailto:kim@example.com", "text"],
])("%s linked to %s is read by its %s, in the preview and far down", async (value, link, winner) => {
  seed(column("Link", { value, link }, ...cells(300, url), { value, link }));
  const source = await detectSource(workbook);
  const all = await readAll(new SourceReader(new Task(workbook), source));
  expect([source.sample[0], all[0], all.at(-1)]).toEqual(Array(3).fill(winner === "text" ? value : link));
});

test("with the switch off, no link is read", async () => {
  seed(column("Link", ...captions(2)));
  const task = new Task(workbook);
  const source = await sourceAt(task, (await detectSource(workbook)).area, { readsLinks: false });
  expect(await readAll(new SourceReader(task, await refresh(task, source)))).toEqual(["Click here", "Click here"]);
});

describe("without a button", () => {
  test.each([
    ["a column of captions", captions(200)],
    ["captions that start far down", [...cells(300, url), ...captions(300)]],
  ])("nothing is counted of %s", async (_, list) => {
    seed(column("Link", ...list));
    const source = await detectSource(workbook);
    expect(await failureOf(byHost(source))).toMatchObject({ code: "needs-consent" });
    const scan = await scanSource(workbook, source, DEFAULT_CHOICES.strict);
    expect([scan, writes()]).toMatchObject([{ needsLinks: true, parameters: [] }, 0]);
    expect((await byHost(source, true)).rows.map(([, count]) => count)).toEqual(Array(2).fill(list.length / 2));
  });

  test("a few captions are counted by their addresses", async () => {
    seed(column("Link", ...cells(3000, url), ...captions(40), "n/a"));
    const { rows, unchecked } = await byHost(await detectSource(workbook));
    expect([rows.join(" "), unchecked, writes()]).toEqual(["site0.com,1520 site1.com,1520 (not a URL),1", 0, 0]);
  });

  test("cells that were too many to look behind are owned up to, but paths are not", async () => {
    seed(column("Link", ...cells(300, url), ...cells(250, () => "n/a"), ...cells(900, (n) => `/page/${n}`)));
    expect([(await byHost(await detectSource(workbook))).unchecked, writes()]).toEqual([150, 0]);
  });
});

describe.each([
  ["plain cells", cells(200, (n) => (n % 50 === 49 ? "n/a" : url(n)))],
  ["captions", captions(200)],
])("the waits for %s", (_, list) => {
  test.each([false, true])("are few (in a table: %s)", async (isTable) => {
    seed(column("Link", ...list), "A5");
    if (isTable) sheet.addTable("A1:A201");
    let source;
    expect(await waitsOf(async () => (source = await detectSource(workbook)))).toBeLessThanOrEqual(3);
    book.select("A150");
    expect(await waitsOf(async () => (source = await detectSource(workbook, [source])))).toBeLessThanOrEqual(2);
    const task = new Task(workbook);
    expect(await waitsOf(() => refresh(task, source))).toBe(1);
    expect(await waitsOf(() => failureOf(byHost(source)))).toBe(1);
    expect(writes()).toBe(0);
    expect(await waitsOf(() => byHost(source, true))).toBeLessThanOrEqual(3);
    const reader = new SourceReader(task, source);
    expect(await waitsOf(() => readAll(reader))).toBeLessThanOrEqual(2);
    expect(await waitsOf(() => reader.confirmUnchanged(() => {}))).toBe(1);
  });
});

test.each([
  ["a long column", 3000, "A1500"],
  ["the column's other list", 20, "A30"],
])("another cell of %s takes two waits", async (_, count, selection) => {
  seed(column("URL", ...cells(count, url), "", "URL", ...cells(count, url)), "A2");
  const source = await detectSource(workbook);
  book.select(selection);
  expect(await waitsOf(() => detectSource(workbook, [source]))).toBeLessThanOrEqual(2);
});

test("a sort of captions that are all alike is noticed", async () => {
  seed(column("Link", ...captions(9000)));
  const reader = new SourceReader(new Task(workbook), await detectSource(workbook));
  await readAll(reader);
  await reader.confirmUnchanged(() => {});
  sheet.reverseRows("A8900:A9001");
  expect(await failureOf(reader.confirmUnchanged(() => {}))).toMatchObject({ code: "changed" });
});

test("a column of very long cells is still found", async () => {
  seed([["Link", "Text"], ...cells(250, (n) => n).map((n) => [url(n as number), "x".repeat(30_000)])]);
  expect((await detectSource(workbook)).label).toBe("Link, A2:A251, 250 rows");
});

test("a list that has moved is not swapped for another with the same header", async () => {
  seed(column("URL", url(1), "", "URL", url(2)), "A5");
  const shown = await detectSource(workbook);
  sheet.set("A1", column("URL", ...cells(5, url), "", "URL", url(2)));
  expect(await failureOf(refresh(new Task(workbook), shown))).toMatchObject({ code: "changed" });
});

test("a sheet that takes a deleted one's id is not the source that was shown", async () => {
  seed(column("Link", url(1), url(2)));
  const shown = await sourceAt(new Task(workbook), (await detectSource(workbook)).selection, { lastRow: 1 });
  sheet.name = "Another";
  expect(await failureOf(refresh(new Task(workbook), shown))).toMatchObject({ code: "changed" });
  expect((await detectSource(workbook, [shown])).rowCount).toBe(2);
});

import type { KeyLevel } from "../../src/core";
import { countDuplicates, markDuplicates } from "../../src/jobs/match";
import { detectSource, listSource } from "../../src/source";
import { book, column, failureOf, host, seed, sheet, undo, useOffice, workbook } from "../support/office";
import { subject } from "./match-support";

useOffice();

const mark = async (level: KeyLevel, options?) => markDuplicates(workbook, await subject(), level, options);
const count = async (level: KeyLevel, options?) =>
  countDuplicates(workbook, await detectSource(workbook), level, options);
const added = () => sheet.values().map((row) => row.slice(1));

const LINKS = [
  "https://www.acme.com/a?id=1&utm_source=x",
  "ACME.com/a/?id=1",
  "acme.com/a?id=2",
  "shop.acme.com/b",
  "other.org/a",
  "facebook.com/acme",
  "facebook.com/other",
];

test.each<[KeyLevel, string, number[]]>([
  ["url", "link", [1, 1, 2, 3, 4, 5, 6]],
  ["page", "page", [1, 1, 1, 2, 3, 4, 5]],
  ["path", "path", [1, 1, 1, 2, 1, 3, 4]],
  ["site", "site", [1, 1, 1, 1, 2, 3, 4]],
])("by %s, each row gets its group, its size and whether it is the first", async (level, noun, numbers) => {
  seed(column("Link", ...LINKS));
  await mark(level);
  expect(sheet.values()).toEqual([
    ["Link", `Link_${noun}_group`, `Link_${noun}_group_size`, `Link_${noun}_is_first`],
    ...numbers.map((number, row) => [
      LINKS[row],
      number,
      numbers.filter((each) => each === number).length,
      numbers.indexOf(number) === row,
    ]),
  ]);
});

test.each<KeyLevel>(["url", "page", "path", "site"])(
  "by %s, cells without an address are in no group",
  async (level) => {
    const junk = ["", "n/a", " ", 5, "#", "?", { error: "#N/A" }, true];
    seed(column("Link", "a.com", ...junk, ...junk, "a.com"), "A1:A19");
    const { counts } = await mark(level);
    expect(added().slice(1)).toEqual([[1, 2, true], ...Array(16).fill(["", "", ""]), [1, 2, false]]);
    expect(counts).toMatchObject({ groups: 1, different: 1, rows: { rows: 18, blank: 4, skipped: 12 } });
  },
);

test("paths are on no site", async () => {
  seed(column("Link", "a.com", "/", "/", "/about", "/about"));
  expect((await count("site")).counts).toMatchObject({ groups: 0, rows: { skipped: 4 } });
  expect((await count("url")).counts).toMatchObject({ groups: 2 });
});

test("the count names the largest groups, and sends no write", async () => {
  const sites = [2, 1, 7, 3, 3, 5, 4].flatMap((size, site) => Array(size).fill(`site${site}.com`));
  seed(column("Link", ...sites));
  book.readOnly = true;
  const { counts, rows } = await count("site");
  expect(counts).toMatchObject({ groups: 6, different: 7 });
  expect(counts.largest.map(({ key, size }) => `${key} ${size}`)).toEqual([
    "site2.com 7",
    "site5.com 5",
    "site6.com 4",
    "site3.com 3",
    "site4.com 3",
  ]);
  expect(rows.map(({ cells }) => cells.join())).toEqual(["1,2,TRUE", "1,2,FALSE", "2,1,TRUE", "3,7,TRUE"]);
  expect(host.requests.filter(({ isWrite }) => isWrite)).toEqual([]);
});

test("captions are grouped by their links, and many are counted only with consent", async () => {
  seed(
    column("Link", ...Array.from({ length: 300 }, (_, row) => ({ value: "Visit", link: `https://s${row % 100}.com` }))),
  );
  expect((await failureOf(count("site")))?.code).toBe("needs-consent");
  expect(host.requests.filter(({ isWrite }) => isWrite)).toEqual([]);
  expect((await count("site", { mayReadLinks: true })).counts.groups).toBe(100);
  await mark("site");
  expect(added()[101]).toEqual([1, 3, false]);
});

test("a pasted list goes to a new sheet", async () => {
  seed([]);
  await markDuplicates(workbook, await subject(listSource("a.com\nb.com\nwww.a.com", false)), "site");
  expect(book.sheet("Duplicates").values()).toEqual([
    ["URL", "URL_site_group", "URL_site_group_size", "URL_site_is_first"],
    ["a.com", 1, 2, true],
    ["b.com", 2, 1, true],
    ["www.a.com", 1, 2, false],
  ]);
});

test("running again updates the columns, and another level adds its own", async () => {
  seed(column("Link", "a.com/x", "b.com"));
  await (await mark("site")).dismiss();
  sheet.set("A4", [["a.com/y"]]);
  book.select("A1");
  expect((await mark("site")).outcome).toEqual({ added: [], replaced: 3 });
  expect((await mark("page")).outcome).toEqual({ added: [4, 5, 6], replaced: 0 });
  expect(added().slice(1)).toEqual([
    [1, 2, true, 1, 1, true],
    [2, 1, true, 2, 1, true],
    [1, 2, false, 3, 1, true],
  ]);
});

test("Undo takes the columns away after the repeats were deleted", async () => {
  seed(column("Link", "a.com", "a.com", "b.com", "c.com", "c.com"));
  const result = await mark("site");
  sheet.shiftRows(2, -1);
  await undo(result);
  expect(sheet.values()).toEqual(column("Link", "a.com", "b.com", "c.com", "c.com"));
});

test("a cell edited before any request gives the right groups or none", async () => {
  let failures = 0;
  for (let at = 0, total = Infinity; at < total; at++) {
    seed(column("Link", "a.com", "b.com", "c.com"));
    const shown = await subject();
    const start = host.requests.length;
    host.beforeRequest = ({ index }) => void (index === start + at && sheet.set("A4", [["a.com"]]));
    const failure = await failureOf(markDuplicates(workbook, shown, "site"));
    if (failure) {
      failures++;
      expect([failure.code, sheet.values()]).toEqual(["changed", column("Link", "a.com", "b.com", "a.com")]);
      continue;
    }
    total = host.requests.length - start;
    // An edit after the last check comes after the job.
    expect(["1,2,true,2,1,true,1,2,false", "1,1,true,2,1,true,3,1,true"]).toContain(added().slice(1).join());
  }
  expect(failures).toBeGreaterThan(0);
});

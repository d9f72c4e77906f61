import { lookUp, markDuplicates } from "../../src/jobs/match";
import { OtherList } from "../../src/jobs/match/other-list";
import { runSplit } from "../../src/jobs/split";
import { Task } from "../../src/workbook";
import { book, host, plan, seed, sheet, useOffice, workbook } from "../support/office";
import { search, subject } from "./match-support";

useOffice();

const SIZE = 100_000;
const pageOf = (number: number) => `https://www.site${number % 997}.com/articles/${number}`;
const rowsOf = (rowAt: (row: number) => (string | number)[]) => Array.from({ length: SIZE }, (_, row) => rowAt(row));

async function waitsOf(work: () => Promise<unknown>): Promise<number> {
  host.waits = 0;
  await work();
  return host.waits;
}

const seedLinks = () => seed([["Link"], ...rowsOf((row) => [pageOf(row)])]);
let splitWaits: number;

beforeAll(async () => {
  seedLinks();
  const shown = await plan();
  splitWaits = await waitsOf(() => runSplit(workbook, shown));
});
beforeEach(seedLinks);

test("100,000 rows against 100,000 take the waits of a split and those of reading the second list", async () => {
  book.addSheet("Other").set("A1", [["Page", "Views"], ...rowsOf((row) => [pageOf(row + SIZE / 2), row])]);
  const shown = await subject();
  const wanted = await search(shown.source, "page", ["Views"]);
  const reading = await waitsOf(() => new OtherList(wanted).read(new Task(workbook), false));
  expect(await waitsOf(() => lookUp(workbook, shown, wanted))).toBeLessThanOrEqual(splitWaits + reading);
  const rows = sheet.values();
  expect(rows.filter(([, found]) => found === true)).toHaveLength(SIZE / 2);
  expect(rows[SIZE]).toEqual([pageOf(SIZE - 1), true, 1, pageOf(SIZE - 1), SIZE / 2 - 1]);
});

test("duplicates in 100,000 rows take the waits of a split", async () => {
  const shown = await subject();
  expect(await waitsOf(() => markDuplicates(workbook, shown, "site"))).toBeLessThanOrEqual(splitWaits);
  expect(sheet.values("B100001:D100001")).toEqual([[SIZE % 997, 101, false]]);
});

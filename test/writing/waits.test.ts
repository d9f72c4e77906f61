import { runSplit } from "../../src/jobs/split";
import { listSource } from "../../src/source";
import type { Seed } from "../host/sheet";
import { book, host, plan, seed, sheet, split, useOffice, workbook } from "../support/office";
import { ADDING, REPLACING } from "./scenarios";

useOffice();

const link = (row: number) => `https://www.example.com/${row}?id=${row}`;
const LISTS: Record<string, (row: number) => Seed> = {
  links: link,
  "links and notes": (row) => (row % 50 === 30 ? "n/a" : link(row)),
  captions: (row) => ({ value: "Open", link: link(row) }),
};

async function waitsOf<T>(work: () => Promise<T>): Promise<[number, T]> {
  host.waits = 0;
  const result = await work();
  return [host.waits, result];
}

describe.each(Object.entries(LISTS))("200 %s", (name, cellAt) => {
  const rows = [["Order", "Link", "Total"], ...Array.from({ length: 200 }, (_, row) => [`A-${row}`, cellAt(row), row])];
  const scenarios = Object.entries({ ...ADDING, ...REPLACING }).filter(
    ([, { choices }]) => name !== "captions" || !choices.formulas,
  );

  test.each(scenarios)("%s", async (_, { choices, arrange, replaces }) => {
    seed(rows, "B2");
    arrange?.(sheet);
    for (const { area } of sheet.tables) area.rowCount = rows.length;
    if (replaces) await (await split({ parts: ["host"] })).dismiss();
    const shown = await plan(choices);
    const [splitting, result] = await waitsOf(() => runSplit(workbook, shown, { reveal: true }));
    const [undoing] = await waitsOf(() => result.undo!());
    expect(splitting).toBeLessThanOrEqual(replaces ? 10 : 8);
    expect(undoing).toBeLessThanOrEqual(6);
  });
});

test("a pasted list", async () => {
  seed([]);
  const shown = await plan({}, listSource("a.com\nb.org"));
  const [waits] = await waitsOf(() => runSplit(workbook, shown, { reveal: true }));
  expect([waits <= 8, book.sheets.length]).toEqual([true, 2]);
});

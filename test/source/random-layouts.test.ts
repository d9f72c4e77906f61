import fc from "fast-check";
import { detectSource } from "../../src/source";
import { addressOf, cellAddress } from "../../src/workbook";
import type { Seed } from "../host/sheet";
import { host, seed, useOffice, workbook } from "../support/office";

useOffice();

const ADDRESSES: Record<string, (n: number) => Seed> = {
  full: (n) => `https://www.site${n}.com/p?id=${n}`,
  bare: (n) => `site${n}.com`,
  paths: (n) => `/page/${n}`,
  captions: (n) => ({ value: `Firm ${n}`, link: `https://site${n}.com/` }),
};

const NEIGHBOURS: Record<string, [header: Seed, cell: (n: number) => Seed]> = {
  name: ["Kunde", (n) => `Person ${n}`],
  clicks: ["Klicks", (n) => 10 + ((n * 37) % 90)],
  year: [2025, (n) => 5 + ((n * 13) % 50)],
  status: ["État", (n) => (n % 2 ? "Open" : "Closed")],
  spacer: ["", () => ""],
};

const ABOVE: Seed[][][] = [
  [],
  [["Monthly overview"]],
  [["Monthly overview"], ["May 2026"], []],
  [["# ------"], ["# Account: Acme"], ["# 20260101-20260131"], []],
  [["example.com"], []],
  [["Report", "Best of"], ["Owner", "Kim"], ["Rows", 12], []],
];

const BELOW: Seed[][][] = [
  [],
  [[], ["Exported on 3 May"]],
  [[], [], ["Team", "Fee", "Lead", "Hours"], ["Red", 100, "Jo", 4], ["Blue", 200, "Al", 5]],
];

const neighbours = fc.shuffledSubarray(Object.keys(NEIGHBOURS), { maxLength: 3 });

const layouts = fc.record({
  above: fc.constantFrom(...ABOVE),
  below: fc.constantFrom(...BELOW),
  header: fc.constantFrom("URL", "Ziel", "Not found URL", "Website (e.g. example.com)", "ページ", "landing_page"),
  form: fc.constantFrom(...Object.keys(ADDRESSES)),
  others: neighbours,
  place: fc.nat(3),
  count: fc.constantFrom(6, 9, 40, 300),
  oddity: fc.constantFrom("none", "blank row", "blank cell", "n/a", "ask for link"),
  oddRow: fc.nat(3),
  hasTotal: fc.boolean(),
  pick: fc.nat(),
});

test("the list is found in layouts put together at random", async () => {
  const property = fc.asyncProperty(layouts, async (layout) => {
    const { above, below, header, form, others, count, oddity, oddRow, hasTotal, pick } = layout;
    const column = Math.min(layout.place, others.length);
    const rowOf = (own: Seed, other: (name: string) => Seed): Seed[] => {
      const cells = others.map(other);
      return [...cells.slice(0, column), own, ...cells.slice(column)];
    };
    const body = Array.from({ length: count }, (_, n) => {
      if (n === oddRow && oddity === "blank row") return [];
      const own = n !== oddRow || oddity === "none" ? ADDRESSES[form](n) : oddity === "blank cell" ? "" : oddity;
      return rowOf(own, (name) => NEIGHBOURS[name][1](n));
    });
    const total = hasTotal ? [rowOf("Total", (name) => (name === "clicks" ? 99_999 : ""))] : [];
    const rows = [...above, rowOf(header, (name) => NEIGHBOURS[name][0]), ...body, ...total, ...below];
    seed(rows, cellAddress(above.length + (pick % (count + 1)), column));
    const { area, headerRow } = await detectSource(workbook);
    const expected = addressOf({ row: above.length + 1, column, rowCount: count, columnCount: 1 });
    expect([addressOf(area), headerRow, host.waits <= 3]).toEqual([expected, above.length, true]);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
}, 60_000);

import fc from "fast-check";
import { findPart, read } from "../../src/core";
import type { SplitChoices, SplitResult } from "../../src/jobs/split";
import { cellAddress, type Cell } from "../../src/workbook";
import { EditedColumnsError } from "../../src/writing";
import type { Seed } from "../host/sheet";
import { book, failureOf, seed, sheet, split, useOffice } from "../support/office";

useOffice();

// Every cell of the user's is unique and starts with "my", or is a link or a number above 1000, so that it can be found
// wherever it has moved.

const layouts = fc.record({
  titles: fc.nat(2),
  hasHeader: fc.boolean(),
  rowCount: fc.integer({ min: 4, max: 9 }),
  left: fc.nat(1),
  spacer: fc.boolean(),
  right: fc.nat(2),
  below: fc.constantFrom("nothing", "total", "block"),
  isTable: fc.boolean(),
});
const edits = fc.record({
  kind: fc.constantFrom(
    "retype",
    "sort",
    "deleteRow",
    "insertRow",
    "insertColumn",
    "typeInResult",
    "rename",
    "clearLast",
    "noteBelow",
  ),
  at: fc.nat(50),
});
const rounds = fc.record({
  parts: fc.subarray(["host", "path", "?id", "depth"], { minLength: 1 }),
  destination: fc.constantFrom("after", "beside"),
  edits: fc.array(edits, { maxLength: 3 }),
});

type Value<T> = T extends fc.Arbitrary<infer V> ? V : never;
let serial = 0;
const mine = () => `my ${++serial}`;
const link = () => `https://site${++serial}.example.com/p${serial}?id=x${serial}`;
const isLink = (cell: Cell) => String(cell).startsWith("https://");
const isMine = (cell: Cell) => /^(my |Total$)/.test(String(cell)) || isLink(cell) || Number(cell) > 1000;

function lay({ titles, hasHeader, rowCount, left, spacer, right, below, isTable }: Value<typeof layouts>): void {
  const inTable = isTable && hasHeader;
  const row = (label: () => Seed, source: Seed, figure: () => Seed): Seed[] => [
    ...Array.from({ length: left }, label),
    source,
    ...(spacer && right > 0 && !inTable ? [""] : []),
    ...Array.from({ length: right }, figure),
  ];
  const figure = () => 1000 + ++serial;
  const top: Seed[][] = titles > 0 ? [...Array.from({ length: titles }, () => [mine()]), []] : [];
  const list = [
    ...(hasHeader ? [row(mine, "my link", mine)] : []),
    ...Array.from({ length: rowCount }, () => row(mine, link(), figure)),
  ];
  const bottom = {
    nothing: [],
    total: [row(() => "", "Total", figure)],
    block: [[], [], Array.from({ length: 7 }, mine), Array.from({ length: 7 }, figure)],
  }[below];
  seed([...top, ...list, ...bottom]);
  if (inTable) sheet.addTable({ row: top.length, column: 0, rowCount: list.length, columnCount: list[0]!.length });
}

function linkCells(): { row: number; column: number }[] {
  return sheet
    .values()
    .flatMap((cells, row) => cells.flatMap((cell, column) => (isLink(cell) ? [{ row, column }] : [])));
}

function edit({ kind, at }: Value<typeof edits>, hasHeader: boolean): void {
  const links = linkCells();
  const [first, last, { row, column }] = [links[0]!, links.at(-1)!, links[at % links.length]!];
  const put = (row: number, column: number, cell: Seed) => sheet.set(cellAddress(row, column), [[cell]]);
  const results = sheet.values()[row]!.flatMap((cell, index) => (cell !== "" && !isMine(cell) ? [index] : []));
  const actions = {
    retype: () => put(row, column, link()),
    sort: () => sheet.reverseRows(`A${first.row + 1}:AZ${last.row + 1}`),
    deleteRow: () => links.length > 3 && sheet.shiftRows(row, -1),
    insertRow: () => row > first.row && sheet.shiftRows(row, 1),
    insertColumn: () => sheet.tables.length === 0 && sheet.insertColumns(at % 6),
    typeInResult: () => results.length > 0 && put(row, results[at % results.length]!, mine()),
    rename: () =>
      hasHeader &&
      /^my /.test(String(sheet.value(first.row - 1, column))) &&
      put(first.row - 1, column, `${mine()} link`),
    clearLast: () => links.length > 3 && put(last.row, column, ""),
    noteBelow: () => put(sheet.values().length + 2, at % 8, mine()),
  };
  actions[kind]();
}

/** The user's cells, row by row. Our headers start with the source's, so they are told by their ending. */
function ownCells(): Cell[][] {
  return sheet
    .values()
    .map((cells) => cells.filter((cell) => isMine(cell) && !/_(host|path|id|depth)(_\d+)?$/.test(String(cell))))
    .filter((cells) => cells.length > 0);
}

/** Answers every question by keeping what the user has. */
async function splitKeeping(choices: Partial<SplitChoices>, kept: number[] = []): Promise<SplitResult> {
  try {
    return await split({ ...choices, edited: { columns: kept, replace: false } });
  } catch (error) {
    if (!(error instanceof EditedColumnsError)) throw error;
    return splitKeeping(choices, [...kept, ...error.columns]);
  }
}

function expectResultsMatchRows({ plan, outcome }: SplitResult, parts: string[]): void {
  const added = "added" in outcome ? [...outcome.added] : [];
  const targets = plan.columns!.columns.map(({ target }) => target?.index);
  // Inserted columns push those to their right along.
  const pushed = (index: number) => (added.length > 0 && index >= added[0]! ? index + added.length : index);
  const columns = targets
    .map((index) => (index === undefined ? undefined : pushed(index)))
    .map((index) => index ?? added.shift()!);
  const links = linkCells();
  const source = links[0]!.column;
  for (let row = links[0]!.row; row <= links.at(-1)!.row + 1; row++) {
    const cell = sheet.value(row, source);
    const found = columns.map((column) => sheet.value(row, column));
    if (isLink(cell)) expect([row, found]).toEqual([row, parts.map((name) => findPart(name)!.get(read(cell), false))]);
    else expect([row, found.filter((cell) => cell !== "" && !isMine(cell))]).toEqual([row, []]);
  }
}

test("whatever is edited between splits and an Undo, no cell of the user's changes and every result matches its row", async () => {
  const run = async (layout: Value<typeof layouts>, steps: Value<typeof rounds>[]) => {
    serial = 0;
    lay(layout);
    let result: SplitResult | undefined;
    for (const { edits, ...choices } of steps) {
      await result?.dismiss();
      const { row, column } = linkCells()[1]!;
      book.select(cellAddress(row, column));
      const before = ownCells();
      result = await splitKeeping(choices);
      expect(ownCells()).toEqual(before);
      expectResultsMatchRows(result, choices.parts);
      for (const each of edits) edit(each, layout.hasHeader);
    }
    const before = ownCells();
    const failure = await failureOf(result!.undo!());
    expect([undefined, "left-behind", "changed"]).toContain(failure?.code);
    expect(ownCells()).toEqual(before);
  };
  await fc.assert(fc.asyncProperty(layouts, fc.array(rounds, { minLength: 2, maxLength: 3 }), run), {
    seed: Number(process.env.SEED ?? 10),
    numRuns: Number(process.env.RUNS ?? 80),
  });
});

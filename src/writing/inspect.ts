import type { Strictness } from "../core";
import { SourceReader, type SheetSource } from "../source";
import {
  cellAddress,
  hashOf,
  hashPair,
  readChunks,
  type Area,
  type Cell,
  type ColumnRead,
  type Place,
  type Task,
} from "../workbook";
import { Fingerprinter, hashOfFormula, keyOf, type Fingerprint } from "./fingerprint";
import { valueOf, type Output } from "./output";
import type { Located } from "./removal";

// Tells whether columns still hold only what we wrote.

/** The cells of a column below its header. */
export interface Inspected {
  body: Place;
  holdsFormulas: boolean;
}

/** The source cells of the same rows, which is where `area` says. */
export interface Origin {
  source: SheetSource;
  body: Place;
  area: Area;
  strict: Strictness | undefined;
  epoch: number;
}

/** As formulas, so that a formula of the user's does not pass for the value that it gives. */
export function asEntered({ body }: Inspected): ColumnRead {
  return { place: body, options: { formulas: true } };
}

function hashAt(
  { holdsFormulas }: Inspected,
  cell: Cell,
  source: Area | undefined,
  offset: number,
): number | undefined {
  if (cell === "") return undefined;
  return holdsFormulas ? hashOfFormula(cell, source && cellAddress(source.row + offset, source.column)) : hashOf(cell);
}

/** Of cells that are at hand. It is good for comparing their order only. */
export function fingerprintOf(column: Inspected, cells: Cell[], source: Area): Fingerprint {
  const found = new Fingerprinter();
  cells.forEach((cell, offset) => found.add(hashAt(column, cell, source, offset), 0));
  return found.fingerprint;
}

/** Reads columns of equal height. `source` is what their formulas refer to; `key` is the one to pair the others with. */
export async function fingerprintsOf(
  task: Task,
  columns: Inspected[],
  source: Area | undefined,
  key?: Inspected,
): Promise<Map<Inspected, Fingerprint>> {
  const checks = columns.map((column) => ({ column, found: new Fingerprinter() }));
  for await (const { offset, rowCount, blocks } of readChunks(task, columns.map(asEntered))) {
    const keys = key && blocks[columns.indexOf(key)]?.cells.map(keyOf);
    for (const [index, { column, found }] of checks.entries()) {
      blocks[index]?.cells.forEach((cell, row) =>
        found.add(hashAt(column, cell, source, offset + row), keys?.[row] ?? 0),
      );
      if (task.needsPause(rowCount * 20)) await task.pause();
    }
    task.advance((offset + rowCount) / (columns[0]?.body.rowCount ?? 1));
  }
  return new Map(checks.map(({ column, found }) => [column, found.fingerprint]));
}

/** The columns whose header is no longer the one that we gave them. */
export async function renamedAmong(task: Task, located: Located[]): Promise<Located[]> {
  const tops = located.map(({ column: { anchor } }) => ({ anchor, offset: 0, rowCount: 1 }));
  const blocks = await task.read((workbook) => workbook.read(tops));
  return located.filter(
    ({ column: { header } }, index) => header && hashOf(blocks[index]?.cells[0] ?? "") !== hashOf(header.cell),
  );
}

/** A column that is not as it was written, cell for cell. */
export interface Suspect extends Inspected {
  output: Output;
  /** Of what was written, if that is known. */
  fingerprint: Fingerprint | undefined;
}

const MOST_MISMATCHES = 1000;

/** Looks among the cells that do not match their rows for two that each hold what the other should. */
class Swaps {
  /** The upper one, or -1. */
  row = -1;
  private readonly mismatches = new Map<number, number>();

  get isSettled(): boolean {
    return this.row >= 0 || this.mismatches.size >= MOST_MISMATCHES;
  }

  add(row: number, found: number, expected: number): void {
    this.row = this.mismatches.get(hashPair(expected, found)) ?? -1;
    this.mismatches.set(hashPair(found, expected), row);
  }
}

/**
 * Finds the columns that hold an edit, each with the first row that shows it, counted from the top of its body.
 * The others have only been sorted with their source, or hold nothing but what their output gives for each row now.
 */
export async function findEdits<Column extends Suspect>(
  task: Task,
  columns: Column[],
  { source, body, area, strict, epoch }: Origin,
): Promise<Map<Column, number>> {
  const edits = new Map<Column, number>();
  if (columns.length === 0) return edits;
  const checks = columns.map((column) => ({
    column,
    found: new Fingerprinter(),
    swaps: new Swaps(),
    foreign: -1,
    emptied: -1,
  }));
  const reader = new SourceReader(task, source, { place: body, strict, companions: columns.map(asEntered) });
  for await (const { offset, cells, readings, companions } of reader.chunks()) {
    for (const [row, reading] of readings.entries()) {
      const key = keyOf(cells[row] ?? "");
      checks.forEach((check, index) => {
        const { column, found, swaps } = check;
        const cell = companions[index]?.cells[row] ?? "";
        found.add(hashAt(column, cell, area, offset + row), key);
        if (swaps.isSettled) return;
        const { output } = column;
        const address = cellAddress(area.row + offset + row, area.column);
        const expected = output.formula?.(address) ?? valueOf(output, reading, offset + row, epoch);
        const hash = (one: Cell): number => (output.formula ? hashOfFormula(one, address) : hashOf(one));
        if (cell !== "" && hash(cell) !== hash(expected)) {
          if (check.foreign < 0) check.foreign = offset + row;
          swaps.add(offset + row, hash(cell), hash(expected));
        } else if (cell === "" && expected !== "" && key !== 0 && check.emptied < 0) check.emptied = offset + row;
      });
      if (task.needsPause(reading.text.length * columns.length)) await task.pause();
    }
  }
  for (const { column, found, swaps, foreign, emptied } of checks) {
    const { unordered, paired, source } = found.fingerprint;
    const isSameSource = source === column.fingerprint?.source;
    // A column that has been cleared has nothing to lose.
    if (paired === column.fingerprint?.paired || unordered === 0) continue;
    // Once a source cell has been retyped, its row pairs differently, and an empty cell may be that of a new row.
    const hasOurCells = !isSameSource && unordered === column.fingerprint?.unordered;
    const row = hasOurCells ? swaps.row : foreign < 0 && isSameSource ? emptied : foreign;
    if (row >= 0) edits.set(column, row);
  }
  return edits;
}

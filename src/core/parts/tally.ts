import { toUnicodeHost } from "../read/international";
import type { Part } from "./parts";
import type { CellValue, Reading } from "../read/reading";

const NO_VALUE = "(none)";
const NOT_A_URL = "(not a URL)";
const BLANK_CELL = "(blank)";
/** The groups of cells that have no value to be counted by. */
export const PLACEHOLDER_GROUPS: readonly string[] = [NO_VALUE, NOT_A_URL, BLANK_CELL];

/** Comparing strings goes by UTF-16 units, which puts emoji before U+FFFF. */
function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

export interface TallyEntry {
  value: CellValue;
  total: number;
  lowerCase: string;
}

/** Largest first, and ties in the same order on every machine, whatever its language. */
export function compareEntries(a: TallyEntry, b: TallyEntry): number {
  return b.total - a.total || byCodePoint(a.lowerCase, b.lowerCase) || byCodePoint(String(a.value), String(b.value));
}

function withUnicodeHost(reading: Reading): Reading {
  const host = toUnicodeHost(reading.host);
  return host === reading.host ? reading : reading.respelt(reading.text, reading.pathStart, host);
}

/** Counts cells, or sums their weights, by the value of one part. */
export class Tally {
  private readonly totals = new Map<CellValue, number>();

  constructor(
    private readonly part: Part,
    private readonly hosted: boolean = false,
  ) {}

  groupOf(reading: Reading): CellValue {
    if (reading.kind === "blank") return BLANK_CELL;
    const value = this.part.get(withUnicodeHost(reading), this.hosted);
    return value !== "" ? value : reading.isReadable ? NO_VALUE : NOT_A_URL;
  }

  /** Leave out `weight` to count. A blank cell is not counted, but its weight is kept, so that totals are the column's. */
  add(reading: Reading, weight?: number): void {
    if (reading.kind === "blank" && !weight) return;
    const group = this.groupOf(reading);
    this.totals.set(group, (this.totals.get(group) ?? 0) + (weight ?? 1));
  }

  /** In no order, for a caller that must sort a little at a time. */
  *entries(): Generator<TallyEntry> {
    for (const [value, total] of this.totals) yield { value, total, lowerCase: String(value).toLowerCase() };
  }

  rows(): [value: CellValue, total: number][] {
    return [...this.entries()].sort(compareEntries).map(({ value, total }) => [value, total]);
  }
}

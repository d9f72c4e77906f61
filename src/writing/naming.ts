import type { DataColumn } from "../source";
import { headerKey } from "./record";

/** A table's headers have 255 characters at most; this leaves room for a number and a mark. */
const LONGEST_HEADER = 240;
const LONGEST_SHEET_NAME = 26;

/** Hands out headers that are unique among themselves and the existing columns. */
export class Namer {
  private readonly given = new Set<string>();
  private readonly existing = new Map<string, DataColumn[]>();

  constructor(columns: DataColumn[] = []) {
    for (const column of columns) {
      const key = headerKey(column.header);
      this.existing.set(key, [...(this.existing.get(key) ?? []), column]);
    }
  }

  /** The wanted header, numbered if it is taken, unless `claims` says that the column which has it will do. */
  name(wanted: string, claims?: (column: DataColumn) => boolean): { header: string; column?: DataColumn } {
    for (let number = 1; ; number++) {
      const header = wanted.slice(0, LONGEST_HEADER).replace(/[\ud800-\udbff]$/, "") + (number > 1 ? `_${number}` : "");
      const key = headerKey(header);
      if (this.given.has(key)) continue;
      this.given.add(key);
      const [column, twin] = this.existing.get(key) ?? [];
      if (!column) return { header };
      // Of two columns with one header, there is no telling which is meant.
      if (!twin && claims?.(column)) return { header: column.header, column };
    }
  }
}

export function freeSheetName(wanted: string, taken: string[]): string {
  const base = wanted
    .replace(/[\\/?*[\]:'\s]+/g, " ")
    .slice(0, LONGEST_SHEET_NAME)
    .trim();
  const keys = new Set(taken.map((name) => name.toLowerCase()));
  let name = base;
  for (let number = 2; keys.has(name.toLowerCase()); number++) name = `${base} ${number}`;
  return name;
}

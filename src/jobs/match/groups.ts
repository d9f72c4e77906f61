import type { KeyLevel, Reading } from "../../core";
import { matchKeyOf } from "./keys";
import { RowCounts } from "./rows";

const LARGEST_SHOWN = 5;

/** The rows that have one key. */
export interface Group {
  key: string;
  /** From 1, in the order of their first rows. */
  number: number;
  size: number;
}

export interface DuplicateCounts {
  level: KeyLevel;
  rows: RowCounts;
  /** How many different keys there are. */
  different: number;
  /** How many of them have more than one row. */
  groups: number;
  /** Of those, largest first. */
  largest: Group[];
}

/** Sorts a list's rows into groups. */
export class Groups {
  private readonly rows = new RowCounts();
  private readonly byKey = new Map<string, Group>();
  private readonly repeated: Group[] = [];

  constructor(private readonly level: KeyLevel) {}

  add(reading: Reading): void {
    const key = matchKeyOf(reading, this.level);
    this.rows.add(reading, key !== undefined);
    if (key === undefined) return;
    const group = this.byKey.get(key);
    if (!group) this.byKey.set(key, { key, number: this.byKey.size + 1, size: 1 });
    else if (++group.size === 2) this.repeated.push(group);
  }

  find(reading: Reading): Group | undefined {
    const key = matchKeyOf(reading, this.level);
    return key === undefined ? undefined : this.byKey.get(key);
  }

  get counts(): DuplicateCounts {
    const { level, rows, byKey, repeated } = this;
    const largest = [...repeated].sort((a, b) => b.size - a.size || a.number - b.number).slice(0, LARGEST_SHOWN);
    return { level, rows, different: byKey.size, groups: repeated.length, largest };
  }
}

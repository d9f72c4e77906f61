import { essenceOf } from "../jobs/split";
import { hashOf, type Anchor, type Cell, type Look } from "../workbook";

/** The number and the sum of the hashes of some cells: the same in any order, and constant in size. */
export class Contents {
  private count = 0;
  private sum = 0;

  add(hash: number): void {
    this.count++;
    this.sum = (this.sum + hash) | 0;
  }

  equals(other: Contents): boolean {
    return this.count === other.count && this.sum === other.sum;
  }
}

/** Rows whose write was sent but not confirmed. Each is empty or holds one of `hashes`; without those, anything. */
export interface Doubt {
  offset: number;
  rowCount: number;
  hashes?: (number | undefined)[];
}

/** A column that we added, with enough of what we wrote in it to tell later whether it holds anything else. */
export class NewColumn {
  readonly contents = new Contents();
  doubt: Doubt | undefined;
  /** How many rows, from the top, have been written or formatted. */
  reach = 0;
  lookBefore: Look | undefined;
  /** In characters, among its first cells. */
  widest = 0;

  constructor(
    readonly anchor: Anchor,
    readonly holdsFormulas: boolean,
  ) {}

  hash(cell: Cell): number {
    return hashOf(this.holdsFormulas && typeof cell === "string" ? essenceOf(cell) : cell);
  }
}

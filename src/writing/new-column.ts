import { hashOf, type Anchor, type Cell, type Look } from "../workbook";
import { Fingerprinter, hashOfFormula } from "./fingerprint";

const POINTS_PER_CHARACTER = 6;
const NARROWEST = 8;
const WIDEST = 40;

/** Rows that are being written. Until that is confirmed, each is empty or holds one of `hashes`; without those, anything. */
export interface Span {
  offset: number;
  rowCount: number;
  hashes?: (number | undefined)[];
}

const TABLE_HEADER: Span = { offset: 0, rowCount: 1 };

/** A column that we write, with enough of what we wrote to tell later whether it holds anything else. */
export class NewColumn {
  /** Of the cells below the header. */
  readonly cells = new Fingerprinter();
  /** By offset below the header, the number formats that differ from the column's. */
  readonly ownFormats = new Map<number, string>();
  private readonly unconfirmed = new Set<Span>();
  private confirmed = { count: 0, sum: 0 };
  private rowsReached = 0;
  private characters = 0;

  constructor(
    readonly anchor: Anchor,
    /** Undefined if it has none. */
    readonly header: { cell: Cell; format?: string } | undefined,
    readonly holdsFormulas = false,
  ) {}

  get headerRows(): number {
    return this.header ? 1 : 0;
  }

  /** How many rows, from the top, have been written or formatted. */
  get reach(): number {
    return this.rowsReached;
  }

  get width(): Look["width"] {
    return POINTS_PER_CHARACTER * Math.min(Math.max(this.characters + 3, NARROWEST), WIDEST);
  }

  widen(characters: number): void {
    if (characters > this.characters) this.characters = characters;
  }

  hash(cell: Cell): number {
    return this.holdsFormulas ? hashOfFormula(cell) : hashOf(cell);
  }

  /** Call before the request goes out, since one that fails may have been applied. */
  expect(span: Span): void {
    this.unconfirmed.add(span);
    this.rowsReached = Math.max(this.rowsReached, span.offset + span.rowCount);
  }

  /** Until its header is written, it may hold the one that a table gives a new column. */
  expectTableHeader(): void {
    if (this.header) this.expect(TABLE_HEADER);
  }

  /** The rows now hold just their hashes. */
  confirm(span: Span): void {
    this.withdraw(span);
    if (span.offset === 0) this.withdraw(TABLE_HEADER);
    for (const hash of span.hashes ?? []) {
      if (hash === undefined) continue;
      this.confirmed.count++;
      this.confirmed.sum = (this.confirmed.sum + hash) | 0;
    }
  }

  /** The rows now hold nothing of this write. */
  withdraw(span: Span): void {
    this.unconfirmed.delete(span);
  }

  /** Tells from the column's cells, in whatever order a sort has left them, whether an unfinished job wrote them all. */
  audit(): { add(offset: number, cell: Cell): void; isOurs(): boolean } {
    const spans = [...this.unconfirmed].map(({ offset, rowCount, hashes }) => ({
      offset,
      rowCount,
      hashes: hashes && new Set(hashes),
    }));
    let { count, sum } = this.confirmed;
    return {
      add: (row, cell) => {
        if (cell === "") return;
        const hash = this.hash(cell);
        const covering = spans.filter(({ offset, rowCount }) => row >= offset && row < offset + rowCount);
        if (covering.some(({ hashes }) => hashes?.has(hash) ?? true)) return;
        count--;
        sum = (sum - hash) | 0;
      },
      isOurs: () => count === 0 && sum === 0,
    };
  }
}

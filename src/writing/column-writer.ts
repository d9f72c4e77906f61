import { MAX_CELL_LENGTH } from "../core";
import type { Cell, Entry } from "../workbook";
import type { NewColumn, Span } from "./new-column";
import type { TextMethod } from "./text-method";

const BYTES_AROUND_WRITE = 2500;
const BYTES_AROUND_CELL = 6;
const ROWS_THAT_SET_WIDTH = 50;
const NOT_PLAIN = /[^ !#-[\]-~]/;

/** The size of a string in JSON as UTF-8, or somewhat more. */
function bytesOf(text: string): number {
  if (!NOT_PLAIN.test(text)) return text.length;
  let bytes = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 0x20 || (code >= 0xd800 && code < 0xe000)) bytes += 6;
    else bytes += code >= 0x800 ? 3 : code >= 0x80 || code === 0x22 || code === 0x5c ? 2 : 1;
  }
  return bytes;
}

/** At least the characters that a number shows as, with separators, a currency or the name of a month. */
function widthOfNumber(number: number, format: string): number {
  if (format === "General") return Math.min(String(number).length, 11);
  const digits = String(Math.trunc(number)).length;
  return /mmmm|dddd/i.test(format) ? format.length + 10 : Math.ceil((digits * 4) / 3) + Math.min(format.length, 12);
}

/** Consecutive cells of one column that have yet to be written. */
export class Pending implements Span {
  constructor(
    readonly column: NewColumn,
    readonly offset: number,
    readonly entries: Entry[] = [],
    /** Undefined for an empty cell. */
    readonly hashes: (number | undefined)[] = [],
    public format: string | string[] = "General",
  ) {}

  get rowCount(): number {
    return this.entries.length;
  }

  get isHeader(): boolean {
    return this.offset < this.column.headerRows;
  }

  slice(start: number, end: number): Pending {
    const { column, offset, entries, hashes, format } = this;
    const formats = typeof format === "string" ? format : format.slice(start, end);
    return new Pending(column, offset + start, entries.slice(start, end), hashes.slice(start, end), formats);
  }
}

/** What a column's writer needs of the writer of all columns. */
export interface Sink {
  readonly method: TextMethod;
  /** Of the row being written; see `keyOf`. */
  readonly key: number;
  grow(bytes: number): void;
  noteTooLong(): void;
}

/** Takes one column's cells from the top, and turns them into entries that Excel will not reinterpret. */
export class ColumnWriter {
  private pending: Pending;

  constructor(
    readonly column: NewColumn,
    private readonly sink: Sink,
    offset = column.headerRows,
  ) {
    this.pending = new Pending(column, offset);
  }

  /** `format` is for what is not text; without one, blanks are formatted as text is. */
  add(cell: Cell, format?: string): void {
    const { method } = this.sink;
    if (typeof cell === "object") return this.push(cell.error, cell, "General");
    if (typeof cell !== "string") return this.push(cell, cell, format ?? "General");
    if (cell === "") return this.push("", cell, format ?? method.format);
    if (cell.length <= MAX_CELL_LENGTH) return this.push(method.marker + cell, cell, method.format);
    this.sink.noteTooLong();
    this.add({ error: "#VALUE!" });
  }

  addFormula(formula: string): void {
    this.push(formula, formula, "General");
  }

  private push(entry: Entry, meant: Cell, format: string): void {
    const { pending, column } = this;
    const { entries } = pending;
    let bytes = BYTES_AROUND_CELL + (entry === "" ? 0 : bytesOf(String(entry)));
    if (entries.length === 0) {
      pending.format = format;
      bytes += BYTES_AROUND_WRITE;
    } else if (typeof pending.format === "string" && pending.format !== format) {
      bytes += entries.length * (bytesOf(pending.format) + BYTES_AROUND_CELL);
      pending.format = new Array<string>(entries.length).fill(pending.format);
    }
    if (typeof pending.format !== "string") {
      pending.format.push(format);
      bytes += bytesOf(format) + BYTES_AROUND_CELL;
    }
    // Text that is too wide is only cut off, but a number shows as ####.
    if (typeof entry === "number") column.widen(widthOfNumber(entry, format));
    else if (pending.offset + entries.length < ROWS_THAT_SET_WIDTH) column.widen(String(entry).length);

    const hash = entry === "" ? undefined : column.hash(meant);
    if (!pending.isHeader) column.cells.add(hash, this.sink.key);
    entries.push(entry);
    pending.hashes.push(hash);
    this.sink.grow(bytes);
  }

  /** Hands over the cells added since the last time. */
  take(): Pending {
    const { pending } = this;
    this.pending = new Pending(this.column, pending.offset + pending.rowCount);
    return pending;
  }
}

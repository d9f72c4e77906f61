import { MAX_CELL_LENGTH } from "../core";
import { sourceChanged, TARGET_BYTES, type Cell, type Entry, type Strip, type Workbook, type Write } from "../workbook";
import type { NewColumn } from "./new-column";
import type { TextMethod } from "./text-method";

const MOST_CELLS = 300_000;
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

/** Consecutive cells of one column that have yet to be written. */
export class Pending {
  readonly entries: Entry[] = [];
  /** Undefined for an empty cell. */
  readonly hashes: (number | undefined)[] = [];
  format: string | string[] | undefined;

  constructor(
    readonly column: NewColumn,
    readonly offset: number,
  ) {}

  get place(): Strip {
    return { anchor: this.column.anchor, offset: this.offset, rowCount: this.entries.length };
  }
}

export interface WriterOptions {
  method: TextMethod;
  headerRows: number;
  /** Runs after each request, and fails if its cells may have landed in the wrong rows. */
  guard?: (written: Pending[]) => Promise<void>;
}

/** Takes cells row by row and writes them in requests of a bounded size. Text stays text. */
export class Writer {
  /** How many values were too long for a cell. */
  tooLong = 0;
  private open: Pending[];
  private full: Pending[][] = [];
  private bytes = 0;
  private cells = 0;

  constructor(
    private readonly workbook: Workbook,
    columns: NewColumn[],
    private readonly options: WriterOptions,
  ) {
    this.open = columns.map((column) => new Pending(column, 0));
  }

  /** Whether there is a request's worth to `flush`. */
  get isFull(): boolean {
    return this.full.length > 0;
  }

  /** Adds the next cell of a column. `format` is for what is not text; without one, blanks are formatted as text is. */
  add(index: number, cell: Cell, format?: string): void {
    const { method } = this.options;
    if (typeof cell === "object") return this.push(index, cell.error, cell, "General");
    if (typeof cell !== "string") return this.push(index, cell, cell, format ?? "General");
    if (cell === "") return this.push(index, "", cell, format ?? method.format);
    if (cell.length <= MAX_CELL_LENGTH) return this.push(index, method.marker + cell, cell, method.format);
    this.tooLong++;
    this.add(index, { error: "#VALUE!" });
  }

  addFormula(index: number, formula: string): void {
    this.push(index, formula, formula, "General");
  }

  private push(index: number, entry: Entry, meant: Cell, format: string): void {
    const pending = this.open[index]!;
    const { column, entries } = pending;
    if (entries.length === 0) {
      pending.format = format;
      this.bytes += BYTES_AROUND_WRITE;
    } else if (typeof pending.format === "string" && pending.format !== format) {
      this.bytes += entries.length * (bytesOf(pending.format) + BYTES_AROUND_CELL);
      pending.format = new Array<string>(entries.length).fill(pending.format);
    }
    if (Array.isArray(pending.format)) {
      pending.format.push(format);
      this.bytes += bytesOf(format) + BYTES_AROUND_CELL;
    }
    if (pending.offset + entries.length < ROWS_THAT_SET_WIDTH) {
      column.widest = Math.max(column.widest, String(entry).length, format.length);
    }
    entries.push(entry);
    pending.hashes.push(entry === "" ? undefined : column.hash(meant));
    this.bytes += BYTES_AROUND_CELL + (entry === "" ? 0 : bytesOf(String(entry)));
    // Checked for each cell, because a single row can be more than a request may hold.
    if (this.bytes >= TARGET_BYTES || ++this.cells >= MOST_CELLS) this.close();
  }

  private close(): void {
    const batch = this.open.filter(({ entries }) => entries.length > 0);
    if (batch.length > 0) this.full.push(batch);
    this.open = this.open.map(({ column, offset, entries }) => new Pending(column, offset + entries.length));
    this.bytes = this.cells = 0;
  }

  async flush(): Promise<void> {
    for (const batch of this.full.splice(0)) await this.write(batch);
  }

  /** Writes all that is left. */
  async finish(): Promise<void> {
    this.close();
    await this.flush();
  }

  private async write(batch: Pending[]): Promise<void> {
    const { headerRows, guard } = this.options;
    const writes = batch.map(({ column, place, entries, hashes, format }): Write => {
      column.reach = Math.max(column.reach, place.offset + place.rowCount);
      const isHeader = place.offset < headerRows;
      if (!isHeader) column.doubt = { ...place, hashes };
      return { place, entries, format: format!, formulas: column.holdsFormulas && !isHeader };
    });
    const overwritten = await this.workbook.write(writes);
    await guard?.(batch);
    // What a header replaces is the "Column1" that a table gives a new column.
    const isTaken = batch.some(({ offset }, index) => offset >= headerRows && overwritten[index]!.length > 0);
    if (isTaken) await this.workbook.write(writes.map((write, index) => this.restoring(write, overwritten[index]!)));
    for (const { column, hashes } of batch) {
      column.doubt = undefined;
      for (const hash of isTaken ? [] : hashes) if (hash !== undefined) column.contents.add(hash);
    }
    if (isTaken) throw sourceChanged();
  }

  /** Puts back what a write found in its cells: something the user typed, or earlier results that a sort moved. */
  private restoring(write: Write, before: Cell[]): Write {
    const { format, marker } = this.options.method;
    const cells = write.entries.map((_, row) => before[row] ?? "");
    const isText = (cell: Cell): boolean => typeof cell === "string" && cell !== "" && !write.formulas;
    return {
      ...write,
      entries: cells.map((cell) => (typeof cell === "object" ? cell.error : isText(cell) ? marker + cell : cell)),
      format: cells.map((cell) => (isText(cell) ? format : "General")),
    };
  }
}

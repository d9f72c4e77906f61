import {
  ahead,
  mayBeTooLarge,
  sourceChanged,
  TARGET_BYTES,
  type Cell,
  type Task,
  type Workbook,
  type Write,
} from "../workbook";
import { ColumnWriter, type Pending, type Sink } from "./column-writer";
import { keyOf } from "./fingerprint";
import type { NewColumn } from "./new-column";
import type { TextMethod } from "./text-method";

const MOST_CELLS = 300_000;
/** So that Excel is taking one request while we fill the next. */
const WRITES_IN_FLIGHT = 5;
/** A request this small did not fail for its size. */
const SURELY_FITS_BYTES = 200_000;

interface Batch {
  cells: Pending[];
  bytes: number;
}

export interface WriterOptions {
  method: TextMethod;
  /** Joins each request, and fails if its cells may have landed in the wrong rows. */
  guard?(workbook: Workbook, written: Pending[]): Promise<void>;
  /** Which cells are known to hold something already. Finding anything in others stops the job. */
  overwrites?: "headers" | "all";
}

function writeOf({ column, offset, rowCount, entries, format, isHeader }: Pending): Write {
  const place = { anchor: column.anchor, offset, rowCount };
  return { place, entries, format, formulas: column.holdsFormulas && !isHeader };
}

function halvesOf(cells: Pending[]): Pending[][] | undefined {
  const [only] = cells;
  if (cells.length > 1) return [cells.slice(0, cells.length >> 1), cells.slice(cells.length >> 1)];
  if (!only || only.rowCount === 1) return undefined;
  return [[only.slice(0, only.rowCount >> 1)], [only.slice(only.rowCount >> 1, only.rowCount)]];
}

/** An earlier try may have left a write's own cells, and a table fills a formula down its column by itself. */
function isForeign({ column, hashes }: Pending, held: Cell[], isRetry: boolean): boolean {
  const mayBeOurs = isRetry || column.holdsFormulas;
  return held.some((cell, row) => cell !== "" && !(mayBeOurs && column.hash(cell) === hashes[row]));
}

/** Takes cells row by row and writes them in overlapping requests of a bounded size. */
export class Writer implements Sink {
  key = 0;
  /** How many values were too long for a cell. */
  tooLong = 0;
  private readonly open: ColumnWriter[] = [];
  private readonly full: Batch[] = [];
  private readonly inFlight: Promise<void>[] = [];
  private bytes = 0;
  private cells = 0;

  constructor(
    private readonly task: Task,
    private readonly options: WriterOptions,
  ) {}

  get method(): TextMethod {
    return this.options.method;
  }

  /** Writes a column's header, if it has one, and gives the way to add the cells below. */
  begin(column: NewColumn, offset = column.headerRows): ColumnWriter {
    const body = new ColumnWriter(column, this, offset);
    if (column.header) {
      const header = new ColumnWriter(column, this, 0);
      this.open.push(header);
      header.add(column.header.cell, column.header.format);
    }
    this.open.push(body);
    return body;
  }

  startRow(sourceCell: Cell): void {
    this.key = keyOf(sourceCell);
  }

  /** For each cell, because a single row can be more than a request may hold. */
  grow(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes >= TARGET_BYTES || ++this.cells >= MOST_CELLS) this.close();
  }

  noteTooLong(): void {
    this.tooLong++;
  }

  /** Whether there is a request's worth to `flush`. */
  get isFull(): boolean {
    return this.full.length > 0;
  }

  private close(): void {
    const cells = this.open.map((column) => column.take()).filter(({ rowCount }) => rowCount > 0);
    if (cells.length > 0) this.full.push({ cells, bytes: this.bytes });
    this.bytes = this.cells = 0;
  }

  async flush(): Promise<void> {
    for (const batch of this.full.splice(0)) {
      if (this.inFlight.length >= WRITES_IN_FLIGHT) await this.inFlight.shift();
      this.inFlight.push(ahead(this.send(batch)));
      await this.task.pause();
    }
  }

  /** Writes all that `addCells` adds. However it ends, no request is still on its way. */
  async write<T>(addCells: () => Promise<T>): Promise<T> {
    try {
      const result = await addCells();
      this.close();
      await this.flush();
      await Promise.all(this.inFlight);
      return result;
    } finally {
      await Promise.allSettled(this.inFlight.splice(0));
    }
  }

  private async send({ cells, bytes }: Batch, isRetry = false): Promise<void> {
    for (const pending of cells) pending.column.expect(pending);
    let before: Cell[][];
    try {
      [before] = await this.task.write((workbook) =>
        Promise.all([workbook.write(cells.map(writeOf)), this.options.guard?.(workbook, cells)]),
      );
    } catch (error) {
      const halves = mayBeTooLarge(error) && bytes > SURELY_FITS_BYTES ? halvesOf(cells) : undefined;
      if (!halves) throw error;
      return this.sendHalves(cells, halves, bytes / 2);
    }
    const { overwrites } = this.options;
    const taken = cells
      .map((pending, index) => ({ pending, held: before[index] ?? [] }))
      .filter(({ pending }) => overwrites !== "all" && !(overwrites === "headers" && pending.isHeader))
      .filter(({ pending, held }) => isForeign(pending, held, isRetry));
    if (taken.length > 0) {
      await this.task.insist((workbook) =>
        workbook.write(taken.map(({ pending, held }) => this.restoring(pending, held))),
      );
    }
    for (const pending of cells) {
      if (taken.some((other) => other.pending === pending)) pending.column.withdraw(pending);
      else pending.column.confirm(pending);
    }
    if (taken.length > 0) throw sourceChanged();
  }

  private async sendHalves(whole: Pending[], halves: Pending[][], bytes: number): Promise<void> {
    for (const pending of whole) pending.column.withdraw(pending);
    for (const pending of halves.flat()) pending.column.expect(pending);
    for (const cells of halves) await this.send({ cells, bytes }, true);
  }

  /** Puts back what a write found in its cells: something the user typed, or earlier results that a sort moved. */
  private restoring(pending: Pending, held: Cell[]): Write {
    const { format, marker } = this.method;
    const write = writeOf(pending);
    const cells = write.entries.map((_, row) => held[row] ?? "");
    const isText = (cell: Cell): boolean => typeof cell === "string" && cell !== "" && !write.formulas;
    return {
      ...write,
      entries: cells.map((cell) => (typeof cell === "object" ? cell.error : isText(cell) ? marker + cell : cell)),
      format: cells.map((cell) => (isText(cell) ? format : "General")),
    };
  }
}

import { read, type Reading, type Strictness } from "../core";
import {
  lengthOf,
  OrderedHash,
  readChunks,
  sourceChanged,
  type Block,
  type Cell,
  type Chunk,
  type ColumnRead,
  type Task,
  type Place,
} from "../workbook";
import { mayBeCaption, readAddresses, runsOver, type Run } from "./links";
import type { Source } from "./types";

const LINES_PER_CHUNK = 10_000;

export interface SourceChunk {
  offset: number;
  /** With a link's address in place of its caption. */
  cells: Cell[];
  readings: Reading[];
  /** The same rows of the companion columns. */
  companions: Block[];
}

export interface ReaderOptions {
  strict?: Strictness;
  /** Columns of the same height, read in the same requests. */
  companions?: ColumnRead[];
}

/** Goes through a source once, reading each cell once, and can tell afterwards whether the source has changed. */
export class SourceReader {
  /** How many cells were read by their link's address. */
  links = 0;
  private readonly hash = new OrderedHash();
  private readonly linkedRuns: Run[][] = [];

  /** `column` is the cells on a sheet, or the lines of a list. */
  constructor(
    private readonly task: Task,
    private readonly column: Place | string[],
    private readonly options: ReaderOptions = {},
  ) {}

  static of(task: Task, source: Source, options?: ReaderOptions): SourceReader {
    return new SourceReader(task, source.kind === "list" ? source.lines : source.area, options);
  }

  private async *rawChunks(): AsyncGenerator<Omit<Chunk, "rowCount">> {
    const { column, options } = this;
    if (!Array.isArray(column)) {
      return yield* readChunks(this.task, [
        { place: column, options: { errors: true } },
        ...(options.companions ?? []),
      ]);
    }
    for (let offset = 0; offset < column.length; offset += LINES_PER_CHUNK) {
      yield { offset, blocks: [{ cells: column.slice(offset, offset + LINES_PER_CHUNK) }] };
    }
  }

  async *chunks(): AsyncGenerator<SourceChunk> {
    const { task, column } = this;
    const { strict } = this.options;
    const isStrict = strict?.scheme || strict?.spaces;
    for await (const { offset, blocks } of this.rawChunks()) {
      const cells = blocks[0]!.cells;
      const readings: Reading[] = [];
      const suspects: number[] = [];
      for (const cell of cells) {
        const reading = read(cell, strict);
        const row = offset + readings.length;
        // A URL that only strictness refuses is still the cell's own text.
        if (mayBeCaption(reading) && (!isStrict || mayBeCaption(read(cell)))) suspects.push(row);
        this.hash.add(row, cell);
        readings.push(reading);
        if (task.needsPause(lengthOf(cell))) await task.pause();
      }
      const addresses = Array.isArray(column) ? undefined : await this.addressesFor(column, suspects);
      for (const row of suspects) {
        const address = addresses?.get(row);
        if (address === undefined) continue;
        cells[row - offset] = address;
        readings[row - offset] = read(address, strict);
        this.links++;
      }
      yield { offset, cells, readings, companions: blocks.slice(1) };
    }
  }

  private async addressesFor(column: Place, rows: number[]): Promise<Map<number, string>> {
    const runs = runsOver(rows);
    const addresses = await readAddresses(this.task.workbook, column, runs);
    // Captions are often all alike, so only their addresses show that rows have moved.
    addresses.forEach((address, row) => this.hash.add(row, address));
    if (addresses.size > 0) this.linkedRuns.push(runs);
    return addresses;
  }

  /** Reads the source again, and fails if it is not what `chunks` gave. */
  async confirmUnchanged(onProgress: (fraction: number) => void): Promise<void> {
    const { column } = this;
    const { workbook } = this.task;
    if (Array.isArray(column)) return;
    const hash = new OrderedHash();
    for (const runs of this.linkedRuns) {
      (await readAddresses(workbook, column, runs)).forEach((address, row) => hash.add(row, address));
    }
    for await (const { offset, rowCount, blocks } of readChunks(this.task, [{ place: column }])) {
      blocks[0]!.cells.forEach((cell, index) => hash.add(offset + index, cell));
      onProgress((offset + rowCount) / column.rowCount);
    }
    if (hash.total !== this.hash.total) throw sourceChanged();
  }
}

import { read, type Reading, type Strictness } from "../core";
import {
  ahead,
  JobError,
  lengthOf,
  OrderedHash,
  readChunks,
  sourceChanged,
  type Block,
  type Cell,
  type Chunk,
  type ColumnRead,
  type Place,
  type Task,
} from "../workbook";
import {
  addressWins,
  mayBeCaption,
  peekAddresses,
  readAddresses,
  runsOver,
  ROWS_PER_LINK_REQUEST,
  type Run,
} from "./links";
import { SAMPLE_SIZE } from "./sheet-source";
import type { LinkSearch, Source } from "./types";

const LINES_PER_CHUNK = 10_000;
/** A first chunk is sized by the sample, with room for longer cells further down. */
const BYTES_AROUND_CELL = 40;
const BYTES_PER_COMPANION = 80;
const LINK_REQUESTS_IN_FLIGHT = 3;
/** How many cells of a chunk a quiet reader looks at for a hyperlink, one by one. */
const MOST_PEEKS = 100;

export interface SourceChunk {
  offset: number;
  /** With a link's address in place of its caption. */
  cells: Cell[];
  readings: Reading[];
  /** The same rows of the companion columns. */
  companions: Block[];
}

export interface ReaderOptions {
  /** Stands in for the source's area. */
  place?: Place;
  strict?: Strictness;
  /** Columns of the same height, read in the same requests. */
  companions?: ColumnRead[];
  /**
   * Sends nothing that Excel takes for a write, and so can look behind only a few captions. If there are more, it
   * fails with `needs-consent`.
   */
  isQuiet?: boolean;
}

type Addresses = Map<number, string>;

/** A chunk whose links are on their way. */
interface Pending {
  chunk: SourceChunk;
  addresses: Promise<Addresses[]>;
}

function needsLinks(): JobError {
  return new JobError("needs-consent", "These cells show captions, and their addresses have not been read yet.");
}

/** Cuts ascending rows into what one request about links can take. */
function batchesOf(rows: number[]): Run[][] {
  const batches: number[][] = [];
  for (const row of rows) {
    const batch = batches[batches.length - 1];
    if (batch && row - batch[0]! < ROWS_PER_LINK_REQUEST) batch.push(row);
    else batches.push([row]);
  }
  return batches.map((batch) => runsOver(batch));
}

function spreadOver<T>(items: T[], most: number): T[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.floor((index * items.length) / most)]!);
}

/** Makes a generator send its first request now rather than when it is first awaited. */
function started<T>(generator: AsyncGenerator<T>): AsyncGenerator<T> {
  const first = ahead(generator.next());
  return (async function* () {
    const { done, value } = await first;
    if (done) return;
    yield value;
    yield* generator;
  })();
}

/** Goes through a source once, reading each cell once, and can tell afterwards whether the source has changed. */
export class SourceReader {
  /** How many cells were read by their link's address. */
  links = 0;
  /** How many cells a quiet reader took by their text, although they may well be captions. */
  unchecked = 0;
  private readonly hash = new OrderedHash();
  private readonly linkedRuns: Run[][] = [];
  /** Undefined for a pasted list. */
  private readonly column: ColumnRead | undefined;
  private readonly search: LinkSearch;
  private hasSkipped = false;
  private foreseen: { rows: Set<number>; addresses: Promise<Addresses> } | undefined;

  constructor(
    private readonly task: Task,
    private readonly source: Source,
    private readonly options: ReaderOptions = {},
  ) {
    this.column =
      source.kind === "sheet" ? { place: options.place ?? source.area, options: { errors: true } } : undefined;
    this.search = source.kind === "sheet" ? source.linkSearch : "none";
  }

  private get place(): Place | undefined {
    return this.column?.place;
  }

  /** From now on reaches the same cells by this place, such as an anchor that they have been given meanwhile. */
  follow(place: Place): void {
    if (this.column) this.column.place = place;
  }

  private get bytesPerCell(): number {
    const { sample } = this.source;
    return sample.reduce<number>((sum, cell) => sum + lengthOf(cell), 0) / (sample.length || 1) + BYTES_AROUND_CELL;
  }

  private async *rawChunks(): AsyncGenerator<Omit<Chunk, "rowCount">> {
    const { source, column } = this;
    const { companions = [], isQuiet } = this.options;
    if (source.kind === "sheet") {
      if (isQuiet) this.peekAhead();
      const bytesPerRow = this.bytesPerCell + companions.length * BYTES_PER_COMPANION;
      return yield* readChunks(this.task, [column!, ...companions], bytesPerRow);
    }
    for (let offset = 0; offset < source.lines.length; offset += LINES_PER_CHUNK) {
      yield { offset, blocks: [{ cells: source.lines.slice(offset, offset + LINES_PER_CHUNK) }] };
    }
  }

  /** Where the sample tells which cells to look behind, that can be asked along with their values. */
  private peekAhead(): void {
    const { sample, sampleLinks, rowCount } = this.source;
    if (sampleLinks > 0 && rowCount > MOST_PEEKS) throw needsLinks();
    const isSuspect = (row: number): boolean => row >= sample.length || mayBeCaption(read(sample[row]), this.search);
    const rows = rowCount > SAMPLE_SIZE ? [] : [...Array(rowCount).keys()].filter(isSuspect);
    this.foreseen = { rows: new Set(rows), addresses: ahead(peekAddresses(this.task, this.place!, rows)) };
  }

  chunks(): AsyncGenerator<SourceChunk> {
    return started(this.linkedChunks());
  }

  /** A chunk that waits for links is held back until the next has asked for its own, so that the caller's work covers the wait. */
  private async *linkedChunks(): AsyncGenerator<SourceChunk> {
    let held: Pending | undefined;
    for await (const { offset, blocks } of this.rawChunks()) {
      const chunk = { offset, cells: blocks[0]!.cells, readings: [], companions: blocks.slice(1) };
      const suspects = await this.readCells(chunk);
      const pending = suspects.length > 0 ? { chunk, addresses: ahead(this.lookBehind(chunk, suspects)) } : undefined;
      if (held) yield await this.withAddresses(held);
      held = pending;
      if (!pending) yield chunk;
    }
    if (held) yield await this.withAddresses(held);
  }

  /** Fills in the readings, and returns the rows that may be captions. */
  private async readCells({ offset, cells, readings }: SourceChunk): Promise<number[]> {
    const { task, search } = this;
    const { strict } = this.options;
    const isStrict = strict?.scheme || strict?.spaces;
    const suspects: number[] = [];
    for (const cell of cells) {
      const reading = read(cell, strict);
      const row = offset + readings.length;
      // A URL that only strictness refuses is still the cell's own text.
      if (mayBeCaption(reading, search) && (!isStrict || mayBeCaption(read(cell), search))) suspects.push(row);
      this.hash.add(row, cell);
      readings.push(reading);
      if (task.needsPause(lengthOf(cell))) await task.pause();
    }
    return suspects;
  }

  private async lookBehind(chunk: SourceChunk, suspects: number[]): Promise<Addresses[]> {
    if (this.options.isQuiet) return [await this.peekBehind(chunk, suspects)];
    return Promise.all(
      batchesOf(suspects).map(async (runs) => {
        const addresses = await readAddresses(this.task, this.place!, runs);
        // Captions are often all alike, so only their addresses show that rows have moved.
        addresses.forEach((address, row) => this.hash.add(row, address));
        if (addresses.size > 0) this.linkedRuns.push(runs);
        return addresses;
      }),
    );
  }

  /** Cells that are no address at all come first. A column of paths is taken for one if some of them have no link. */
  private peekBehind({ offset, readings }: SourceChunk, suspects: number[]): Promise<Addresses> {
    if (suspects.every((row) => this.foreseen?.rows.has(row))) return this.foreseen!.addresses;
    const isLikely = (row: number): boolean => this.search === "all" || !readings[row - offset]!.isReadable;
    const [likely, paths] = [suspects.filter(isLikely), suspects.filter((row) => !isLikely(row))];
    const rows = [...spreadOver(likely, MOST_PEEKS), ...spreadOver(paths, MOST_PEEKS)];
    this.unchecked += Math.max(0, likely.length - MOST_PEEKS);
    this.hasSkipped ||= rows.length < suspects.length;
    return peekAddresses(this.task, this.place!, rows);
  }

  private async withAddresses({ chunk, addresses }: Pending): Promise<SourceChunk> {
    const { offset, cells, readings } = chunk;
    for (const batch of await addresses) {
      for (const [row, address] of batch) {
        const cell = cells[row - offset]!;
        if (!addressWins(address, cell, read(cell), this.search)) continue;
        cells[row - offset] = address;
        readings[row - offset] = read(address, this.options.strict);
        this.links++;
        if (this.task.needsPause(address.length)) await this.task.pause();
      }
    }
    if (this.hasSkipped && this.links + this.source.sampleLinks > 0) throw needsLinks();
    return chunk;
  }

  /** Reads the source again, and fails if it is not what `chunks` gave. */
  async confirmUnchanged(onProgress: (fraction: number) => void): Promise<void> {
    const { task, place } = this;
    if (!place) return;
    const hash = new OrderedHash();
    const waiting = [...this.linkedRuns];
    const hashLinks = async (): Promise<void> => {
      for (let runs = waiting.shift(); runs; runs = waiting.shift()) {
        (await readAddresses(task, place, runs)).forEach((address, row) => hash.add(row, address));
      }
    };
    const hashValues = async (): Promise<void> => {
      for await (const { offset, rowCount, blocks } of readChunks(task, [{ place }], this.bytesPerCell)) {
        blocks[0]!.cells.forEach((cell, index) => hash.add(offset + index, cell));
        onProgress((offset + rowCount) / place.rowCount);
      }
    };
    await Promise.all([hashValues(), ...Array.from({ length: LINK_REQUESTS_IN_FLIGHT }, hashLinks)]).finally(
      () => (waiting.length = 0),
    );
    if (hash.total !== this.hash.total) throw sourceChanged();
  }
}

import type { Area, Cell, Place } from "./cells";
import { hasCode } from "./error";
import type { Block, ReadOptions } from "./reads";
import type { Task } from "./task";

/**
 * What a request or an answer aims at. It is far below the 5 MB that Excel on the web refuses, because with several
 * small ones under way, Excel, the network and the page all have work to do at once.
 */
export const TARGET_BYTES = 1_200_000;
const FIRST_CHUNK_CELLS = 5000;
/** These bound the memory and the time that one chunk takes, however short its cells are. */
const MOST_ROWS = 50_000;
const MOST_CELLS = 250_000;
const BYTES_AROUND_CELL = 14;
/** So that Excel is sending the next chunks while we work on this one. */
const READS_IN_FLIGHT = 8;

/** Some rows of a place, counted from its top. */
export function rowsOf<P extends Place>(place: P, offset: number, rowCount: number): P {
  return "anchor" in place
    ? { ...place, offset: place.offset + offset, rowCount }
    : { ...place, row: place.row + offset, rowCount };
}

export function lengthOf(cell: Cell): number {
  return typeof cell === "string" ? cell.length : 8;
}

function estimatedBytes(blocks: Block[]): number {
  let bytes = 0;
  for (const { cells, formats = [] } of blocks) {
    for (const cell of cells) bytes += lengthOf(cell) + BYTES_AROUND_CELL;
    for (const format of formats) bytes += format.length + 5;
  }
  return bytes;
}

/** Excel also reports an oversized request or answer as a plain internal error. */
export function mayBeTooLarge(error: unknown): boolean {
  return hasCode(error, "too-large") || hasCode(error, "failed");
}

/** Fetches an answer for each place, in as many requests as it takes. A place too large by itself is cut by `halve`. */
export async function fetchInHalves<P extends Place, T>(
  places: P[],
  fetch: (places: P[]) => Promise<T[]>,
  halve: (place: P) => P[] | undefined = () => undefined,
): Promise<T[]> {
  try {
    return await fetch(places);
  } catch (error) {
    const pieces = places.length > 1 ? places : halve(places[0]!);
    if (!mayBeTooLarge(error) || !pieces) throw error;
    const half = pieces.length >> 1;
    const first = await fetchInHalves(pieces.slice(0, half), fetch, halve);
    return [...first, ...(await fetchInHalves(pieces.slice(half), fetch, halve))];
  }
}

export function halveRows<P extends Place>(place: P): P[] | undefined {
  const half = place.rowCount >> 1;
  return half > 0 ? [rowsOf(place, 0, half), rowsOf(place, half, place.rowCount - half)] : undefined;
}

function halveArea(place: Place): Place[] | undefined {
  if (place.rowCount > 1 || "anchor" in place || place.columnCount === 1) return halveRows(place);
  const half = place.columnCount >> 1;
  return [
    { ...place, columnCount: half },
    { ...place, column: place.column + half, columnCount: place.columnCount - half },
  ];
}

/** The rows of a small area, however long its cells are. */
export async function readArea(task: Task, area: Area, options: ReadOptions = {}): Promise<Cell[][]> {
  const blocks = await fetchInHalves(
    [area],
    (places) => task.read((workbook) => workbook.read(places, options)),
    halveArea,
  );
  const cells = blocks.flatMap((block) => block.cells);
  return Array.from({ length: area.rowCount }, (_, row) =>
    cells.slice(row * area.columnCount, (row + 1) * area.columnCount),
  );
}

export interface ColumnRead {
  place: Place;
  options?: ReadOptions;
}

export interface Chunk {
  offset: number;
  rowCount: number;
  /** One for each column. */
  blocks: Block[];
}

/** Starts some work whose failure is heard only if it is awaited. */
export function ahead<T>(work: Promise<T>): Promise<T> {
  work.catch(() => {});
  return work;
}

/**
 * Reads columns of equal height side by side, a few chunks ahead. Each chunk is sized by the last that came, or at first
 * by `bytesPerRow`, and is halved if Excel refuses it.
 */
export async function* readChunks(task: Task, columns: ColumnRead[], bytesPerRow?: number): AsyncGenerator<Chunk> {
  const total = columns[0]?.place.rowCount ?? 0;
  const mostRows = Math.min(MOST_ROWS, Math.ceil(MOST_CELLS / columns.length));
  let ceiling = mostRows;

  const read = (some: ColumnRead[], offset: number, rowCount: number): Promise<Block[]> =>
    task.read(async (workbook) => {
      const answers = some.map(({ place, options }) => workbook.read([rowsOf(place, offset, rowCount)], options));
      return (await Promise.all(answers)).flat();
    });

  async function* inTurn(offset: number, rowCount: number, answer: Promise<Block[]>): AsyncGenerator<Chunk> {
    let blocks: Block[] = [];
    try {
      blocks = await answer;
    } catch (error) {
      if (!mayBeTooLarge(error)) throw error;
      const half = rowCount >> 1;
      if (half > 0) {
        ceiling = Math.min(ceiling, half);
        yield* inTurn(offset, half, read(columns, offset, half));
        return yield* inTurn(offset + half, rowCount - half, read(columns, offset + half, rowCount - half));
      }
      for (const column of columns) blocks.push(...(await read([column], offset, 1)));
    }
    ceiling = Math.min(mostRows, Math.ceil(ceiling * 1.2));
    bytesPerRow = estimatedBytes(blocks) / rowCount;
    yield { offset, rowCount, blocks };
  }

  const inFlight: AsyncGenerator<Chunk>[] = [];
  let asked = 0;
  function askAhead(): void {
    while (asked < total && inFlight.length < (bytesPerRow ? READS_IN_FLIGHT : 1)) {
      const fitting = bytesPerRow ? TARGET_BYTES / bytesPerRow : FIRST_CHUNK_CELLS / columns.length;
      const rowCount = Math.min(Math.ceil(fitting), ceiling, total - asked);
      inFlight.push(inTurn(asked, rowCount, ahead(read(columns, asked, rowCount))));
      asked += rowCount;
    }
  }

  askAhead();
  for (let next = inFlight.shift(); next; next = inFlight.shift()) {
    for await (const chunk of next) {
      askAhead();
      yield chunk;
    }
  }
}

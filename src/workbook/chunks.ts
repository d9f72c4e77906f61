import { hasCode } from "./error";
import type { Area, Block, Cell, Place, ReadOptions, Workbook } from "./workbook";

/** What a request or an answer aims at. Excel on the web refuses 5 MB, and sizes are only estimated. */
export const TARGET_BYTES = 3_500_000;
const FIRST_CHUNK_CELLS = 5000;
/** These bound the memory and the time that one chunk takes, however short its cells are. */
const MOST_ROWS = 50_000;
const MOST_CELLS = 250_000;
const BYTES_AROUND_CELL = 14;

/** Some rows of a place, counted from its top. */
export function rowsOf(place: Place, offset: number, rowCount: number): Place {
  return "anchor" in place
    ? { anchor: place.anchor, offset: place.offset + offset, rowCount }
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

/** Fetches an answer for each place, in as many requests as it takes. A place too large by itself is cut by `halve`. */
export async function fetchInHalves<T>(
  places: Place[],
  fetch: (places: Place[]) => Promise<T[]>,
  halve: (place: Place) => Place[] | undefined = () => undefined,
): Promise<T[]> {
  try {
    return await fetch(places);
  } catch (error) {
    const pieces = places.length > 1 ? places : halve(places[0]!);
    if (!hasCode(error, "too-large") || !pieces) throw error;
    const half = pieces.length >> 1;
    const first = await fetchInHalves(pieces.slice(0, half), fetch, halve);
    return [...first, ...(await fetchInHalves(pieces.slice(half), fetch, halve))];
  }
}

export function halveRows(place: Place): Place[] | undefined {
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
export async function readArea(workbook: Workbook, area: Area, options: ReadOptions = {}): Promise<Cell[][]> {
  const blocks = await fetchInHalves([area], (places) => workbook.read(places, options), halveArea);
  const cells = blocks.flatMap((block) => block.cells);
  return Array.from({ length: area.rowCount }, (_, row) =>
    cells.slice(row * area.columnCount, (row + 1) * area.columnCount),
  );
}

export interface Chunk {
  offset: number;
  rowCount: number;
  /** One for each column. */
  blocks: Block[];
}

/** Reads columns of equal height side by side. Each chunk is sized by the one before, and halved if Excel refuses it. */
export async function* readChunks(workbook: Workbook, columns: Place[], options?: ReadOptions): AsyncGenerator<Chunk> {
  const total = columns[0]?.rowCount ?? 0;
  const mostRows = Math.min(MOST_ROWS, Math.ceil(MOST_CELLS / columns.length));
  const read = (places: Place[]): Promise<Block[]> => workbook.read(places, options);
  let size = Math.ceil(FIRST_CHUNK_CELLS / columns.length);
  let ceiling = mostRows;
  for (let offset = 0; offset < total;) {
    const rowCount = Math.min(size, total - offset);
    const places = columns.map((column) => rowsOf(column, offset, rowCount));
    let blocks: Block[];
    try {
      blocks = await (rowCount > 1 ? read(places) : fetchInHalves(places, read));
    } catch (error) {
      if (!hasCode(error, "too-large") || rowCount === 1) throw error;
      size = ceiling = rowCount >> 1;
      continue;
    }
    ceiling = Math.min(mostRows, Math.ceil(ceiling * 1.2));
    size = Math.min(ceiling, Math.ceil((rowCount * TARGET_BYTES) / estimatedBytes(blocks)));
    yield { offset, rowCount, blocks };
    offset += rowCount;
  }
}

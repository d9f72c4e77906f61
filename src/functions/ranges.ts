import { read, type Part, type Reading, type Strictness } from "../core";
import { errorIn, invalid, plainValue, type CellError } from "./errors";
import { checkSize, deliverable, fitCell, isOneCell } from "./limits";

export type Range<Cell = unknown> = Cell[][];

/** Excel is expected to pass one cell as a range of one, but does not promise to. */
export function asRange<Cell>(argument: Range<Cell> | Cell): Range<Cell> {
  return Array.isArray(argument) ? argument : [[argument]];
}

export function widthOf(range: Range): number {
  return range[0]?.length ?? 0;
}

function describe(range: Range): string {
  return `${range.length} by ${widthOf(range)}`;
}

export function misfit(name: string, range: Range, urls: Range): CellError {
  return invalid(`${name} is ${describe(range)} cells, which does not line up with the ${describe(urls)} beside it.`);
}

export function readCell(cell: unknown, strict?: Strictness): Reading {
  return read(errorIn(cell) ? {} : plainValue(cell), strict);
}

/** A range of one cell that holds an error fails the call, for functions whose rows are not those of the range. */
export function refuseLoneError(cells: Range): void {
  const range = asRange(cells);
  const error = isOneCell(range) && errorIn(range[0]?.[0]);
  if (error) throw error;
}

/** One result a cell, in the shape of the range. A cell that holds an error gives that error. */
export function mapCells<Cell>(cells: Range<Cell>, compute: (cell: Cell) => unknown): Range {
  const rows = asRange(cells);
  const computeToFit = (cell: Cell): unknown => errorIn(cell) ?? fitCell(compute(cell));
  const results = new Array<unknown[]>(rows.length);
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as Cell[];
    // Nearly every range is one column, and an array literal is much cheaper than a map.
    results[index] = row.length === 1 ? [computeToFit(row[0] as Cell)] : row.map(computeToFit);
  }
  return deliverable(results);
}

export function mapUrls(urls: Range, compute: (url: Reading) => unknown, strict?: Strictness): Range {
  return mapCells(urls, (cell) => compute(read(plainValue(cell), strict)));
}

function commonLength(a: number, b: number): number | undefined {
  return a === b || b === 1 ? a : a === 1 ? b : undefined;
}

/**
 * Combines two ranges as dynamic arrays do: equal shapes pair up, and a single row or column is repeated.
 * `prepare` runs once for a cell of the first range however many results it is in. An error in a cell of either
 * range is the result wherever that cell is used.
 */
export function mapPairs<Cell, Prepared, Other>(
  cells: Range<Cell>,
  prepare: (cell: Cell) => Prepared | CellError,
  [otherName, otherCells]: [name: string, range: Range<Other | CellError>],
  compute: (prepared: Prepared, other: Other) => unknown,
): Range {
  const first = asRange(cells);
  const others = asRange(otherCells);
  const height = commonLength(first.length, others.length);
  const width = commonLength(widthOf(first), widthOf(others));
  if (height === undefined || width === undefined) throw misfit(otherName, others, first);
  checkSize(height, width);

  const results: Range = [];
  let prepared: (Prepared | CellError)[] = [];
  for (let row = 0; row < height; row++) {
    prepared = first[row]?.map((cell) => errorIn(cell) ?? prepare(cell)) ?? prepared;
    const otherRow = others[row % others.length] ?? [];
    const resultRow: unknown[] = [];
    for (let column = 0; column < width; column++) {
      const cell = prepared[column % prepared.length] as Prepared | CellError;
      const other = otherRow[column % otherRow.length] as Other;
      resultRow.push(cell instanceof CustomFunctions.Error ? cell : (errorIn(other) ?? fitCell(compute(cell, other))));
    }
    results.push(resultRow);
  }
  return deliverable(results);
}

export function mapUrlPairs<Other>(
  urls: Range,
  [otherName, otherCells]: [name: string, range: Range<Other | CellError>],
  compute: (url: Reading, other: Other) => unknown,
): Range {
  const others = asRange(otherCells);
  const only = others[0]?.[0] as Other;
  if (isOneCell(others) && !errorIn(only)) return mapUrls(urls, (url) => compute(url, only));
  return mapPairs(urls, readCell, [otherName, others], compute);
}

/** The rows of a range that must be one column, because each gives several columns. */
export function oneColumn<Cell>(name: string, cells: Range<Cell>): Range<Cell> {
  const range = asRange(cells);
  if (widthOf(range) > 1) throw invalid(`${name} must be one cell or one column, as each row gives several columns.`);
  return range;
}

/** Pads rows into a rectangle of at least one cell. An error stands for a whole row of that error. */
export function rectangle(rows: (unknown[] | CellError)[]): Range {
  if (rows.length === 0) return [[""]];
  let width = 1;
  for (const row of rows) if (Array.isArray(row) && row.length > width) width = row.length;
  checkSize(rows.length, width);
  return deliverable(
    rows.map((row) => {
      if (!Array.isArray(row)) return new Array<unknown>(width).fill(row);
      for (let column = 0; column < width; column++) row[column] = fitCell(row[column] ?? "");
      return row;
    }),
  );
}

/** A row of any length for each cell of a column. A cell that holds an error gives a row of that error. */
export function mapToRows(name: string, cells: Range, compute: (cell: unknown) => unknown[]): Range {
  return rectangle(oneColumn(name, cells).map(([cell]) => errorIn(cell) ?? compute(cell)));
}

/** One part of each URL. Down a column, a part with a fast path gets a loop with no other call in it. */
export function mapPart(urls: Range, { get, fastPath }: Part, hosted: boolean): Range {
  const rows = asRange(urls);
  if (!fastPath || widthOf(rows) !== 1) return mapUrls(rows, (url) => get(url, hosted));
  const results = new Array<unknown[]>(rows.length);
  for (let index = 0; index < rows.length; index++) {
    const cell = (rows[index] as unknown[])[0];
    const value = typeof cell === "string" ? fastPath(cell, hosted) : undefined;
    results[index] = [value ?? errorIn(cell) ?? get(readCell(cell), hosted)];
  }
  return deliverable(results);
}

/** Parts side by side. Their getters are kept apart, because parts differ in shape and so are slow to look into. */
export interface PartColumns {
  names: string[];
  getters: Part["get"][];
}

export function partColumns(parts: readonly Part[]): PartColumns {
  return { names: parts.map(({ name }) => name), getters: parts.map(({ get }) => get) };
}

export interface PartOptions {
  strict: Strictness | undefined;
  hosted: boolean;
  headings: boolean;
}

/** A row of parts for each URL of a column, under a row of headings if there is one. */
export function mapParts(
  urls: Range,
  { names, getters }: PartColumns,
  { strict, hosted, headings }: PartOptions,
): Range {
  const cells = oneColumn("url", urls);
  checkSize(cells.length + Number(headings), names.length);
  const rows = new Array<unknown[]>(cells.length);
  for (let index = 0; index < cells.length; index++) {
    const cell = (cells[index] as unknown[])[0];
    const error = errorIn(cell);
    const url = readCell(cell, strict);
    const row = (rows[index] = new Array<unknown>(getters.length));
    for (let column = 0; column < row.length; column++) {
      row[column] = error ?? fitCell((getters[column] as Part["get"])(url, hosted));
    }
  }
  if (headings) rows.unshift([...names]);
  return deliverable(rows);
}

import {
  addressOf,
  cellAddress,
  columnEnd,
  overlap,
  parseAddress,
  rowEnd,
  SHEET_COLUMNS,
  type Cell,
  type Rectangle,
} from "../../src/workbook";
import { moveReferences } from "./formula";
import { refuse } from "./refusal";

export interface Extras {
  formula?: string;
  link?: string;
  bold?: boolean;
}

/** A cell as a test sets it up. It is stored as given, without being interpreted. */
export type Seed = Cell | null | (Extras & { value: Cell; format?: string });

export class Column {
  values: (Cell | undefined)[] = [];
  formats: (string | undefined)[] = [];
  extras = new Map<number, Extras>();
  width = 48;
}

export interface SheetTable {
  id: string;
  area: Rectangle;
  hasHeader: boolean;
  hasTotals: boolean;
  filtered: boolean;
}

let tableCount = 0;

/** The contents of a sheet, and what a user can do to them. */
export class Sheet {
  columns: (Column | undefined)[] = [];
  tables: SheetTable[] = [];
  merges: Rectangle[] = [];
  spills: Rectangle[] = [];
  pivots: Rectangle[] = [];
  /** Of the workbook's bindings. One whose cells are deleted is left without columns. */
  bound = new Set<Rectangle>();
  hiddenRows = new Set<number>();
  filtered = false;
  protected = false;
  charts = 0;

  constructor(
    readonly id: string,
    public name: string,
  ) {}

  column(index: number): Column {
    return (this.columns[index] ??= new Column());
  }

  value(row: number, column: number): Cell {
    return this.columns[column]?.values[row] ?? "";
  }

  format(row: number, column: number): string {
    return this.columns[column]?.formats[row] ?? "General";
  }

  extras(row: number, column: number): Extras | undefined {
    return this.columns[column]?.extras.get(row);
  }

  setExtras(row: number, column: number, change: Extras): void {
    this.column(column).extras.set(row, { ...this.extras(row, column), ...change });
  }

  /** Sets a cell's contents, and leaves its formatting. */
  store(row: number, column: number, value: Cell, formula?: string): void {
    // The empty text that a formula gives is not an empty cell.
    this.column(column).values[row] = value === "" && formula === undefined ? undefined : value;
    if (formula !== undefined || this.extras(row, column)) this.setExtras(row, column, { formula });
  }

  map<T>(area: Rectangle | string, get: (row: number, column: number) => T): T[][] {
    const { row, column, rowCount, columnCount } = typeof area === "string" ? parseAddress(area) : area;
    const rows: T[][] = [];
    for (let down = 0; down < rowCount; down++) {
      const cells: T[] = [];
      for (let across = 0; across < columnCount; across++) cells.push(get(row + down, column + across));
      rows.push(cells);
    }
    return rows;
  }

  /** By default from A1 to the last cell in use. */
  values(address: Rectangle | string = this.extent()): Cell[][] {
    return this.map(address, (row, column) => this.value(row, column));
  }

  /** The formula of each cell that has one, else its value. */
  formulas(address: Rectangle | string = this.extent()): Cell[][] {
    return this.map(address, (row, column) => this.extras(row, column)?.formula ?? this.value(row, column));
  }

  formats(address: Rectangle | string = this.extent()): string[][] {
    return this.map(address, (row, column) => this.format(row, column));
  }

  private extent(): Rectangle {
    const used = this.usedArea(parseAddress("A:XFD"), true);
    return { row: 0, column: 0, rowCount: used ? rowEnd(used) : 0, columnCount: used ? columnEnd(used) : 0 };
  }

  usedArea(within: Rectangle, valuesOnly: boolean): Rectangle | undefined {
    let [top, bottom, left, right] = [Infinity, -1, Infinity, -1];
    for (let index = within.column; index < Math.min(columnEnd(within), this.columns.length); index++) {
      const column = this.columns[index];
      if (!column) continue;
      const isUsed = (row: number): boolean =>
        column.values[row] !== undefined ||
        (!valuesOnly && (column.formats[row] !== undefined || column.extras.get(row)?.bold === true));
      let first = within.row;
      let last = Math.min(rowEnd(within), Math.max(column.values.length, column.formats.length)) - 1;
      while (first <= last && !isUsed(first)) first++;
      while (first <= last && !isUsed(last)) last--;
      if (first > last) continue;
      [top, bottom, left, right] = [Math.min(top, first), Math.max(bottom, last), Math.min(left, index), index];
    }
    if (bottom < 0) return undefined;
    return { row: top, column: left, rowCount: bottom - top + 1, columnCount: right - left + 1 };
  }

  /** Puts rows of cells on the sheet, from this corner on. Null leaves a cell alone. */
  set(corner: string, rows: Seed[][]): this {
    const start = parseAddress(corner);
    rows.forEach((cells, down) =>
      cells.forEach((seed, across) => {
        const [row, column] = [start.row + down, start.column + across];
        if (seed === null) return;
        if (typeof seed !== "object" || "error" in seed) return this.store(row, column, seed);
        const { value, format, ...extras } = seed;
        this.store(row, column, value, extras.formula);
        this.setExtras(row, column, extras);
        this.column(column).formats[row] = format;
      }),
    );
    return this;
  }

  addTable(address: Rectangle | string, { hasHeader = true, hasTotals = false } = {}): SheetTable {
    const area = typeof address === "string" ? parseAddress(address) : { ...address };
    const table = { id: `{table-${++tableCount}}`, area, hasHeader, hasTotals, filtered: false };
    this.tables.push(table);
    this.nameTableColumns();
    return table;
  }

  /** A table's headers are never empty, always text, at most 255 characters, and unique whatever their case. */
  nameTableColumns(): void {
    for (const { area } of this.tables.filter(({ hasHeader }) => hasHeader)) {
      const taken = new Set<string>();
      for (let column = area.column; column < columnEnd(area); column++) {
        const given = String(this.value(area.row, column)).slice(0, 255);
        let name = given || "Column1";
        for (let number = 2; taken.has(name.toLowerCase()); number++) name = (given || "Column") + number;
        taken.add(name.toLowerCase());
        this.store(area.row, column, name);
      }
    }
  }

  merge(address: string): void {
    this.merges.push(parseAddress(address));
  }

  addSpill(address: string): void {
    this.spills.push(parseAddress(address));
  }

  addPivotTable(address: string): void {
    this.pivots.push(parseAddress(address));
  }

  /** Hides these rows, numbered as on screen, by the sheet's filter or a table's. With none, clears the filter. */
  filter(rowNumbers: number[], owner: { filtered: boolean } = this): void {
    this.hiddenRows = new Set(rowNumbers.map((number) => number - 1));
    owner.filtered = rowNumbers.length > 0;
  }

  get anyFilter(): boolean {
    return this.filtered || this.tables.some(({ filtered }) => filtered);
  }

  private regions(): Rectangle[] {
    return [...this.tables.map(({ area }) => area), ...this.merges, ...this.spills, ...this.pivots, ...this.bound];
  }

  private moveReferences(move: Parameters<typeof moveReferences>[1]): void {
    for (const column of this.columns) {
      for (const extras of column?.extras.values() ?? []) extras.formula &&= moveReferences(extras.formula, move);
    }
  }

  /** The new columns take the formatting of the one to their left. */
  insertColumns(at: number, count = 1): void {
    if (this.columns.slice(SHEET_COLUMNS - count).some((column) => column?.values.some((v) => v !== undefined))) {
      refuse("NonBlankCellOffSheet");
    }
    if (this.pivots.some((pivot) => pivot.column < at && at < columnEnd(pivot))) refuse("PivotTableRangeConflict");
    const left = this.column(Math.max(at - 1, 0));
    const added = Array.from({ length: count }, () =>
      at === 0 ? new Column() : Object.assign(new Column(), { formats: left.formats.slice(), width: left.width }),
    );
    this.columns.splice(at, 0, ...added);
    for (const region of this.regions()) {
      if (at <= region.column) region.column += count;
      else if (at < columnEnd(region)) region.columnCount += count;
    }
    this.moveReferences((cell) => (cell.column < at ? cell : { ...cell, column: cell.column + count }));
    this.nameTableColumns();
  }

  deleteColumn(at: number): void {
    if (this.pivots.some((pivot) => pivot.column <= at && at < columnEnd(pivot))) refuse("PivotTableRangeConflict");
    this.columns.splice(at, 1);
    for (const region of this.regions()) {
      if (at < region.column) region.column--;
      else if (at < columnEnd(region)) region.columnCount--;
    }
    this.moveReferences((cell) =>
      cell.column === at ? undefined : { ...cell, column: cell.column - Number(cell.column > at) },
    );
  }

  /** Rearranges the rows of an area: each row takes the cells of the row that `origin` names, or is left empty. */
  private moveRows(area: Rectangle, origin: (row: number) => number | undefined): void {
    for (const column of this.columns.slice(area.column, columnEnd(area))) {
      if (!column) continue;
      const old = { values: column.values.slice(), formats: column.formats.slice(), extras: new Map(column.extras) };
      for (let row = area.row; row < rowEnd(area); row++) {
        const from = origin(row) ?? -1;
        const extras = old.extras.get(from);
        const formula =
          extras?.formula && moveReferences(extras.formula, (at) => ({ ...at, row: at.row + row - from }));
        column.values[row] = old.values[from];
        column.formats[row] = old.formats[from];
        column.extras.set(row, { ...extras, formula });
      }
    }
  }

  /** Sorts the rows of an area into the opposite order. */
  reverseRows(address: string): void {
    const area = parseAddress(address);
    this.moveRows(area, (row) => area.row + rowEnd(area) - 1 - row);
  }

  /** Inserts one row, or with -1 deletes it. */
  shiftRows(at: number, by: 1 | -1): void {
    const below = { row: at, column: 0, rowCount: this.extent().rowCount + 1, columnCount: SHEET_COLUMNS };
    this.moveRows(below, (row) => (row - by < at ? undefined : row - by));
    for (const region of this.regions()) {
      if (at < region.row || (at === region.row && by === 1)) region.row += by;
      else if (at < rowEnd(region)) region.rowCount += by;
    }
  }

  touches(regions: Rectangle[], area: Rectangle): Rectangle[] {
    return regions.filter((region) => overlap(region, area));
  }

  /** Everything that a user could notice, in a form that compares well. */
  snapshot(): object {
    const cells: Record<string, object> = {};
    const widths: Record<number, number> = {};
    this.columns.forEach((column, index) => {
      if (!column) return;
      if (column.width !== new Column().width) widths[index] = column.width;
      const rows = [...Object.keys(column.values), ...Object.keys(column.formats), ...column.extras.keys()];
      for (const row of new Set(rows.map(Number))) {
        const cell = { value: column.values[row], format: column.formats[row], ...column.extras.get(row) };
        const set = Object.entries(cell).filter(([key, value]) => value !== undefined && (value || key === "value"));
        if (set.length > 0) cells[cellAddress(row, index)] = Object.fromEntries(set);
      }
    });
    const regions = [this.tables.map(({ area }) => area), this.merges, this.spills, this.pivots];
    return { name: this.name, cells, widths, regions: regions.map((areas) => areas.map(addressOf)) };
  }
}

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
import type { Book } from "./book";
import { fillNewRows } from "./calculated-columns";
import { copiedFormula, isLost, LOST, sheetPrefix, shifted, shiftedReference, type Shift } from "./references";
import { refuse } from "./refusal";

export interface Font {
  bold?: boolean;
  color?: string;
  underline?: string;
}

export interface Extras extends Font {
  formula?: string;
  link?: string;
}

/** Excel's Hyperlink style, which a cell takes on with a link. */
export const LINK_FONT: Font = { color: "#0563C1", underline: "Single" };

function fontOf({ bold, color, underline }: Extras): Font | undefined {
  return bold || color || underline ? { bold, color, underline } : undefined;
}

export function columnsOf(area: Rectangle): number[] {
  return Array.from({ length: area.columnCount }, (_, across) => area.column + across);
}

/** A cell as a test sets it up. It is stored as given, without being interpreted. */
export type Seed = Cell | null | (Extras & { value: Cell; format?: string });

export class Column {
  values: (Cell | undefined)[] = [];
  formats: (string | undefined)[] = [];
  extras = new Map<number, Extras>();
  width = 48;
  /** The formula of a table's calculated column, as it is in one of its rows. */
  calculated: { row: number; formula: string } | undefined;

  /** An empty column with this one's formatting. */
  blankCopy(): Column {
    const copy = Object.assign(new Column(), { formats: this.formats.slice(), width: this.width });
    for (const [row, extras] of this.extras) {
      const font = fontOf(extras);
      if (font) copy.extras.set(row, font);
    }
    return copy;
  }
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
  /** Of the Range objects in the request under way, which follow their cells. */
  rangesInUse: Rectangle[] = [];
  /** What is selected when the sheet is next activated. */
  lastSelection = [parseAddress("A1")];
  /** Both count from 0. */
  hiddenRows = new Set<number>();
  hiddenColumns = new Set<number>();
  visibility: "Visible" | "Hidden" | "VeryHidden" = "Visible";
  filtered = false;
  protected = false;
  charts = 0;

  constructor(
    readonly book: Book,
    readonly id: string,
    private currentName: string,
  ) {}

  get name(): string {
    return this.currentName;
  }
  set name(name: string) {
    this.book.rewriteReferences(this, ({ sheet, cells }) => sheetPrefix(sheet && name) + cells);
    this.currentName = name;
  }

  demandEditable(): void {
    if (this.protected) refuse("AccessDenied");
    this.book.demandWritable();
  }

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

  /** The cells of an area that have any. */
  extrasIn(area: Rectangle): { row: number; column: number; extras: Extras }[] {
    const found = [];
    for (let column = area.column; column < Math.min(columnEnd(area), this.columns.length); column++) {
      const all = this.columns[column]?.extras;
      if (!all) continue;
      const rows =
        area.rowCount < all.size ? Array.from({ length: area.rowCount }, (_, down) => area.row + down) : all.keys();
      for (const row of rows) {
        const extras = all.get(row);
        if (extras && row >= area.row && row < rowEnd(area)) found.push({ row, column, extras });
      }
    }
    return found;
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
        (!valuesOnly && (column.formats[row] !== undefined || fontOf(column.extras.get(row) ?? {}) !== undefined));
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
        this.setExtras(row, column, extras.link === undefined ? extras : { ...LINK_FONT, ...extras });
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

  rewriteFormulas(rewrite: (formula: string) => string): void {
    for (const column of this.columns) {
      if (!column) continue;
      for (const [row, extras] of column.extras) {
        extras.formula &&= rewrite(extras.formula);
        if (extras.formula?.includes(LOST)) column.values[row] = { error: LOST };
      }
      if (column.calculated) column.calculated.formula = rewrite(column.calculated.formula);
    }
  }

  /** Moves all that follows cells. A binding that loses its cells stays, with none. */
  private follow(shift: Shift): void {
    const bound = [...this.book.bindings.values()].filter(({ sheet }) => sheet === this);
    const areas = [...this.tables, ...bound].map(({ area }) => area);
    for (const area of areas.concat(this.merges, this.spills, this.pivots, this.rangesInUse)) {
      Object.assign(area, shifted(area, shift));
    }
    this.tables = this.tables.filter(({ area }) => !isLost(area));
    for (const kind of ["merges", "spills", "pivots"] as const) this[kind] = this[kind].filter((area) => !isLost(area));

    const hidden = shift.axis === "row" ? "hiddenRows" : "hiddenColumns";
    const kept = [...this[hidden]].filter((index) => index < shift.at || index + shift.by >= shift.at);
    this[hidden] = new Set(kept.map((index) => (index < shift.at ? index : index + shift.by)));

    for (const column of this.columns) {
      if (!column?.calculated || shift.axis !== "row" || column.calculated.row < shift.at) continue;
      column.calculated.row += shift.by;
    }
    this.book.rewriteReferences(this, (reference) => shiftedReference(reference, shift));
  }

  /** The new columns take the formatting of the one to their left. */
  insertColumns(at: number, count = 1): void {
    if (this.columns.slice(SHEET_COLUMNS - count).some((column) => column?.values.some((v) => v !== undefined))) {
      refuse("NonBlankCellOffSheet");
    }
    if (this.pivots.some((pivot) => pivot.column < at && at < columnEnd(pivot))) refuse("PivotTableRangeConflict");
    const left = this.column(Math.max(at - 1, 0));
    this.columns.splice(at, 0, ...Array.from({ length: count }, () => (at === 0 ? new Column() : left.blankCopy())));
    this.follow({ axis: "column", at, by: count });
    this.nameTableColumns();
  }

  deleteColumn(at: number, count = 1): void {
    if (this.pivots.some((pivot) => pivot.column < at + count && at < columnEnd(pivot)))
      refuse("PivotTableRangeConflict");
    this.columns.splice(at, count);
    this.follow({ axis: "column", at, by: -count });
  }

  /** Rearranges the rows of an area: each row takes the cells of the row that `origin` names, or is left empty. */
  private moveRows(area: Rectangle, origin: (row: number) => number | undefined): void {
    for (const column of this.columns.slice(area.column, columnEnd(area))) {
      if (!column) continue;
      const old = { values: column.values.slice(), formats: column.formats.slice(), extras: new Map(column.extras) };
      for (let row = area.row; row < rowEnd(area); row++) {
        const from = origin(row) ?? -1;
        const extras = old.extras.get(from);
        column.values[row] = old.values[from];
        column.formats[row] = old.formats[from];
        if (extras) column.extras.set(row, { ...extras });
        else column.extras.delete(row);
      }
    }
  }

  /** As a sort does: formulas move as though copied, and references to the cells stay where they are. */
  private reorderRows(area: Rectangle, origin: (row: number) => number): void {
    this.moveRows(area, origin);
    for (const { row, extras } of this.extrasIn(area))
      extras.formula &&= copiedFormula(extras.formula, row - origin(row), 0);
  }

  /** Sorts the rows of an area into the opposite order. */
  reverseRows(address: string): void {
    const area = parseAddress(address);
    this.reorderRows(area, (row) => area.row + rowEnd(area) - 1 - row);
  }

  /** Sorts the rows of an area by a column of the sheet, by default the area's first. Blanks go last. */
  sort(address: string, column = parseAddress(address).column): void {
    const area = parseAddress(address);
    const { compare } = new Intl.Collator("en", { numeric: true });
    const rows = Array.from({ length: area.rowCount }, (_, down) => area.row + down).sort((a, b) => {
      const [first, second] = [String(this.value(a, column)), String(this.value(b, column))];
      return Number(first === "") - Number(second === "") || compare(first, second);
    });
    this.reorderRows(area, (row) => rows[row - area.row]!);
  }

  /** Inserts this many rows, or with a negative count deletes them. */
  shiftRows(at: number, by: number): void {
    const lengths = this.columns.flatMap((column) => (column ? [column.values.length, column.formats.length] : []));
    const rows = {
      row: at,
      column: 0,
      rowCount: Math.max(0, ...lengths) - at + Math.abs(by),
      columnCount: SHEET_COLUMNS,
    };
    this.moveRows(rows, (row) => (row - by < at ? undefined : row - by));
    this.follow({ axis: "row", at, by });
    if (by > 0) fillNewRows(this, { ...rows, rowCount: by });
  }

  /** Whether a cell is in a merge without being its first, so that what is written there is lost. */
  isMergedAway(row: number, column: number): boolean {
    const cell = { row, column, rowCount: 1, columnCount: 1 };
    return this.merges.some((merge) => overlap(merge, cell) && (merge.row !== row || merge.column !== column));
  }

  touches(regions: Rectangle[], area: Rectangle): Rectangle[] {
    return regions.filter((region) => overlap(region, area));
  }

  /** Everything that a user could notice, in a form that compares well. */
  snapshot(): object {
    const cells: Record<string, object> = {};
    const widths: Record<number, number> = {};
    const calculated: Record<number, string> = {};
    this.columns.forEach((column, index) => {
      if (!column) return;
      if (column.calculated) calculated[index] = column.calculated.formula;
      if (column.width !== new Column().width) widths[index] = column.width;
      const rows = [...Object.keys(column.values), ...Object.keys(column.formats), ...column.extras.keys()];
      for (const row of new Set(rows.map(Number))) {
        const cell = { value: column.values[row], format: column.formats[row], ...column.extras.get(row) };
        const set = Object.entries(cell).filter(([key, value]) => value !== undefined && (value || key === "value"));
        if (set.length > 0) cells[cellAddress(row, index)] = Object.fromEntries(set);
      }
    });
    const regions = [this.tables.map(({ area }) => area), this.merges, this.spills, this.pivots];
    const hiddenColumns = [...this.hiddenColumns].sort((a, b) => a - b);
    return {
      name: this.name,
      cells,
      widths,
      hiddenColumns,
      calculated,
      regions: regions.map((areas) => areas.map(addressOf)),
    };
  }
}

import {
  addressOf,
  columnEnd,
  overlap,
  rowEnd,
  SHEET_COLUMNS,
  SHEET_ROWS,
  type Cell,
  type Rectangle,
} from "../../src/workbook";
import type { Book } from "./book";
import { interpret } from "./entry";
import { moveReferences } from "./formula";
import { notModelled, refuse } from "./refusal";
import type { Sheet } from "./sheet";
import { tablesApi, worksheetApi } from "./workbook-api";

type Grid<T> = (T | null)[][];

const VALUE_TYPES: Record<string, string> = { string: "String", number: "Double", boolean: "Boolean", object: "Error" };

function onTheWire(cell: Cell): unknown {
  return typeof cell === "object" ? cell.error : cell;
}

/** Excel.Range, under the names that office.js sends. */
export class RangeApi {
  constructor(
    private readonly book: Book,
    readonly sheet: Sheet,
    readonly area: Rectangle,
  ) {
    const isOnSheet =
      area.row >= 0 && area.column >= 0 && rowEnd(area) <= SHEET_ROWS && columnEnd(area) <= SHEET_COLUMNS;
    if (!isOnSheet || area.rowCount < 1 || area.columnCount < 1) refuse("InvalidArgument");
  }

  private with(change: Partial<Rectangle>): RangeApi {
    return new RangeApi(this.book, this.sheet, { ...this.area, ...change });
  }

  private get isUnbounded(): boolean {
    return this.area.rowCount === SHEET_ROWS || this.area.columnCount === SHEET_COLUMNS;
  }

  private read<T>(get: (row: number, column: number) => T): T[][] | null {
    return this.isUnbounded || this.area.rowCount * this.area.columnCount > 5e6 ? null : this.sheet.map(this.area, get);
  }

  private demandEditable(): void {
    if (this.sheet.protected || this.book.readOnly) refuse("AccessDenied");
  }

  private write<T>(grid: Grid<T>, put: (row: number, column: number, item: T) => void): void {
    const { sheet, area } = this;
    this.demandEditable();
    if (this.isUnbounded) refuse("InvalidArgument");
    if (sheet.touches(sheet.pivots, area).length > 0) refuse("PivotTableRangeConflict");
    const isSingle = grid.length === 1 && grid[0]!.length === 1;
    if (!isSingle) for (const row of grid) this._ValidateArraySize(grid.length, row.length);
    const { writesSkip } = this.book.beliefs;
    const skipsHidden = writesSkip === "hidden-rows" || (writesSkip === "filtered-rows" && sheet.anyFilter);
    let next = 0;
    for (let row = area.row; row < rowEnd(area); row++) {
      if (skipsHidden && sheet.hiddenRows.has(row)) continue;
      const items = grid[isSingle ? 0 : next++]!;
      for (let across = 0; across < area.columnCount; across++) {
        const item = items[isSingle ? 0 : across]!;
        if (item !== null) put(row, area.column + across, item);
      }
    }
    sheet.nameTableColumns();
  }

  _ValidateArraySize(rowCount: number, columnCount: number): void {
    if (rowCount !== this.area.rowCount || columnCount !== this.area.columnCount) refuse("InvalidArgument");
  }

  get RowIndex() {
    return this.area.row;
  }
  get ColumnIndex() {
    return this.area.column;
  }
  get RowCount() {
    return this.area.rowCount;
  }
  get ColumnCount() {
    return this.area.columnCount;
  }
  get Worksheet() {
    return worksheetApi(this.book, this.sheet);
  }

  get Values(): Grid<unknown> | null {
    return this.read((row, column) => onTheWire(this.sheet.value(row, column)));
  }
  set Values(grid: Grid<string | number | boolean>) {
    const { sheet, book } = this;
    this.write(grid, (row, column, entry) => {
      const entered = interpret(entry, sheet.format(row, column), book.beliefs);
      if ("formula" in entered) return book.calculator.enter(sheet, row, column, entered.formula);
      sheet.store(row, column, entered.value);
      if (entered.format) sheet.column(column).formats[row] ??= entered.format;
    });
  }

  get Formulas(): Grid<unknown> | null {
    return this.read(
      (row, column) => this.sheet.extras(row, column)?.formula ?? onTheWire(this.sheet.value(row, column)),
    );
  }
  set Formulas(grid: Grid<string | number | boolean>) {
    this.Values = grid;
  }

  get ValueTypes() {
    return this.read((row, column) => VALUE_TYPES[typeof this.sheet.columns[column]?.values[row]] ?? "Empty");
  }

  get NumberFormat(): Grid<string> | null {
    return this.read((row, column) => this.sheet.format(row, column));
  }
  set NumberFormat(grid: Grid<string>) {
    this.write(grid, (row, column, format) => {
      this.sheet.column(column).formats[row] = format === "General" ? undefined : format;
    });
  }

  get HasSpill() {
    const spills = this.sheet.touches(this.sheet.spills, this.area);
    return spills.length === 0 ? false : this.area.rowCount * this.area.columnCount === 1 || null;
  }

  get RowHidden() {
    const hidden = [...this.sheet.hiddenRows].filter((row) => row >= this.area.row && row < rowEnd(this.area));
    return hidden.length === 0 ? false : hidden.length === this.area.rowCount || null;
  }

  set Hyperlink({ address, textToDisplay }: { address: string; textToDisplay: string }) {
    this.write([[address]], (row, column) => {
      this.sheet.store(row, column, textToDisplay);
      this.sheet.setExtras(row, column, { link: address });
    });
  }

  get Format() {
    const { sheet, area } = this;
    if (area.rowCount * area.columnCount > 1) notModelled("the format of several cells");
    const demandEditable = (): void => this.demandEditable();
    return {
      get ColumnWidth() {
        return sheet.column(area.column).width;
      },
      set ColumnWidth(width) {
        demandEditable();
        sheet.column(area.column).width = width;
      },
      Font: {
        get Bold() {
          return sheet.extras(area.row, area.column)?.bold ?? false;
        },
        set Bold(bold) {
          demandEditable();
          sheet.setExtras(area.row, area.column, { bold });
        },
      },
    };
  }

  GetCell(row: number, column: number) {
    return this.with({ row: this.area.row + row, column: this.area.column + column, rowCount: 1, columnCount: 1 });
  }
  GetRow(row: number) {
    return this.with({ row: this.area.row + row, rowCount: 1 });
  }
  GetColumn(column: number) {
    return this.with({ column: this.area.column + column, columnCount: 1 });
  }
  GetOffsetRange(rows: number, columns: number) {
    return this.with({ row: this.area.row + rows, column: this.area.column + columns });
  }
  GetResizedRange(rows: number, columns: number) {
    return this.with({ rowCount: this.area.rowCount + rows, columnCount: this.area.columnCount + columns });
  }
  GetEntireColumn() {
    return this.with({ row: 0, rowCount: SHEET_ROWS });
  }

  private combine({ area }: RangeApi, start: typeof Math.min, end: typeof Math.min): RangeApi {
    const [row, column] = [start(this.area.row, area.row), start(this.area.column, area.column)];
    const rowCount = end(rowEnd(this.area), rowEnd(area)) - row;
    return this.with({ row, column, rowCount, columnCount: end(columnEnd(this.area), columnEnd(area)) - column });
  }
  GetBoundingRect(other: RangeApi) {
    return this.combine(other, Math.min, Math.max);
  }
  GetIntersection(other: RangeApi) {
    return overlap(this.area, other.area) ? this.combine(other, Math.max, Math.min) : refuse("ItemNotFound");
  }

  GetUsedRangeOrNullObject(valuesOnly: boolean) {
    const used = this.sheet.usedArea(this.area, valuesOnly);
    return used ? this.with(used) : null;
  }

  GetMergedAreasOrNullObject() {
    const merges = this.sheet.touches(this.sheet.merges, this.area);
    if (merges.length > 512) refuse("InvalidOperation");
    const name = `'${this.sheet.name.replaceAll("'", "''")}'`;
    return merges.length === 0 ? null : { Address: merges.map((merge) => `${name}!${addressOf(merge)}`).join(",") };
  }

  GetPivotTables() {
    return { GetCount: () => this.sheet.touches(this.sheet.pivots, this.area).length };
  }

  GetTables() {
    return tablesApi(this.book, [this.sheet], (table) => overlap(table.area, this.area));
  }

  GetCellProperties(wanted: object) {
    if (Object.keys(wanted).join() !== "hyperlink") notModelled("cell properties other than the hyperlink");
    return this.read((row, column) => {
      const [address, fragment] = this.sheet.extras(row, column)?.link?.split(/#(.*)/) ?? [];
      const documentReference = this.book.beliefs.linksKeepFragment ? fragment : undefined;
      return address === undefined ? {} : { hyperlink: { address, documentReference } };
    });
  }

  Select() {
    this.book.selectAreas([this.area], this.sheet);
  }

  Clear(applyTo: string) {
    if (applyTo !== "Contents") notModelled(`clearing ${applyTo}`);
    this.write([[""]], (row, column) => this.sheet.store(row, column, ""));
  }

  CopyFrom({ sheet: origin, area: from }: RangeApi, copyType: string) {
    if (copyType !== "Values" && copyType !== "Formulas") notModelled(`copying ${copyType}`);
    const cells = origin.map(from, (row, column) => ({
      value: origin.value(row, column),
      formula: copyType === "Formulas" ? origin.extras(row, column)?.formula : undefined,
    }));
    const [down, across] = [this.area.row - from.row, this.area.column - from.column];
    this.write(cells, (row, column, { value, formula }) => {
      if (formula === undefined) return this.sheet.store(row, column, value);
      const moved = moveReferences(formula, (cell) => ({
        ...cell,
        row: cell.row + down,
        column: cell.column + (cell.fixedColumn ? 0 : across),
      }));
      this.book.calculator.enter(this.sheet, row, column, moved);
    });
  }

  Insert(shift: string) {
    if (shift !== "Right" || this.area.rowCount < SHEET_ROWS) notModelled("inserting anything but whole columns");
    this.demandEditable();
    this.sheet.insertColumns(this.area.column, this.area.columnCount);
    return this.with({});
  }

  Delete(shift: string) {
    if (shift !== "Left" || this.area.rowCount < SHEET_ROWS) notModelled("deleting anything but whole columns");
    this.demandEditable();
    for (let count = 0; count < this.area.columnCount; count++) this.sheet.deleteColumn(this.area.column);
  }
}

import { columnEnd, overlap, rowEnd, SHEET_COLUMNS, SHEET_ROWS, type Cell, type Rectangle } from "../../src/workbook";
import type { Book } from "./book";
import { displayText } from "./display";
import { formatApi, uniform } from "./range-format";
import { fullAddress, isLost, referencesIn } from "./references";
import { notModelled, refuse } from "./refusal";
import { columnsOf, type Sheet } from "./sheet";
import { rangeAreasApi, tablesApi, worksheetApi } from "./workbook-api";

export type Grid<T> = (T | null)[][];

const VALUE_TYPES: Record<string, string> = { string: "String", number: "Double", boolean: "Boolean", object: "Error" };
const STEPS: Record<string, [down: number, across: number]> = {
  Up: [-1, 0],
  Down: [1, 0],
  Left: [0, -1],
  Right: [0, 1],
};

function onTheWire(cell: Cell): unknown {
  return typeof cell === "object" ? cell.error : cell;
}

function isOnSheet(area: Rectangle): boolean {
  return area.row >= 0 && area.column >= 0 && rowEnd(area) <= SHEET_ROWS && columnEnd(area) <= SHEET_COLUMNS;
}

/**
 * The members of Excel.Range that change nothing, under the names that office.js sends. It flags two of them as writes
 * all the same: `GetCellProperties` and `GetMergedAreasOrNullObject`.
 */
export class RangeReads {
  private readonly place: Rectangle;

  constructor(
    protected readonly book: Book,
    readonly sheet: Sheet,
    { row, column, rowCount, columnCount }: Rectangle,
  ) {
    this.place = { row, column, rowCount, columnCount };
    if (!isOnSheet(this.place) || rowCount < 1 || columnCount < 1) refuse("InvalidArgument");
    sheet.rangesInUse.push(this.place);
  }

  /** It follows its cells through the inserts and deletes of the same request. */
  get area(): Rectangle {
    return isLost(this.place) ? refuse("InvalidReference") : this.place;
  }

  protected with(change: Partial<Rectangle>): this {
    const Range = this.constructor as new (book: Book, sheet: Sheet, area: Rectangle) => this;
    return new Range(this.book, this.sheet, { ...this.area, ...change });
  }

  protected get isUnbounded(): boolean {
    return this.area.rowCount === SHEET_ROWS || this.area.columnCount === SHEET_COLUMNS;
  }

  private read<T>(get: (row: number, column: number) => T): T[][] | null {
    return this.isUnbounded || this.area.rowCount * this.area.columnCount > 5e6 ? null : this.sheet.map(this.area, get);
  }

  private linkAt(row: number, column: number) {
    const [address, fragment] = this.sheet.extras(row, column)?.link?.split(/#(.*)/) ?? [];
    if (address === undefined) return undefined;
    return { address, documentReference: this.book.beliefs.linksKeepFragment ? fragment : undefined };
  }

  get Address() {
    return fullAddress(this.sheet.name, this.area);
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
  get Format() {
    return formatApi(this.sheet, this.area);
  }

  get Values() {
    return this.read((row, column) => onTheWire(this.sheet.value(row, column)));
  }

  get Text() {
    const { sheet, book } = this;
    return this.read((row, column) => displayText(sheet.value(row, column), sheet.format(row, column), book.beliefs));
  }

  get Formulas() {
    return this.read(
      (row, column) => this.sheet.extras(row, column)?.formula ?? onTheWire(this.sheet.value(row, column)),
    );
  }

  get ValueTypes() {
    return this.read((row, column) => VALUE_TYPES[typeof this.sheet.columns[column]?.values[row]] ?? "Empty");
  }

  get NumberFormat() {
    return this.read((row, column) => this.sheet.format(row, column));
  }

  get Hyperlink() {
    const { row, column, rowCount, columnCount } = this.area;
    if (rowCount * columnCount > 1) notModelled("the hyperlink of several cells");
    const link = this.linkAt(row, column);
    return link ? { ...link, textToDisplay: this.Text![0]![0] } : null;
  }

  get HasSpill() {
    const spills = this.sheet.touches(this.sheet.spills, this.area);
    return spills.length === 0 ? false : this.area.rowCount * this.area.columnCount === 1 || null;
  }

  get RowHidden() {
    const hidden = [...this.sheet.hiddenRows].filter((row) => row >= this.area.row && row < rowEnd(this.area));
    return hidden.length === 0 ? false : hidden.length === this.area.rowCount || null;
  }

  get ColumnHidden() {
    return uniform(columnsOf(this.area).map((column) => this.sheet.hiddenColumns.has(column)));
  }

  GetCell(row: number, column: number) {
    return this.with({ row: this.area.row + row, column: this.area.column + column, rowCount: 1, columnCount: 1 });
  }
  GetLastCell() {
    return this.GetCell(this.area.rowCount - 1, this.area.columnCount - 1);
  }
  GetRow(row: number) {
    return this.with({ row: this.area.row + row, rowCount: 1 });
  }
  GetLastRow() {
    return this.GetRow(this.area.rowCount - 1);
  }
  GetColumn(column: number) {
    return this.with({ column: this.area.column + column, columnCount: 1 });
  }
  GetLastColumn() {
    return this.GetColumn(this.area.columnCount - 1);
  }
  GetOffsetRange(rows: number, columns: number) {
    return this.with({ row: this.area.row + rows, column: this.area.column + columns });
  }
  GetResizedRange(rows: number, columns: number) {
    return this.with({ rowCount: this.area.rowCount + rows, columnCount: this.area.columnCount + columns });
  }
  GetAbsoluteResizedRange(rowCount: number, columnCount: number) {
    return this.with({ rowCount, columnCount });
  }
  GetEntireColumn() {
    return this.with({ row: 0, rowCount: SHEET_ROWS });
  }
  GetEntireRow() {
    return this.with({ column: 0, columnCount: SHEET_COLUMNS });
  }

  private areaOf(other: RangeReads | null): Rectangle {
    if (typeof other === "string") notModelled("an address in place of a range");
    return other?.sheet === this.sheet ? other.area : refuse("InvalidArgument");
  }
  private combine(area: Rectangle, start: typeof Math.min, end: typeof Math.min) {
    const [row, column] = [start(this.area.row, area.row), start(this.area.column, area.column)];
    const rowCount = end(rowEnd(this.area), rowEnd(area)) - row;
    return this.with({ row, column, rowCount, columnCount: end(columnEnd(this.area), columnEnd(area)) - column });
  }
  GetBoundingRect(other: RangeReads) {
    return this.combine(this.areaOf(other), Math.min, Math.max);
  }
  GetIntersectionOrNullObject(other: RangeReads) {
    return overlap(this.area, this.areaOf(other)) ? this.combine(other.area, Math.max, Math.min) : null;
  }
  GetIntersection(other: RangeReads) {
    return this.GetIntersectionOrNullObject(other) ?? refuse("ItemNotFound");
  }

  GetUsedRangeOrNullObject(valuesOnly: boolean) {
    const used = this.sheet.usedArea(this.area, valuesOnly);
    return used ? this.with(used) : null;
  }

  /** The block around the first cell that blank rows and columns bound. */
  GetSurroundingRegion() {
    let region = this.GetCell(0, 0).area;
    for (;;) {
      const { row, column, rowCount, columnCount } = region;
      const [top, left] = [Math.max(row - 1, 0), Math.max(column - 1, 0)];
      const around = {
        row: top,
        column: left,
        rowCount: row + rowCount + 1 - top,
        columnCount: column + columnCount + 1 - left,
      };
      const used = this.sheet.usedArea(around, true) ?? region;
      const [first, start] = [Math.min(row, used.row), Math.min(column, used.column)];
      region = {
        row: first,
        column: start,
        rowCount: Math.max(row + rowCount, rowEnd(used)) - first,
        columnCount: Math.max(column + columnCount, columnEnd(used)) - start,
      };
      if (region.rowCount === rowCount && region.columnCount === columnCount) return this.with(region);
    }
  }

  /** Where Ctrl and an arrow key lead. Like them, it passes over hidden rows and columns. */
  GetRangeEdge(direction: string, activeCell: RangeReads | null) {
    const { sheet } = this;
    const [down, across] = STEPS[direction] ?? refuse("InvalidArgument");
    const { row, column } = (activeCell ?? this).area;
    const [step, size, hidden] = down
      ? [down, SHEET_ROWS, sheet.hiddenRows]
      : [across, SHEET_COLUMNS, sheet.hiddenColumns];
    const line = down ? (sheet.columns[column]?.values ?? []) : Array.from(sheet.columns, (each) => each?.values[row]);
    function after(at: number): number | undefined {
      do at += step;
      while (hidden.size > 0 && hidden.has(at));
      return at >= 0 && at < size ? at : undefined;
    }
    let at = down ? row : column;
    let next = after(at);
    const isInBlock = line[at] !== undefined && next !== undefined && line[next] !== undefined;
    for (; next !== undefined && (!isInBlock || line[next] !== undefined); next = after(at)) {
      // There is nothing to stop at beyond the last value.
      at = next <= line.length ? next : step > 0 ? size - 1 : line.length;
      if (!isInBlock && line[at] !== undefined) break;
    }
    return this.with({ row: down ? at : row, column: down ? column : at, rowCount: 1, columnCount: 1 });
  }

  /** One address for each sheet with formulas that refer to these cells, in which cells above one another are joined. */
  GetDirectDependents() {
    const { book } = this;
    const Addresses = book.sheets.flatMap((sheet) => {
      const isDependent = (formula = ""): boolean =>
        referencesIn(formula).some(
          ({ sheet: name, area }) =>
            (name === undefined ? sheet : book.findSheet(name)) === this.sheet && overlap(area, this.area),
        );
      const cells = sheet
        .extrasIn({ row: 0, column: 0, rowCount: SHEET_ROWS, columnCount: SHEET_COLUMNS })
        .filter(({ extras }) => isDependent(extras.formula))
        .sort((a, b) => a.column - b.column || a.row - b.row);
      const runs: Rectangle[] = [];
      for (const { row, column } of cells) {
        const last = runs.at(-1);
        if (last?.column === column && rowEnd(last) === row) last.rowCount++;
        else runs.push({ row, column, rowCount: 1, columnCount: 1 });
      }
      return runs.length === 0 ? [] : [runs.map((run) => fullAddress(sheet.name, run)).join(", ")];
    });
    return Addresses.length > 0 ? { Addresses } : refuse("ItemNotFound");
  }

  GetMergedAreasOrNullObject() {
    const { mergesReported } = this.book.beliefs;
    const firstCell = (merge: Rectangle): Rectangle => ({ ...merge, rowCount: 1, columnCount: 1 });
    const merges = this.sheet.merges.filter((merge) =>
      overlap(mergesReported === "all" ? merge : firstCell(merge), this.area),
    );
    if (merges.length > 512) refuse("InvalidOperation");
    if (merges.length === 0) return null;
    return rangeAreasApi(merges.map((merge) => this.with(mergesReported === "first-cell" ? firstCell(merge) : merge)));
  }

  GetPivotTables() {
    return { GetCount: () => this.sheet.touches(this.sheet.pivots, this.area).length };
  }

  GetTables() {
    return tablesApi(this.book, [this.sheet], (table) => overlap(table.area, this.area));
  }

  GetCellProperties(wanted: object) {
    if (Object.keys(wanted).join() !== "hyperlink") notModelled("cell properties other than the hyperlink");
    return this.read((row, column) => ({ hyperlink: this.linkAt(row, column) }));
  }
}

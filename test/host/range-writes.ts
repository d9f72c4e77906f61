import { rowEnd, SHEET_ROWS } from "../../src/workbook";
import { withCalculatedColumns } from "./calculated-columns";
import { interpret } from "./entry";
import { RangeReads, type Grid } from "./range-reads";
import { copiedFormula } from "./references";
import { notModelled, refuse } from "./refusal";
import { columnsOf, LINK_FONT } from "./sheet";

/** Excel.Range, with the members that change something. office.js flags all as writes but `Select`. */
export class RangeApi extends RangeReads {
  private write<T>(grid: Grid<T>, put: (row: number, column: number, item: T) => void): void {
    const { sheet, area } = this;
    sheet.demandEditable();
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

  private writeContents<T>(grid: Grid<T>, put: (row: number, column: number, item: T) => void): void {
    const { sheet, area } = this;
    const hasMerges = sheet.touches(sheet.merges, area).length > 0;
    withCalculatedColumns(sheet, area, () =>
      this.write(grid, (row, column, item) => {
        if (!hasMerges || !sheet.isMergedAway(row, column)) put(row, column, item);
      }),
    );
  }

  _ValidateArraySize(rowCount: number, columnCount: number): void {
    if (rowCount !== this.area.rowCount || columnCount !== this.area.columnCount) refuse("InvalidArgument");
  }

  setValues(grid: Grid<string | number | boolean>) {
    const { sheet, book } = this;
    this.writeContents(grid, (row, column, entry) => {
      const entered = interpret(entry, sheet.format(row, column), book.beliefs);
      if ("formula" in entered) return book.calculator.enter(sheet, row, column, entered.formula);
      sheet.store(row, column, entered.value);
      if (entered.format) sheet.column(column).formats[row] ??= entered.format;
    });
  }

  setFormulas(grid: Grid<string | number | boolean>) {
    this.setValues(grid);
  }

  setNumberFormat(grid: Grid<string>) {
    this.write(grid, (row, column, format) => {
      this.sheet.column(column).formats[row] = format === "General" ? undefined : format;
    });
  }

  setHyperlink({ address, textToDisplay }: { address: string; textToDisplay: string }) {
    this.writeContents([[address]], (row, column) => {
      this.sheet.store(row, column, textToDisplay);
      this.sheet.setExtras(row, column, { link: address, ...LINK_FONT });
    });
  }

  setColumnHidden(isHidden: boolean) {
    this.sheet.demandEditable();
    for (const column of columnsOf(this.area)) this.sheet.hiddenColumns[isHidden ? "add" : "delete"](column);
  }

  Select() {
    this.book.demandFocus("GeneralException");
    this.book.selectAreas([{ ...this.area }], this.sheet);
  }

  /** Clearing formats also undoes merges, and leaves widths alone. */
  Clear(applyTo: string | null) {
    const { sheet, area } = this;
    const what = applyTo ?? "All";
    if (!["Contents", "Formats", "All"].includes(what)) notModelled(`clearing ${what}`);
    sheet.demandEditable();
    if (what !== "Contents") {
      sheet.merges = sheet.merges.filter((merge) => sheet.touches([merge], area).length === 0);
      for (const column of columnsOf(area)) sheet.columns[column]?.formats.fill(undefined, area.row, rowEnd(area));
      for (const { row, column, extras } of sheet.extrasIn(area)) {
        const { formula, link } = extras;
        if (formula === undefined && link === undefined) sheet.column(column).extras.delete(row);
        else sheet.column(column).extras.set(row, { formula, link: what === "All" ? undefined : link });
      }
    }
    const cleared = this.isUnbounded ? this.GetUsedRangeOrNullObject(true) : this;
    if (what !== "Formats") cleared?.writeContents([[""]], (row, column) => sheet.store(row, column, ""));
  }

  CopyFrom({ sheet: origin, area: from }: RangeApi, copyType: string) {
    if (copyType !== "Values" && copyType !== "Formulas") notModelled(`copying ${copyType}`);
    const cells = origin.map(from, (row, column) => ({
      value: origin.value(row, column),
      formula: copyType === "Formulas" ? origin.extras(row, column)?.formula : undefined,
      from: { row, column },
    }));
    this.writeContents(cells, (row, column, { value, formula, from }) => {
      if (formula === undefined) return this.sheet.store(row, column, value);
      this.book.calculator.enter(this.sheet, row, column, copiedFormula(formula, row - from.row, column - from.column));
    });
  }

  Insert(shift: string) {
    const area = { ...this.area };
    if (shift !== "Right" || area.rowCount < SHEET_ROWS) notModelled("inserting anything but whole columns");
    this.sheet.demandEditable();
    this.sheet.insertColumns(area.column, area.columnCount);
    return new RangeApi(this.book, this.sheet, area);
  }

  Delete(shift: string) {
    if (shift !== "Left" || this.area.rowCount < SHEET_ROWS) notModelled("deleting anything but whole columns");
    this.sheet.demandEditable();
    this.sheet.deleteColumn(this.area.column, this.area.columnCount);
  }
}

import {
  FormulaDataModel,
  RemoveColByRangeCommand,
  SetWorksheetColumnCountMutation,
  SetWorksheetRowCountMutation,
  type FWorksheet,
} from "@univerjs/preset-sheets-core";
import {
  ICommandService,
  RANGE_TYPE,
  Rectangle,
  type ICellData,
  type IObjectMatrixPrimitiveType,
  type IRange,
} from "@univerjs/presets";
import type { Area, Cell, Features, Link } from "../workbook";
import { addressIn, cellOf, GENERAL, hasContent } from "./cell-data";

type Matrix<T> = IObjectMatrixPrimitiveType<T | null | undefined | void>;

/** Univer's sheets have a set size, and grow when something is written or spills past it. */
export const NEW_SHEET_SIZE = { rowCount: 5000, columnCount: 52 };

export function rangeOf({ row, column, rowCount, columnCount }: Area): IRange {
  return { startRow: row, startColumn: column, endRow: row + rowCount - 1, endColumn: column + columnCount - 1 };
}

export function areaOf(sheetId: string, { startRow, startColumn, endRow, endColumn }: IRange): Area {
  const size = { rowCount: endRow - startRow + 1, columnCount: endColumn - startColumn + 1 };
  return { sheetId, row: startRow, column: startColumn, ...size };
}

/** Calls `visit` for every cell of an area, row after row. */
export function mapCells<T>(area: Area, visit: (row: number, column: number) => T): T[] {
  return Array.from({ length: area.rowCount * area.columnCount }, (_, index) =>
    visit(area.row + Math.floor(index / area.columnCount), area.column + (index % area.columnCount)),
  );
}

/** The cells of one Univer sheet, as they are at the moment. Univer keeps spilled values apart; here they count too. */
export class Sheet {
  private readonly id: string;
  private readonly workbookId: string;
  private readonly formulas: FormulaDataModel;
  private readonly stored: Matrix<ICellData>;
  private readonly spilled: Matrix<ICellData>;

  constructor(readonly facade: FWorksheet) {
    this.id = facade.getSheetId();
    this.workbookId = facade.getWorkbook().getUnitId();
    this.formulas = facade.getInject().get(FormulaDataModel);
    this.stored = facade.getSheet().getCellMatrix().getMatrix();
    this.spilled = this.formulas.getArrayFormulaCellData()[this.workbookId]?.[this.id] ?? {};
  }

  data(row: number, column: number): ICellData | undefined {
    return this.spilledData(row, column) ?? (this.stored[row]?.[column] || undefined);
  }

  /** What has spilled into a cell from a formula in another. */
  spilledData(row: number, column: number): ICellData | undefined {
    const stored = this.stored[row]?.[column];
    return stored && hasContent(stored) ? undefined : this.spilled[row]?.[column] || undefined;
  }

  /** Where formulas spill, or would if nothing were in the way. */
  spills(): IRange[] {
    const spills = this.formulas.getArrayFormulaRange()[this.workbookId]?.[this.id] ?? {};
    return Object.values(spills).flatMap((row) => Object.values<IRange>(row));
  }

  /** The values of an area, row after row; with `formulas`, a cell that has a formula gives that. */
  cells(area: Area, formulas = false): Cell[] {
    return mapCells(area, (...cell) => (formulas && this.formula(...cell)) || cellOf(this.data(...cell)));
  }

  formula(row: number, column: number): string | undefined {
    return this.formulas.getFormulaStringByCell(row, column, this.id, this.workbookId) || undefined;
  }

  link(row: number, column: number): Link | undefined {
    const formula = this.formula(row, column);
    if (formula) return { formula };
    const address = addressIn(this.data(row, column));
    return address ? { address } : undefined;
  }

  format(row: number, column: number): string {
    return this.facade.getSheet().getComposedCellStyle(row, column).n?.pattern ?? GENERAL;
  }

  usedArea(area: Area): Area | undefined {
    let used: IRange | undefined;
    for (const [row, column, data] of this.entriesIn(area)) {
      if (!hasContent(data)) continue;
      const cell = { startRow: row, endRow: row, startColumn: column, endColumn: column };
      used = used ? Rectangle.union(used, cell) : cell;
    }
    return used && areaOf(this.id, used);
  }

  features(area: Area): Features {
    const sheet = this.facade.getSheet();
    const range = rangeOf(area);
    const overlaps = (other: IRange): boolean => Rectangle.simpleRangesIntersect(range, other);
    const allRows = { ...range, startColumn: 0, endColumn: sheet.getMaxColumns() - 1 };
    return {
      touched: [...this.entriesIn(area)].some(([, , data]) => hasContent(data) || data.s),
      hasSpill: this.spills().some(overlaps),
      hasPivotTable: false,
      hasHiddenRows: sheet.getHiddenRows().some((rows) => Rectangle.simpleRangesIntersect(allRows, rows)),
      hasHiddenColumns: sheet.getHiddenCols(range.startColumn, range.endColumn).length > 0,
    };
  }

  merges(area: Area): Area[] {
    const merges = this.facade.getSheet().getMergeData();
    return merges
      .filter((merge) => Rectangle.simpleRangesIntersect(rangeOf(area), merge))
      .map((merge) => areaOf(this.id, merge));
  }

  /** Sets the cells of an area, row after row. */
  set(area: Area, cells: ICellData[]): void {
    this.growTo(area);
    const matrix: IObjectMatrixPrimitiveType<ICellData> = {};
    let index = 0;
    mapCells(area, (row, column) => ((matrix[row] ??= {})[column] = cells[index++] ?? {}));
    if (cells.length > 0) this.facade.getRange(rangeOf(area)).setValues(matrix);
  }

  holds({ endRow, endColumn }: IRange): boolean {
    return endRow < this.facade.getMaxRows() && endColumn < this.facade.getMaxColumns();
  }

  /** By mutations, so that growing is no step for Ctrl+Z to take back. */
  growTo(area: Area): void {
    const { endRow, endColumn } = rangeOf(area);
    if (endRow >= this.facade.getMaxRows()) this.run(SetWorksheetRowCountMutation.id, { rowCount: endRow + 1 });
    if (endColumn >= this.facade.getMaxColumns())
      this.run(SetWorksheetColumnCountMutation.id, { columnCount: endColumn + 1 });
  }

  /** The facade's `deleteColumn` does not mark its range as a column, and so leaves references such as B:B unmoved. */
  deleteColumn(column: number): void {
    const range = rangeOf({ sheetId: this.id, row: 0, column, rowCount: this.facade.getMaxRows(), columnCount: 1 });
    this.run(RemoveColByRangeCommand.id, { range: { ...range, rangeType: RANGE_TYPE.COLUMN } });
  }

  private run(command: string, parameters: object): void {
    const commands = this.facade.getInject().get(ICommandService);
    commands.syncExecuteCommand(command, { unitId: this.workbookId, subUnitId: this.id, ...parameters });
  }

  /** Only the cells that Univer has data for, so that an area as large as Excel's grid costs no more than they do. */
  private *entriesIn(area: Area): Generator<[row: number, column: number, data: ICellData]> {
    const { startRow, endRow, startColumn, endColumn } = rangeOf(area);
    const lastRow = Math.min(endRow, this.facade.getMaxRows() - 1);
    for (const matrix of [this.stored, this.spilled]) {
      for (let row = startRow; row <= lastRow; row++) {
        for (const [column, data] of Object.entries(matrix[row] ?? {})) {
          if (data && +column >= startColumn && +column <= endColumn) yield [row, +column, data];
        }
      }
    }
  }
}

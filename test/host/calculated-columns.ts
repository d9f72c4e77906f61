import { columnEnd, overlap, rowEnd, type Rectangle } from "../../src/workbook";
import { copiedFormula } from "./references";
import type { Sheet, SheetTable } from "./sheet";

function bodyOf({ area, hasHeader, hasTotals }: SheetTable): Rectangle {
  return {
    ...area,
    row: area.row + Number(hasHeader),
    rowCount: area.rowCount - Number(hasHeader) - Number(hasTotals),
  };
}

/** The body of each table's column that an area touches. */
function tableColumnsIn(sheet: Sheet, area: Rectangle): Rectangle[] {
  return sheet.touches(sheet.tables.map(bodyOf), area).flatMap((body) => {
    const first = Math.max(body.column, area.column);
    const length = Math.min(columnEnd(body), columnEnd(area)) - first;
    return Array.from({ length }, (_, across) => ({ ...body, column: first + across, columnCount: 1 }));
  });
}

function fill(sheet: Sheet, body: Rectangle, isWanted: (row: number) => boolean): void {
  const { calculated } = sheet.column(body.column);
  for (let row = body.row; calculated && row < rowEnd(body); row++) {
    if (!isWanted(row)) continue;
    sheet.book.calculator.enter(sheet, row, body.column, copiedFormula(calculated.formula, row - calculated.row, 0));
  }
}

function findRow(area: Rectangle, test: (row: number) => boolean): number | undefined {
  for (let row = area.row; row < rowEnd(area); row++) if (test(row)) return row;
  return undefined;
}

/**
 * Runs a write. A formula that it puts into a table's column with no typed values in its other rows fills those rows.
 * The column stays calculated until one write without a formula covers all of it.
 */
export function withCalculatedColumns(sheet: Sheet, area: Rectangle, write: () => void): void {
  write();
  if (!sheet.book.beliefs.calculatedColumns) return;
  for (const body of tableColumnsIn(sheet, area)) {
    const column = sheet.column(body.column);
    const formulaAt = (row: number) => column.extras.get(row)?.formula;
    const isOutside = (row: number): boolean => row < area.row || row >= rowEnd(area);
    const row = findRow(area, (row) => formulaAt(row) !== undefined && overlap(body, { ...body, row, rowCount: 1 }));
    if (row === undefined) {
      if (!isOutside(body.row) && !isOutside(rowEnd(body) - 1)) column.calculated = undefined;
      continue;
    }
    const { calculated } = column;
    if (calculated && copiedFormula(calculated.formula, row - calculated.row, 0) === formulaAt(row)) continue;
    const isTyped = (row: number): boolean => isOutside(row) && column.values[row] !== undefined && !formulaAt(row);
    if (findRow(body, isTyped) !== undefined) continue;
    column.calculated = { row, formula: formulaAt(row)! };
    fill(sheet, body, isOutside);
  }
}

export function fillNewRows(sheet: Sheet, rows: Rectangle): void {
  for (const body of tableColumnsIn(sheet, rows)) fill(sheet, body, (row) => row >= rows.row && row < rowEnd(rows));
}

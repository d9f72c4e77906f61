// What Univer lacks of Excel's spills: references such as C1#, and room beyond the sheet's last row and column.
import {
  BaseFunction,
  ErrorType,
  ErrorValueObject,
  IFunctionService,
  Lexer,
  SetArrayFormulaDataMutation,
  type BaseReferenceObject,
  type FunctionVariantType,
} from "@univerjs/preset-sheets-core";
import { ICommandService, type IRange } from "@univerjs/presets";
import { SHEET_COLUMNS, SHEET_ROWS } from "../workbook";
import type { Book } from "./book";
import { areaOf } from "./sheet";

/** Excel's own name for the # operator. */
const SPILL_FUNCTION = "ANCHORARRAY";
/** Captures the cell of a spill reference, and passes over text, quoted sheet names and other words. */
const SPILL_OR_QUOTED = /((?:(?:'(?:[^']|'')+'|[\p{L}\d_.]+)!)?\$?[a-z]{1,3}\$?\d+)#|"[^"]*"|'[^']*'|[\p{L}\d_.]+/giu;

/** The spill from a cell, as of the calculation that is under way. */
function spillFrom(cell: BaseReferenceObject): IRange | undefined {
  const { startRow: row, startColumn: column } = cell.getRangePosition();
  const isRecalculated = cell.getCurrentRuntimeSheetData()?.getValue(row, column);
  const spills = isRecalculated
    ? cell.getCurrentRuntimeActiveArrayFormulaRange()
    : cell.getCurrentActiveArrayFormulaRange();
  return spills?.[row]?.[column];
}

class SpillReference extends BaseFunction {
  override minParams = 1;
  override maxParams = 1;
  override needsReferenceObject = true;

  override calculate(given: FunctionVariantType): FunctionVariantType {
    const cell = given as BaseReferenceObject;
    if (!given.isReferenceObject() || !cell.isCell()) return ErrorValueObject.create(ErrorType.REF);
    const { startRow, startColumn } = cell.getRangePosition();
    const { f, si } = cell.getCurrentActiveSheetData()?.cellData.getValue(startRow, startColumn) ?? {};
    if (!(f || si) || cell.getFirstCell().getValue() === ErrorType.SPILL) return ErrorValueObject.create(ErrorType.REF);
    return this.createReferenceObject(cell, spillFrom(cell) ?? cell.getRangePosition());
  }
}

/** Univer works C1# out as #VALUE!, or as C1 at a formula's end, so its parser is given a function in its place. */
export function supportSpillReferences({ injector }: Book): void {
  injector.get(IFunctionService).registerExecutors(new SpillReference(SPILL_FUNCTION));
  const lexer = injector.get(Lexer);
  const parse = lexer.treeBuilder.bind(lexer);
  const asCall = (match: string, cell?: string): string => (cell ? `${SPILL_FUNCTION}(${cell})` : match);
  lexer.treeBuilder = (formula, ...settings) => parse(formula.replace(SPILL_OR_QUOTED, asCall), ...settings);
}

/** Makes a sheet grow when a spill would pass its end, which has the formula worked out again. */
export function growForSpills(book: Book): void {
  let cramped = new Set<string>();
  book.injector.get(ICommandService).onCommandExecuted(({ id }) => {
    if (id !== SetArrayFormulaDataMutation.id) return;
    const crampedBefore = cramped;
    cramped = new Set();
    for (const facade of book.facade.getSheets()) {
      const sheetId = facade.getSheetId();
      const sheet = book.sheetOf({ sheetId });
      const beyond = sheet.spills().filter((range) => !sheet.holds(range));
      for (const range of beyond) {
        const key = [
          sheetId,
          range.startRow,
          range.startColumn,
          sheet.formula(range.startRow, range.startColumn),
        ].join();
        cramped.add(key);
        // The result for A:A grows with the sheet, and from row 2 it never fits, in Excel either.
        if (crampedBefore.has(key) || range.endRow >= SHEET_ROWS || range.endColumn >= SHEET_COLUMNS) continue;
        sheet.growTo(areaOf(sheetId, range));
      }
    }
  });
}

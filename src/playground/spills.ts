// What Univer lacks of Excel's spills: references such as C1#, and room beyond the sheet's last row and column.
import {
  BaseFunction,
  ErrorType,
  ErrorValueObject,
  FunctionNodeFactory,
  IFunctionService,
  SetArrayFormulaDataMutation,
  SuffixNodeFactory,
  type BaseReferenceObject,
  type BaseValueObject,
  type FunctionVariantType,
} from "@univerjs/preset-sheets-core";
import { ICommandService, type IRange } from "@univerjs/presets";
import { SHEET_COLUMNS, SHEET_ROWS } from "../workbook";
import type { Book } from "./book";
import { areaOf } from "./sheet";

/** Excel's own name for the # operator. */
const SPILL_FUNCTION = "ANCHORARRAY";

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

  override calculate(given: FunctionVariantType): BaseValueObject {
    const cell = given as BaseReferenceObject;
    if (!given.isReferenceObject() || !cell.isCell()) return ErrorValueObject.create(ErrorType.REF);
    const { startRow, startColumn } = cell.getRangePosition();
    const { f, si } = cell.getCurrentActiveSheetData()?.cellData.getValue(startRow, startColumn) ?? {};
    if (!(f || si) || cell.getFirstCell().getValue() === ErrorType.SPILL) return ErrorValueObject.create(ErrorType.REF);
    cell.setRangeData(spillFrom(cell) ?? cell.getRangePosition());
    cell.setRefOffset(0, 0);
    return cell.toArrayValueObject();
  }
}

/** Univer parses C1#, but always works it out as #VALUE!. */
export function supportSpillReferences({ injector }: Book): void {
  injector.get(IFunctionService).registerExecutors(new SpillReference(SPILL_FUNCTION));
  const functions = injector.get(FunctionNodeFactory);
  const suffixes = injector.get(SuffixNodeFactory);
  const createSuffix = suffixes.checkAndCreateNodeType.bind(suffixes);
  suffixes.checkAndCreateNodeType = (token) => {
    const node = createSuffix(token);
    return node?.getToken() === "#" ? (functions.create(SPILL_FUNCTION) as typeof node) : node;
  };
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

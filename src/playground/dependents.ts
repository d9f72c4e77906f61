import {
  FormulaDataModel,
  LexerTreeBuilder,
  deserializeRangeWithSheet,
  sequenceNodeType,
  type FWorkbook,
} from "@univerjs/preset-sheets-core";
import { Rectangle } from "@univerjs/presets";
import { cellAddress, type Area } from "../workbook";
import { rangeOf } from "./sheet";

/** The addresses of the formulas that refer to an area. */
export function dependentsOf(book: FWorkbook, area: Area): string[] {
  const injector = book.getActiveSheet().getInject();
  const [lexer, model] = [injector.get(LexerTreeBuilder), injector.get(FormulaDataModel)];
  const targetName = book.getSheetBySheetId(area.sheetId)?.getSheetName();

  function refersToArea(formula: string, ownName: string): boolean {
    return (lexer.sequenceNodesBuilder(formula) ?? []).some((node) => {
      if (typeof node === "string" || node.nodeType !== sequenceNodeType.REFERENCE) return false;
      const { sheetName, range } = deserializeRangeWithSheet(node.token.replace(/#$/, ""));
      return (sheetName || ownName) === targetName && Rectangle.intersects(range, rangeOf(area));
    });
  }

  return book.getSheets().flatMap((sheet) => {
    const [id, name] = [sheet.getSheetId(), sheet.getSheetName()];
    const found: string[] = [];
    sheet
      .getSheet()
      .getCellMatrix()
      .forValue((row, column, data) => {
        const formula = (data?.f ?? data?.si) && model.getFormulaStringByCell(row, column, id, book.getId());
        if (formula && refersToArea(formula, name)) found.push(`${name}!${cellAddress(row, column)}`);
      });
    return found;
  });
}

import { SheetsSelectionsService } from "@univerjs/preset-sheets-core";
import { RANGE_TYPE } from "@univerjs/presets";
import { merge } from "rxjs";
import { SHEET_COLUMNS, SHEET_ROWS, type Reads } from "../workbook";
import type { Book } from "./book";
import { areaOf, mapCells } from "./sheet";

export function univerReads({ facade: book, settings, sheetOf, at }: Book): Reads {
  const selections = book.getActiveSheet().getInject().get(SheetsSelectionsService);

  return {
    async selection() {
      const [first, second] = selections.getCurrentSelections();
      if (!first || second) return first ? "several" : "none";
      const area = areaOf(book.getActiveSheet().getSheetId(), first.range);
      return first.range.rangeType === RANGE_TYPE.COLUMN ? { ...area, rowCount: SHEET_ROWS } : area;
    },

    onSelectionChanged(listener) {
      const subscription = merge(selections.selectionChanged$, book.getWorkbook().activeSheet$).subscribe(() =>
        listener(),
      );
      return () => subscription.unsubscribe();
    },

    async overview() {
      const sheets = book.getSheets().map((sheet) => ({ id: sheet.getSheetId(), name: sheet.getSheetName() }));
      return { readOnly: false, structureProtected: false, sheets };
    },

    async sheetState(sheetId) {
      const sheet = sheetOf({ sheetId });
      return {
        name: sheet.facade.getSheetName(),
        protected: sheet.facade.getWorksheetPermission().isProtected(),
        filtered: false,
        used: sheet.usedArea({ sheetId, row: 0, column: 0, rowCount: SHEET_ROWS, columnCount: SHEET_COLUMNS }),
        tables: [],
      };
    },

    usedAreas: async (places) => places.map(at).map(([sheet, area]) => sheet.usedArea(area)),

    async read(places, { formulas, formats } = {}) {
      return places.map(at).map(([sheet, area]) => ({
        cells: sheet.cells(area, formulas),
        ...(formats && { formats: mapCells(area, (...cell) => sheet.format(...cell)) }),
      }));
    },

    async readLinks(places) {
      return places.map(at).map(([sheet, area]) => mapCells(area, (...cell) => sheet.link(...cell)));
    },

    readSetting: async (key) => settings.get(key),
  };
}

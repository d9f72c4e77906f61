import { SheetsSelectionsService } from "@univerjs/preset-sheets-core";
import { RANGE_TYPE } from "@univerjs/presets";
import { merge } from "rxjs";
import { SHEET_COLUMNS, SHEET_ROWS, wholeColumns, type Area, type Cell, type Reads } from "../workbook";
import type { Book } from "./book";
import { areaOf, mapCells } from "./sheet";

const MOST_EDGES = 40;

/** The ends of the runs of filled cells that are nearest to a row. */
function edgesOf(cells: Cell[], top: number, near: number): number[] {
  const isEdge = (index: number): boolean => cells[index] !== "" && [cells[index - 1], cells[index + 1]].includes("");
  const rows = [...cells.keys()].filter(isEdge).map((index) => top + index);
  return rows.sort((a, b) => Math.abs(a - near) - Math.abs(b - near)).slice(0, MOST_EDGES);
}

export function univerReads({ facade: book, settings, sheetOf, at }: Book): Reads {
  const selections = book.getActiveSheet().getInject().get(SheetsSelectionsService);

  function selection(): Area | "several" | "none" {
    const [first, second] = selections.getCurrentSelections();
    if (!first || second) return first ? "several" : "none";
    const area = areaOf(book.getActiveSheet().getSheetId(), first.range);
    return first.range.rangeType === RANGE_TYPE.COLUMN ? { ...area, rowCount: SHEET_ROWS } : area;
  }

  return {
    selection: async () => selection(),

    async outline(given) {
      const area = given ?? selection();
      if (typeof area === "string") return area;
      const sheet = sheetOf(area);
      const used = sheet.usedArea(wholeColumns(area.sheetId, 0, SHEET_COLUMNS));
      const usedInColumn = sheet.usedArea(wholeColumns(area.sheetId, area.column));
      const edges = usedInColumn ? edgesOf(sheet.cells(usedInColumn), usedInColumn.row, area.row) : [];
      return { area, used, usedInColumn, tables: [], edges };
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
        used: sheet.usedArea(wholeColumns(sheetId, 0, SHEET_COLUMNS)),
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

    peekLinks: async (cells) => cells.map(at).map(([sheet, { row, column }]) => sheet.link(row, column)),

    async hasHiddenRows(place) {
      const [sheet, area] = at(place);
      return sheet.features(area).hasHiddenRows;
    },

    readSetting: async (key) => settings.get(key),
  };
}

import { parseAddress, type Area, type Workbook } from "../workbook";
import { loadArea, loadAreaIfAny, rangeOf } from "./ranges";
import { request, requestEach } from "./request";

/** The areas in an address such as `'Q1, Q2'!A1:B1,'Q1, Q2'!A3:B3`. */
function areasIn(address: string, sheetId: string): Area[] {
  const pieces = address.replace(/'(?:[^']|'')*'/g, "").split(",");
  return pieces.map((piece) => ({ sheetId, ...parseAddress(piece.slice(piece.indexOf("!") + 1).trim()) }));
}

type Sheets = "overview" | "sheetState" | "usedAreas" | "features" | "addSheet" | "deleteSheet";

export const sheets: Pick<Workbook, Sheets | "readSetting" | "writeSetting"> = {
  overview: () =>
    request((workbook) => {
      workbook.load(["readOnly", "protection/protected"]);
      workbook.worksheets.load(["items/id", "items/name"]);
      return () => ({
        readOnly: workbook.readOnly,
        structureProtected: workbook.protection.protected,
        sheets: workbook.worksheets.items.map(({ id, name }) => ({ id, name })),
      });
    }),

  async sheetState(sheetId) {
    const { tables, ...state } = await request((workbook) => {
      const sheet = workbook.worksheets.getItem(sheetId);
      sheet.load(["name", "protection/protected", "autoFilter/isDataFiltered"]);
      sheet.tables.load(["items/id", "items/showHeaders", "items/showTotals"]);
      const drawings = [sheet.charts.getCount(), sheet.shapes.getCount()];
      const used = loadAreaIfAny(sheet.getUsedRangeOrNullObject(true));
      return () => ({
        name: sheet.name,
        protected: sheet.protection.protected,
        filtered: sheet.autoFilter.isDataFiltered,
        used: used(),
        tables: sheet.tables.items,
        hasDrawings: drawings.some(({ value }) => value > 0) || undefined,
      });
    });
    const details = await requestEach(tables, (workbook, { id, showHeaders, showTotals }) => {
      const table = workbook.tables.getItem(id);
      const area = loadArea(table.getRange());
      const filter = showHeaders ? table.autoFilter.load("isDataFiltered") : undefined;
      return () => ({
        table: { id, area: area(), hasHeader: showHeaders, hasTotals: showTotals },
        filtered: filter?.isDataFiltered,
      });
    });
    return {
      ...state,
      filtered: state.filtered || details.some(({ filtered }) => filtered),
      tables: details.map(({ table }) => table),
    };
  },

  usedAreas: (places) =>
    requestEach(places, (workbook, place) => loadAreaIfAny(rangeOf(workbook, place).getUsedRangeOrNullObject(true))),

  features: (areas) =>
    requestEach(areas, (workbook, area) => {
      const range = rangeOf(workbook, area).load(["hasSpill", "rowHidden"]);
      const touched = range.getUsedRangeOrNullObject(false).load("rowCount");
      const merged = range.getMergedAreasOrNullObject().load("address");
      const pivotTables = range.getPivotTables(false).getCount();
      return () => ({
        touched: !touched.isNullObject,
        merged: merged.isNullObject ? [] : areasIn(merged.address, area.sheetId),
        // Both are null when only some of the cells qualify.
        hasSpill: range.hasSpill !== false,
        hasHiddenRows: range.rowHidden !== false,
        hasPivotTable: pivotTables.value > 0,
      });
    }),

  addSheet: (name) =>
    request((workbook) => {
      const sheet = workbook.worksheets.add(name).load("id");
      return () => sheet.id;
    }),

  deleteSheet: (sheetId) => request((workbook) => workbook.worksheets.getItem(sheetId).delete()),

  readSetting: (key) =>
    request((workbook) => {
      const setting = workbook.settings.getItemOrNullObject(key).load("value");
      return () => (setting.isNullObject ? undefined : String(setting.value));
    }),

  writeSetting: (key, value) =>
    request((workbook) => {
      // Adding first makes sure that there is something to delete.
      const setting = workbook.settings.add(key, value ?? "");
      if (value === undefined) setting.delete();
    }),
};

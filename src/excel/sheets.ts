import { parseAddress, type Area, type Workbook } from "../workbook";
import { rangeOf } from "./ranges";
import { request, requestEach } from "./request";

/** The areas in an address such as `'Q1, Q2'!A1:B1,'Q1, Q2'!A3:B3`. */
function areasIn(address: string, sheetId: string): Area[] {
  const pieces = address.replace(/'(?:[^']|'')*'/g, "").split(",");
  return pieces.map((piece) => ({ sheetId, ...parseAddress(piece.slice(piece.indexOf("!") + 1).trim()) }));
}

export const sheets: Pick<Workbook, "select" | "features" | "addSheet" | "deleteSheet" | "writeSetting"> = {
  select: (place) =>
    request((workbook) => {
      const range = rangeOf(workbook, place);
      range.worksheet.activate();
      range.select();
    }),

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

  writeSetting: (key, value) =>
    request((workbook) => {
      // Adding first makes sure that there is something to delete.
      const setting = workbook.settings.add(key, value ?? "");
      if (value === undefined) setting.delete();
    }),
};

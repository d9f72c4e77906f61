import { hasCode, parseAddress, type Area, type Writes } from "../workbook";
import { addAnchor } from "./anchors";
import { rangeOf } from "./ranges";
import { request, requestEach } from "./request";

/** The areas in an address such as `'Q1, Q2'!A1:B1,'Q1, Q2'!A3:B3`. */
function areasIn(address: string, sheetId: string): Area[] {
  const pieces = address.replace(/'(?:[^']|'')*'/g, "").split(",");
  return pieces.map((piece) => ({ sheetId, ...parseAddress(piece.slice(piece.indexOf("!") + 1).trim()) }));
}

type Sheets = "select" | "features" | "merges" | "dependents" | "addSheet" | "deleteSheet" | "writeSetting";

export const sheets: Pick<Writes, Sheets> = {
  select: (place) =>
    request((workbook) => {
      const range = rangeOf(workbook, place);
      range.worksheet.activate();
      range.select();
    }),

  features: (places) =>
    requestEach(places, (workbook, place) => {
      const range = rangeOf(workbook, place).load(["hasSpill", "rowHidden", "columnHidden"]);
      const touched = range.getUsedRangeOrNullObject(false).load("rowCount");
      const pivotTables = range.getPivotTables(false).getCount();
      return () => ({
        touched: !touched.isNullObject,
        // Each is null when only some of the cells qualify.
        hasSpill: range.hasSpill !== false,
        hasHiddenRows: range.rowHidden !== false,
        hasHiddenColumns: range.columnHidden !== false,
        hasPivotTable: pivotTables.value > 0,
      });
    }),

  merges: (areas) =>
    requestEach(areas, (workbook, area) => {
      const merged = rangeOf(workbook, area).getMergedAreasOrNullObject().load("address");
      return () => (merged.isNullObject ? [] : areasIn(merged.address, area.sheetId));
    }),

  async dependents(area) {
    try {
      return await request((workbook) => {
        const dependents = rangeOf(workbook, area).getDirectDependents().load("addresses");
        return () => dependents.addresses;
      });
    } catch (error) {
      // Excel says that there are none by failing with ItemNotFound.
      if (hasCode(error, "changed")) return [];
      throw error;
    }
  },

  async addSheet(name, { anchors, rowCount } = { anchors: [], rowCount: 0 }) {
    const [id] = await Promise.all([
      request((workbook) => {
        const sheet = workbook.worksheets.add(name).load("id");
        return () => sheet.id;
      }),
      requestEach([...anchors.entries()], (workbook, [column, anchor]) =>
        addAnchor(workbook, anchor, workbook.worksheets.getItem(name).getRangeByIndexes(0, column, rowCount, 1)),
      ),
    ]);
    return id;
  },

  deleteSheet: (sheetId) => request((workbook) => workbook.worksheets.getItem(sheetId).delete()),

  writeSetting: (key, value) =>
    request((workbook) => {
      // Adding first makes sure that there is something to delete.
      const setting = workbook.settings.add(key, value ?? "");
      if (value === undefined) setting.delete();
    }),
};

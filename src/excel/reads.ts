import { hyperlinkAddress } from "../core";
import type { Cell, Link, ListedTable, Reads, Table } from "../workbook";
import { flatten, loadArea, loadAreaIfAny, rangeOf } from "./ranges";
import { request, requestEach } from "./request";
import { loadTables } from "./outline";
import { selecting } from "./selection";

function linkOf(hyperlink: Excel.RangeHyperlink | null | undefined, formula: unknown): Link | undefined {
  const address = hyperlinkAddress(hyperlink);
  if (address !== undefined) return { address };
  return typeof formula === "string" && formula.startsWith("=") ? { formula } : undefined;
}

function loadTable(workbook: Excel.Workbook, table: ListedTable): () => { area: Table["area"]; filtered: boolean } {
  const item = workbook.tables.getItem(table.id);
  const area = loadArea(item.getRange());
  const filter = table.hasHeader ? item.autoFilter.load("isDataFiltered") : undefined;
  return () => ({ area: area(), filtered: filter?.isDataFiltered === true });
}

export const reads: Reads = {
  ...selecting,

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

  async sheetState(sheetId, known = []) {
    const { tables, details, ...state } = await request((workbook) => {
      const sheet = workbook.worksheets.getItem(sheetId);
      sheet.load(["name", "protection/protected", "autoFilter/isDataFiltered"]);
      const listed = loadTables(sheet);
      const drawings = [sheet.charts.getCount(), sheet.shapes.getCount()];
      const used = loadAreaIfAny(sheet.getUsedRangeOrNullObject(true));
      const details = known.map((table) => [table.id, loadTable(workbook, table)] as const);
      return () => ({
        name: sheet.name,
        protected: sheet.protection.protected,
        filtered: sheet.autoFilter.isDataFiltered,
        used: used(),
        tables: listed(),
        hasDrawings: drawings.some(({ value }) => value > 0) || undefined,
        details: new Map(details.map(([id, detail]) => [id, detail()])),
      });
    });
    await requestEach(
      tables.filter(({ id }) => !details.has(id)),
      (workbook, table) => {
        const detail = loadTable(workbook, table);
        return () => void details.set(table.id, detail());
      },
    );
    return {
      ...state,
      filtered: state.filtered || [...details.values()].some(({ filtered }) => filtered),
      tables: tables.map((table) => ({ ...table, area: details.get(table.id)!.area })),
    };
  },

  usedAreas: (places) =>
    requestEach(places, (workbook, place) => loadAreaIfAny(rangeOf(workbook, place).getUsedRangeOrNullObject(true))),

  read: (places, { errors, formulas, formats } = {}) =>
    requestEach(places, (workbook, place) => {
      const content = formulas ? "formulas" : "values";
      const range = rangeOf(workbook, place);
      range.load([content, ...(errors ? ["valueTypes"] : []), ...(formats ? ["numberFormat"] : [])]);
      return () => {
        const cells = flatten<Cell>(range[content]);
        if (errors) {
          flatten(range.valueTypes).forEach((type, index) => {
            if (type === Excel.RangeValueType.error) cells[index] = { error: String(cells[index]) };
          });
        }
        return formats ? { cells, formats: flatten<string>(range.numberFormat) } : { cells };
      };
    }),

  readLinks: (places) =>
    requestEach(places, (workbook, place) => {
      const range = rangeOf(workbook, place).load("formulas");
      const properties = range.getCellProperties({ hyperlink: true });
      return () =>
        flatten(range.formulas).map((formula, row) => linkOf(properties.value[row]?.[0]?.hyperlink, formula));
    }),

  peekLinks: (cells) =>
    requestEach(cells, (workbook, cell) => {
      const range = rangeOf(workbook, cell).load(["hyperlink", "formulas"]);
      return () => linkOf(range.hyperlink, range.formulas[0]?.[0]);
    }),

  hasHiddenRows: (place) =>
    request((workbook) => {
      const range = rangeOf(workbook, place).load("rowHidden");
      // Null stands for some.
      return () => range.rowHidden !== false;
    }),

  readSetting: (key) =>
    request((workbook) => {
      const setting = workbook.settings.getItemOrNullObject(key).load("value");
      return () => (setting.isNullObject ? undefined : String(setting.value));
    }),
};

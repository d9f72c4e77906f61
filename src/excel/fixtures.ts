import type { ExcelFixtures, Fixtures } from "../workbook";
import type { Launch } from "./launch";
import { rangeOf } from "./ranges";
import { request } from "./request";

/** Always the same, so that an Excel that cannot remove it is left with no more than one. */
const BINDING = "UrlTools.selfCheck";

function newestApi(): string {
  let minor = 1;
  while (minor < 99 && Office.context.requirements.isSetSupported("ExcelApi", `1.${minor + 1}`)) minor++;
  return `1.${minor}`;
}

const excel: ExcelFixtures = {
  describe() {
    const { version, platform } = Office.context.diagnostics;
    return `Excel ${version}, platform ${platform}, ExcelApi ${newestApi()}`;
  },

  async firstVisibility() {
    const { addin }: Launch = await Office.onReady();
    return addin?.visibilityMode ?? "nothing";
  },

  addTable: (area) => request((workbook) => void workbook.tables.add(rangeOf(workbook, area), true)),

  filter: (area, text, tableId) =>
    request((workbook) => {
      const { autoFilter } = tableId ? workbook.tables.getItem(tableId) : workbook.worksheets.getItem(area.sheetId);
      autoFilter.apply(rangeOf(workbook, area), 0, { filterOn: Excel.FilterOn.values, values: [text] });
    }),

  addLink: (cell, address, caption) =>
    request((workbook) => {
      rangeOf(workbook, cell).hyperlink = { address, textToDisplay: caption };
    }),

  merge: (area) => request((workbook) => rangeOf(workbook, area).merge()),

  insertColumn: (before) =>
    request((workbook) => void rangeOf(workbook, before).getEntireColumn().insert(Excel.InsertShiftDirection.right)),

  isUnderlined: (cell) =>
    request((workbook) => {
      const font = rangeOf(workbook, cell).format.font.load("underline");
      return () => font.underline !== Excel.RangeUnderlineStyle.none;
    }),

  loseBinding: (cell) =>
    request((workbook) => {
      workbook.bindings.add(rangeOf(workbook, cell), Excel.BindingType.range, BINDING);
      rangeOf(workbook, cell).getEntireColumn().delete(Excel.DeleteShiftDirection.left);
    }),

  listBindings: () => request((workbook) => void workbook.bindings.load("items/id")),

  deleteBinding: () => request((workbook) => workbook.bindings.getItem(BINDING).delete()),

  releaseBinding: () =>
    new Promise((resolve) =>
      Office.context.document.bindings.releaseByIdAsync(BINDING, ({ status }) =>
        resolve(status === Office.AsyncResultStatus.Succeeded),
      ),
    ),
};

export const fixtures: Fixtures = {
  stepAside: () =>
    request((workbook) => {
      const active = workbook.worksheets.getActiveWorksheet().load("id");
      return () => () => request((workbook) => workbook.worksheets.getItem(active.id).activate());
    }),
  excel,
};

import type { Fixtures } from "../workbook";
import { rangeOf } from "./ranges";
import { request } from "./request";

export const fixtures: Fixtures = {
  addTable: (area) => request((workbook) => void workbook.tables.add(rangeOf(workbook, area), true)),

  async filter(area, text) {
    const tableId = await request((workbook) => {
      const tables = rangeOf(workbook, area).getTables(false).load("items/id");
      return () => tables.items[0]?.id;
    });
    await request((workbook) => {
      const { autoFilter } = tableId ? workbook.tables.getItem(tableId) : workbook.worksheets.getItem(area.sheetId);
      if (text === undefined) autoFilter.clearCriteria();
      else autoFilter.apply(rangeOf(workbook, area), 0, { filterOn: Excel.FilterOn.values, values: [text] });
    });
  },

  addLink: (cell, address, caption) =>
    request((workbook) => {
      rangeOf(workbook, cell).hyperlink = { address, textToDisplay: caption };
    }),
};

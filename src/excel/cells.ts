import { type Cell, type Workbook } from "../workbook";
import { flatten, rangeOf } from "./ranges";
import { request, requestEach } from "./request";

function asColumn<T>(items: T[]): T[][] {
  return items.map((item) => [item]);
}

function setFormat(range: Excel.Range, format: string | string[]): void {
  range.numberFormat = typeof format === "string" ? [[format]] : asColumn(format);
}

export const cells: Pick<Workbook, "write" | "setFormats" | "tryEntries" | "copy"> = {
  write: (writes) =>
    requestEach(writes, (workbook, { place, entries, format, formulas }) => {
      const content = formulas ? "formulas" : "values";
      const range = rangeOf(workbook, place).load("rowIndex");
      const before = range.getUsedRangeOrNullObject(true).load([content, "rowIndex"]);
      setFormat(range, format);
      range[content] = asColumn(entries);
      return () => {
        if (before.isNullObject) return [];
        return new Array<Cell>(before.rowIndex - range.rowIndex).fill("").concat(flatten<Cell>(before[content]));
      };
    }),

  async setFormats(formats) {
    await requestEach(formats, (workbook, { place, format }) => setFormat(rangeOf(workbook, place), format));
  },

  tryEntries: (cell, format, texts) =>
    request((workbook) => {
      const target = rangeOf(workbook, cell);
      const readings = texts.map((text) => {
        target.numberFormat = [[format]];
        target.values = [[text]];
        return target.getCell(0, 0).load("values");
      });
      target.clear(Excel.ClearApplyTo.contents);
      return () => readings.flatMap((reading) => flatten<Cell>(reading.values));
    }),

  copy: (copies) =>
    request((workbook) => {
      // Every range is found before any is changed, so that a deleted column stops the request while all is intact.
      const found = copies.map((copy) => ({
        ...copy,
        from: rangeOf(workbook, copy.from),
        to: rangeOf(workbook, copy.to),
      }));
      for (const { from, to, format, formulas } of found) {
        to.numberFormat = [[format]];
        to.copyFrom(from, formulas ? Excel.RangeCopyType.formulas : Excel.RangeCopyType.values);
      }
    }),
};

import { JobError, type Cell, type Link, type Workbook } from "../workbook";
import { rangeOf } from "./ranges";
import { request, requestEach } from "./request";

/** Excel answers null, not an error, for more cells than it will send. */
function flatten<T>(rows: T[][] | null): T[] {
  if (rows === null) throw new JobError("too-large", "That is more than Excel reads at once; try fewer rows.");
  return rows[0]?.length === 1 ? rows.map((row) => row[0] as T) : rows.flat();
}

function asColumn<T>(items: T[]): T[][] {
  return items.map((item) => [item]);
}

function linkOf(hyperlink: Excel.RangeHyperlink | undefined, formula: unknown): Link | undefined {
  if (hyperlink?.address) {
    const { address, documentReference } = hyperlink;
    // Excel keeps a link's fragment apart from its address.
    return { address: documentReference && !address.includes("#") ? `${address}#${documentReference}` : address };
  }
  return typeof formula === "string" && formula.startsWith("=") ? { formula } : undefined;
}

export const cells: Pick<Workbook, "read" | "readLinks" | "write" | "tryEntries" | "copy"> = {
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

  write: (writes) =>
    requestEach(writes, (workbook, { place, entries, format, formulas }) => {
      const content = formulas ? "formulas" : "values";
      const range = rangeOf(workbook, place).load("rowIndex");
      const before = range.getUsedRangeOrNullObject(true).load([content, "rowIndex"]);
      range.numberFormat = typeof format === "string" ? [[format]] : asColumn(format);
      range[content] = asColumn(entries);
      return () => {
        if (before.isNullObject) return [];
        return new Array<Cell>(before.rowIndex - range.rowIndex).fill("").concat(flatten<Cell>(before[content]));
      };
    }),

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

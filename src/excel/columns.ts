import type { Writes } from "../workbook";
import { addAnchor } from "./anchors";
import { anchored, rangeOf } from "./ranges";
import { request, requestEach } from "./request";

type Columns = "insertColumns" | "clearFormatting" | "extendTable" | "removeColumns" | "looks" | "setLooks";

export const columns: Pick<Writes, Columns> = {
  async insertColumns(after, anchors) {
    const wholeColumns = (workbook: Excel.Workbook): Excel.Range =>
      anchored(workbook, after)
        .getOffsetRange(0, 1)
        .getResizedRange(0, anchors.length - 1)
        .getEntireColumn();
    await Promise.all([
      request((workbook) => {
        wholeColumns(workbook).insert(Excel.InsertShiftDirection.right);
        // Found anew, since the range above has moved right with its cells.
        wholeColumns(workbook).columnHidden = false;
      }),
      requestEach([...anchors.entries()], (workbook, [index, anchor]) =>
        addAnchor(workbook, anchor, anchored(workbook, after).getOffsetRange(0, index + 1)),
      ),
    ]);
  },

  async clearFormatting(places) {
    await requestEach(places, (workbook, place) => rangeOf(workbook, place).clear(Excel.ClearApplyTo.formats));
  },

  extendTable: (tableId, through) =>
    request((workbook) => {
      const table = workbook.tables.getItem(tableId);
      table.resize(table.getRange().getBoundingRect(anchored(workbook, through)));
    }),

  async removeColumns({ shrink, clear, delete: doomed }) {
    await Promise.all([
      requestEach(shrink ? [shrink] : [], (workbook, { tableId, before }) => {
        const table = workbook.tables.getItem(tableId);
        const lastKept = anchored(workbook, before).getOffsetRange(0, -1);
        table.resize(table.getRange().getColumn(0).getBoundingRect(lastKept));
      }),
      requestEach(clear, (workbook, strip) => {
        const range = rangeOf(workbook, strip);
        range.clear(Excel.ClearApplyTo.contents);
        range.numberFormat = [["General"]];
      }),
      requestEach(doomed, (workbook, anchor) =>
        anchored(workbook, anchor).getEntireColumn().delete(Excel.DeleteShiftDirection.left),
      ),
    ]);
  },

  looks: (anchors) =>
    requestEach(anchors, (workbook, anchor) => {
      const format = anchored(workbook, anchor).getCell(0, 0).format.load(["columnWidth", "font/bold"]);
      return () => ({ width: format.columnWidth, bold: format.font.bold === true });
    }),

  async setLooks(looks) {
    await requestEach(looks, (workbook, { anchor, look: { width, bold } }) => {
      const { format } = anchored(workbook, anchor).getCell(0, 0);
      if (width !== undefined) format.columnWidth = width;
      if (bold !== undefined) format.font.bold = bold;
    });
  },
};

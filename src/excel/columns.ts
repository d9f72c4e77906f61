import { hasCode, isAbandoned, type Anchor, type Area, type Workbook } from "../workbook";
import { anchored, loadArea, rangeOf } from "./ranges";
import { request, requestEach } from "./request";

async function locate(anchors: Anchor[]): Promise<(Area | undefined)[]> {
  try {
    return await requestEach(anchors, (workbook, anchor) => loadArea(anchored(workbook, anchor)));
  } catch (error) {
    if (!hasCode(error, "changed")) throw error;
    // One lost binding fails a whole request, and there is no asking which.
    if (anchors.length === 1) return [undefined];
    const half = anchors.length >> 1;
    return [...(await locate(anchors.slice(0, half))), ...(await locate(anchors.slice(half)))];
  }
}

function bind(workbook: Excel.Workbook, range: Excel.Range, anchor: Anchor): void {
  workbook.bindings.add(range, Excel.BindingType.range, anchor);
}

type Columns = "addColumns" | "extendTable" | "removeColumns" | "looks" | "setLooks";

export const columns: Pick<Workbook, "anchor" | "locate" | "release" | Columns> = {
  async anchor(columns) {
    await requestEach(columns, (workbook, { anchor, area }) => bind(workbook, rangeOf(workbook, area), anchor));
  },

  locate,

  async release(anchors) {
    const released = new Set(anchors);
    const doomed = await request((workbook) => {
      const bindings = workbook.bindings.load("items/id");
      return () => bindings.items.map(({ id }) => id).filter((id) => released.has(id) || isAbandoned(id));
    });
    await requestEach(doomed, (workbook, anchor) => workbook.bindings.getItem(anchor).delete());
  },

  async addColumns(after, anchors, insert) {
    await requestEach([...anchors.entries()], (workbook, [index, anchor]) => {
      const range = anchored(workbook, anchors[index - 1] ?? after).getOffsetRange(0, 1);
      if (insert && index === 0) {
        range
          .getResizedRange(0, anchors.length - 1)
          .getEntireColumn()
          .insert(Excel.InsertShiftDirection.right);
        // The range above has moved right with its cells.
        return bind(workbook, anchored(workbook, after).getOffsetRange(0, 1), anchor);
      }
      return bind(workbook, range, anchor);
    });
  },

  extendTable: (tableId, through) =>
    request((workbook) => {
      const table = workbook.tables.getItem(tableId);
      table.resize(table.getRange().getBoundingRect(anchored(workbook, through)));
    }),

  async removeColumns({ shrink, clear, delete: doomed }) {
    if (shrink) {
      await request((workbook) => {
        const table = workbook.tables.getItem(shrink.tableId);
        const lastKept = anchored(workbook, shrink.before).getOffsetRange(0, -1);
        table.resize(table.getRange().getColumn(0).getBoundingRect(lastKept));
      });
    }
    await requestEach(clear, (workbook, strip) => {
      const range = rangeOf(workbook, strip);
      range.clear(Excel.ClearApplyTo.contents);
      range.numberFormat = [["General"]];
    });
    await requestEach(doomed, (workbook, anchor) =>
      anchored(workbook, anchor).getEntireColumn().delete(Excel.DeleteShiftDirection.left),
    );
  },

  looks: (anchors) =>
    requestEach(anchors, (workbook, anchor) => {
      const format = anchored(workbook, anchor).getCell(0, 0).format.load(["columnWidth", "font/bold"]);
      return () => ({ width: format.columnWidth, bold: format.font.bold === true });
    }),

  async setLooks(looks) {
    await requestEach(looks, (workbook, { anchor, look }) => {
      const { format } = anchored(workbook, anchor).getCell(0, 0);
      format.columnWidth = look.width;
      format.font.bold = look.bold;
    });
  },
};

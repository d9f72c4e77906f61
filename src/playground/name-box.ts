import { SetSelectionsOperation, type ISetSelectionsOperationParams } from "@univerjs/preset-sheets-core";
import { ICommandService } from "@univerjs/presets";
import type { Book } from "./book";

/** The name box selects A:A and 1:1 with NaN for the open ends, where a click on the heading gives the sheet's. */
export function mendNameBox(book: Book): void {
  book.injector.get(ICommandService).beforeCommandExecuted(({ id, params }) => {
    if (id !== SetSelectionsOperation.id) return;
    const { subUnitId: sheetId, selections } = params as ISetSelectionsOperationParams;
    for (const { range, primary } of selections) {
      const isOpen = (end: number): boolean => Number.isNaN(end);
      if (!isOpen(range.endRow) && !isOpen(range.endColumn)) continue;
      const { facade } = book.sheetOf({ sheetId });
      if (isOpen(range.endRow)) Object.assign(range, { startRow: 0, endRow: facade.getMaxRows() - 1 });
      else Object.assign(range, { startColumn: 0, endColumn: facade.getMaxColumns() - 1 });
      if (primary && !primary.isMerged)
        Object.assign(primary, { endRow: primary.startRow, endColumn: primary.startColumn });
    }
  });
}

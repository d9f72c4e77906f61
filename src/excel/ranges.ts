import { JobError, type Anchor, type Area, type Place } from "../workbook";

export function anchored(workbook: Excel.Workbook, anchor: Anchor): Excel.Range {
  return workbook.names.getItem(anchor).getRange();
}

export function rangeOf(workbook: Excel.Workbook, place: Place): Excel.Range {
  if ("sheetId" in place) {
    const sheet = workbook.worksheets.getItem(place.sheetId);
    return sheet.getRangeByIndexes(place.row, place.column, place.rowCount, place.columnCount);
  }
  const column = anchored(workbook, place.anchor);
  // If rows were deleted, the last cell is no longer in the column and the request fails, sparing the cells below.
  const last = column.getCell(place.offset + place.rowCount - 1, 0).getIntersection(column);
  return column.getCell(place.offset, 0).getBoundingRect(last);
}

/** Queues the loading of a range's position. */
export function loadArea(range: Excel.Range): () => Area {
  range.load(["rowIndex", "columnIndex", "rowCount", "columnCount", "worksheet/id"]);
  return () => ({
    sheetId: range.worksheet.id,
    row: range.rowIndex,
    column: range.columnIndex,
    rowCount: range.rowCount,
    columnCount: range.columnCount,
  });
}

export function loadAreaIfAny(range: Excel.Range): () => Area | undefined {
  const area = loadArea(range);
  return () => (range.isNullObject ? undefined : area());
}

/** Excel answers null, not an error, for more cells than it will send. */
export function flatten<T>(rows: T[][] | null): T[] {
  if (rows === null) throw new JobError("too-large", "That is more than Excel reads at once; try fewer rows.");
  return rows[0]?.length === 1 ? rows.map((row) => row[0] as T) : rows.flat();
}

import { columnEnd, columnLetters, readArea, Task, textOf, type Area, type Workbook } from "../workbook";
import { recordedHeaders } from "../writing";
import type { DataColumn } from "./types";

const SAMPLE_ROWS = 3;
const COLUMNS_PER_PROBE = 16;

/** The last column, going one way from the source, before one that is empty in all of these rows. */
async function edgeOfData(
  workbook: Workbook,
  source: Area,
  step: 1 | -1,
  unsure: number[],
  end: number,
): Promise<number> {
  const ahead = unsure.filter((column) => (column - source.column) * step > 0).sort((a, b) => (a - b) * step);
  for (let start = 0; start < ahead.length; start += COLUMNS_PER_PROBE) {
    const columns = ahead.slice(start, start + COLUMNS_PER_PROBE);
    const used = await workbook.usedAreas(columns.map((column) => ({ ...source, column })));
    const empty = columns[used.indexOf(undefined)];
    if (empty !== undefined) return empty - step;
  }
  return end;
}

interface Surroundings {
  hasHeader: boolean;
  /** The source's table, or else the part of the sheet in use. */
  bounds: Area;
  /** The rows in which a column must be empty to end the data. Undefined in a table, all of whose columns count. */
  extent: Area | undefined;
}

/** The columns of the data around a source, which includes its header row if it has one. */
export async function findDataColumns(
  workbook: Workbook,
  source: Area,
  { hasHeader, bounds, extent }: Surroundings,
): Promise<DataColumn[]> {
  const rowCount = Math.min(source.rowCount, SAMPLE_ROWS + Number(hasHeader));
  const rows = await readArea(new Task(workbook), { ...bounds, row: source.row, rowCount });
  const isOurs = await recordedHeaders(workbook, source.sheetId);
  const columns = Array.from({ length: bounds.columnCount }, (_, across): DataColumn => {
    const index = bounds.column + across;
    const sample = rows.map((row) => row[across]!);
    const header = hasHeader ? textOf(sample.shift()!).trim() : "";
    const label = header || `Column ${columnLetters(index)}`;
    return { index, header, label, ours: header !== "" && isOurs(header), sample };
  });
  if (!extent) return columns;

  const unsure = columns
    .filter(({ header, sample }) => header === "" && sample.every((cell) => cell === ""))
    .map(({ index }) => index);
  const first = await edgeOfData(workbook, extent, -1, unsure, bounds.column);
  const last = await edgeOfData(workbook, extent, 1, unsure, columnEnd(bounds) - 1);
  return columns.filter(({ index }) => index >= first && index <= last);
}

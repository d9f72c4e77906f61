import {
  addressOf,
  columnEnd,
  counted,
  Task,
  overlap,
  readArea,
  rowEnd,
  SHEET_ROWS,
  JobError,
  textOf,
  wholeColumns,
  type Area,
  type Cell,
  type SheetState,
  type Table,
  type Workbook,
} from "../workbook";
import { findDataColumns } from "./data-columns";
import { findHeader, namesAddresses } from "./header";
import { SourceReader } from "./source-reader";
import type { SheetSource } from "./types";

export const SAMPLE_SIZE = 200;
/** How far down a header is looked for, and how many columns to each side help to find it. */
const HEADER_ROWS = 30;
const HEADER_NEIGHBOURS = 12;

/** A row, null for none, or undefined to have it detected. */
type HeaderRow = number | null | undefined;

function nothingThere(): JobError {
  return new JobError("empty", "There is nothing to read here; select a cell in a column of web addresses.");
}

function between(column: Area, row: number, end: number): Area {
  if (end <= row) throw nothingThere();
  return { ...column, row, rowCount: end - row };
}

async function sampleOf(workbook: Workbook, area: Area): Promise<{ cells: Cell[]; links: number }> {
  const reader = new SourceReader(new Task(workbook), { ...area, rowCount: Math.min(area.rowCount, SAMPLE_SIZE) });
  const cells: Cell[] = [];
  for await (const chunk of reader.chunks()) cells.push(...chunk.cells);
  return { cells, links: reader.links };
}

/** The table that a selection stands for, or else the cells in use of its column. */
async function extentOf(workbook: Workbook, selection: Area, { tables }: SheetState): Promise<Table | Area> {
  const column = wholeColumns(selection.sheetId, selection.column);
  const inColumn = tables.filter(({ area }) => overlap(area, column));
  const [table, another] = inColumn.filter(({ area }) => overlap(area, selection));
  if (table && table.area.row <= selection.row && rowEnd(selection) <= rowEnd(table.area)) return table;

  const above = inColumn.map(({ area }) => rowEnd(area)).filter((end) => end <= selection.row);
  const below = inColumn.map(({ area }) => area.row).filter((row) => row >= rowEnd(selection));
  const [used] = await workbook.usedAreas([between(column, Math.max(0, ...above), Math.min(SHEET_ROWS, ...below))]);
  if (!used) throw nothingThere();
  if (!table) return used;
  // A title or a note may share a table's column, but not a second list.
  if (!another && used.rowCount - table.area.rowCount <= HEADER_ROWS) return table;
  throw new JobError("source", "This column holds more than one list; select a cell in the one to split.");
}

type Rows = Pick<SheetSource, "area" | "headerRow" | "headerChoices" | "table">;

function tableRows(selection: Area, table: Table): Rows {
  const { area, hasHeader, hasTotals } = table;
  const body = between(selection, area.row + Number(hasHeader), rowEnd(area) - Number(hasTotals));
  return { area: body, headerRow: hasHeader ? area.row : null, headerChoices: [], table };
}

async function rangeRows(
  workbook: Workbook,
  selection: Area,
  used: Area,
  sheet: Area,
  chosen: HeaderRow,
): Promise<Rows> {
  const wanted = selection.rowCount === 1 ? used : selection;
  const cells = between(used, Math.max(wanted.row, used.row), Math.min(rowEnd(wanted), rowEnd(used)));
  // The header may be the row just above what is selected.
  const top = Math.max(cells.row - 1, 0);
  const window = between(cells, top, Math.min(rowEnd(cells), top + HEADER_ROWS));
  const left = Math.max(sheet.column, cells.column - HEADER_NEIGHBOURS);
  const right = Math.min(columnEnd(sheet), cells.column + HEADER_NEIGHBOURS + 1);
  const rows = await readArea(new Task(workbook), { ...window, column: left, columnCount: right - left });
  const texts = rows.map((row) => row[cells.column - left]!);

  let headerRow = chosen;
  if (headerRow === undefined) {
    const column = (await sampleOf(workbook, window)).cells;
    if (top < cells.row && top !== used.row && !namesAddresses(column[0]!)) column[0] = "";
    const index = findHeader(column, rows);
    headerRow = index === undefined ? null : top + index;
  }
  const headerChoices = texts
    .map((cell, index) => ({ row: top + index, text: textOf(cell) }))
    .filter(({ row }) => (row < top + 10 || row === headerRow) && row + 1 < rowEnd(cells));
  const area = between(cells, headerRow === null ? cells.row : headerRow + 1, rowEnd(cells));
  return { area, headerRow, headerChoices, table: undefined };
}

/** The source's cells with the header above them. */
export function withHeader({ area, headerRow }: Pick<SheetSource, "area" | "headerRow">): Area {
  return between(area, headerRow ?? area.row, rowEnd(area));
}

export async function sourceAt(
  workbook: Workbook,
  selection: Area,
  state: SheetState,
  headerRow: HeaderRow,
): Promise<SheetSource> {
  if (!state.used) throw nothingThere();
  const extent = await extentOf(workbook, selection, state);
  const rows =
    "id" in extent ? tableRows(selection, extent) : await rangeRows(workbook, selection, extent, state.used, headerRow);
  const { area, table } = rows;
  const { cells: sample, links: sampleLinks } = await sampleOf(workbook, area);
  const columns = await findDataColumns(workbook, withHeader(rows), {
    hasHeader: rows.headerRow !== null,
    bounds: table?.area ?? state.used,
    // Without a header, a column that is empty beside the selected rows may yet be in use above or below them.
    extent: "id" in extent ? undefined : rows.headerRow === null ? extent : withHeader(rows),
  });
  const header = columns.find(({ index }) => index === area.column)?.header || undefined;
  const label = [header, addressOf(area), counted(area.rowCount, "row")].filter(Boolean).join(", ");
  return { kind: "sheet", ...rows, selection, label, header, rowCount: area.rowCount, sample, sampleLinks, columns };
}

/** Works out from the selection which cells to read. It looks at the first rows only. */
export async function detectSource(workbook: Workbook): Promise<SheetSource> {
  const selection = await workbook.selection();
  if (selection === "none")
    throw new JobError("source", "Select a cell in a column of web addresses, not a chart or a shape.");
  if (selection === "several")
    throw new JobError("source", "Several areas are selected; select just one column of web addresses.");
  if (selection.columnCount > 1)
    throw new JobError("source", "Several columns are selected; select just the one with the web addresses.");
  return sourceAt(workbook, selection, await workbook.sheetState(selection.sheetId), undefined);
}

/** Looks at the same cells again, whatever is selected now. */
export async function redetectSource(
  workbook: Workbook,
  { selection, headerRow: current }: SheetSource,
  headerRow = current,
): Promise<SheetSource> {
  return sourceAt(workbook, selection, await workbook.sheetState(selection.sheetId), headerRow);
}

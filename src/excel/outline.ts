import { SHEET_ROWS, type ListedTable, type Outline } from "../workbook";
import { loadArea, loadAreaIfAny } from "./ranges";

/** Two steps pass one gap. */
const STEPS = 10;

export function loadTables(sheet: Excel.Worksheet): () => ListedTable[] {
  const tables = sheet.tables.load(["items/id", "items/showHeaders", "items/showTotals"]);
  return () =>
    tables.items.map(({ id, showHeaders, showTotals }) => ({ id, hasHeader: showHeaders, hasTotals: showTotals }));
}

/** The cells that Ctrl and an arrow key, pressed again and again, lead to. */
function walk(start: Excel.Range, direction: "Up" | "Down"): Excel.Range[] {
  let cell = start;
  return Array.from({ length: STEPS }, () => (cell = cell.getRangeEdge(direction)).load("rowIndex"));
}

export function loadOutline(range: Excel.Range): () => Outline {
  const sheet = range.worksheet;
  const cell = range.getCell(0, 0);
  const column = cell.getEntireColumn();
  const area = loadArea(range);
  const used = loadAreaIfAny(sheet.getUsedRangeOrNullObject(true));
  const usedInColumn = loadAreaIfAny(column.getUsedRangeOrNullObject(true));
  const tables = loadTables(sheet);
  // Where the column has many blank cells, the sheet's outer columns often show the gaps between blocks better.
  const across = sheet.getUsedRange(true).getEntireColumn().getIntersection(cell.getEntireRow());
  const starts = [cell, across.getCell(0, 0), across.getLastCell()];
  const stops = [
    ...starts.flatMap((start) => [...walk(start, "Up"), ...walk(start, "Down")]),
    ...walk(column.getCell(SHEET_ROWS - 1, 0), "Up"),
  ];
  return () => ({
    area: area(),
    used: used(),
    usedInColumn: usedInColumn(),
    tables: tables(),
    edges: [...new Set(stops.map(({ rowIndex }) => rowIndex))],
  });
}

export { SHEET_COLUMNS, SHEET_ROWS } from "../core/sheet";

/** What a cell holds. An empty cell is `""`. */
export type Cell = string | number | boolean | { error: string };

/** A rectangle of cells. Rows and columns count from 0. */
export interface Area {
  sheetId: string;
  row: number;
  column: number;
  rowCount: number;
  columnCount: number;
}

/** The name of a one-column area that stays on its cells when rows or columns are inserted or deleted around it. */
export type Anchor = string;

/** Some rows of an anchored column, counted from its top. Using a strip that reaches past the anchor's end fails. */
export interface Strip {
  anchor: Anchor;
  offset: number;
  rowCount: number;
}

export type Place = Area | Strip;

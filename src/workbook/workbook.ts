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

export interface Overview {
  readOnly: boolean;
  /** Sheets cannot be added or removed. */
  structureProtected: boolean;
  sheets: { id: string; name: string }[];
}

export interface Table {
  id: string;
  /** With the header and total rows. */
  area: Area;
  hasHeader: boolean;
  hasTotals: boolean;
}

export interface SheetState {
  name: string;
  protected: boolean;
  /** A filter of the sheet, or of any table on it, is hiding rows. */
  filtered: boolean;
  /** The smallest area around all values; undefined on an empty sheet. */
  used: Area | undefined;
  tables: Table[];
  /** It has a chart, a picture or a shape. */
  hasDrawings?: true;
}

/** What an area holds or touches, besides values. */
export interface Features {
  /** Some cell has a value or formatting. */
  touched: boolean;
  merged: Area[];
  hasSpill: boolean;
  hasPivotTable: boolean;
  hasHiddenRows: boolean;
}

export interface ReadOptions {
  /** Give error cells as `{ error }`. Otherwise they may come as their text, which is less to send. */
  errors?: boolean;
  /** Give the formula, as text, of each cell that has one. */
  formulas?: boolean;
  formats?: boolean;
}

/** The cells of a place, row after row. */
export interface Block {
  cells: Cell[];
  /** Their number formats, if asked for. An unformatted cell has `General`. */
  formats?: string[];
}

export interface Link {
  /** The target of the cell's hyperlink, with its `#fragment`. */
  address?: string;
  formula?: string;
}

/** What is entered in a cell, as if typed: the number format decides whether text is reinterpreted. `""` empties it. */
export type Entry = string | number | boolean;

export interface Write {
  /** One column. */
  place: Place;
  entries: Entry[];
  /** Set before the entries, for all cells or for each. In the Text format, `@`, a string should stay as it is. */
  format: string | string[];
  /** The entries are formulas, in English A1 notation. */
  formulas?: boolean;
}

export interface Look {
  /** In points. */
  width: number;
  /** Of the anchor's first cell. */
  bold: boolean;
}

export interface Removal {
  /** First, this table is made to end just left of this anchor. */
  shrink?: { tableId: string; before: Anchor };
  /** These cells are emptied and given the General format. */
  clear: Strip[];
  /** The whole sheet columns are deleted. */
  delete: Anchor[];
}

/** What only the self-check needs. */
export interface Fixtures {
  /** Makes a table of an area whose first row is its header. */
  addTable(area: Area): Promise<void>;
  /** Shows only the rows with this text in the first column, by the table's filter if there is one. Undefined shows all. */
  filter(area: Area, text: string | undefined): Promise<void>;
  addLink(cell: Area, address: string, caption: string): Promise<void>;
}

/**
 * All that the pane needs of a spreadsheet. A call is normally one round trip and is not a transaction: one that fails
 * may have been applied in part. Calls fail with a `JobError`; see `error.ts` for the codes that callers act on.
 */
export interface Workbook {
  /** `several` for more than one area, `none` for a chart or anything else that is not cells. */
  selection(): Promise<Area | "several" | "none">;
  /** Returns the way to stop listening. Switching sheets counts as a change. */
  onSelectionChanged(listener: () => void): () => void;
  /** Activates the place's sheet, selects the place and scrolls to it. */
  select(place: Place): Promise<void>;

  overview(): Promise<Overview>;
  sheetState(sheetId: string): Promise<SheetState>;
  /** For each place, the smallest area around its values, if it has any. */
  usedAreas(places: Place[]): Promise<(Area | undefined)[]>;
  features(areas: Area[]): Promise<Features[]>;

  /** Includes hidden rows. Fails with `too-large` if the answer is more than the host will send. */
  read(places: Place[], options?: ReadOptions): Promise<Block[]>;
  /** For each one-column place, an entry for each cell; undefined if it has neither hyperlink nor formula. */
  readLinks(places: Place[]): Promise<(Link | undefined)[][]>;
  /**
   * Returns, for each write, what its cells held before, down to the last that was not empty: as formulas if it wrote
   * formulas, else as values.
   */
  write(writes: Write[]): Promise<Cell[][]>;
  /** Enters each text in turn in one cell of this format, returns what the cell held each time, and empties it. */
  tryEntries(cell: Place, format: string, texts: string[]): Promise<Cell[]>;
  /** In one request, sets each target's format, then pastes values or formulas, blanks too, without reinterpreting text. */
  copy(copies: { from: Strip; to: Strip; format: string; formulas: boolean }[]): Promise<void>;

  anchor(columns: { anchor: Anchor; area: Area }[]): Promise<void>;
  /** Where anchors are now; undefined for one that does not exist or whose cells were deleted. */
  locate(anchors: Anchor[]): Promise<(Area | undefined)[]>;
  /** Skips anchors that do not exist. Where anchors are saved, abandoned ones go too. */
  release(anchors: Anchor[]): Promise<void>;

  /** Anchors the columns right of `after`, over the same rows. With `insert`, whole sheet columns are first inserted there. */
  addColumns(after: Anchor, anchors: Anchor[], insert: boolean): Promise<void>;
  /** Widens a table, if need be, as far as this anchor. */
  extendTable(tableId: string, through: Anchor): Promise<void>;
  removeColumns(removal: Removal): Promise<void>;
  looks(anchors: Anchor[]): Promise<Look[]>;
  setLooks(looks: { anchor: Anchor; look: Look }[]): Promise<void>;

  /** Adds a sheet without activating it, and returns its id. */
  addSheet(name: string): Promise<string>;
  deleteSheet(sheetId: string): Promise<void>;

  /** Settings are saved with the workbook. Undefined stands for no setting. */
  readSetting(key: string): Promise<string | undefined>;
  writeSetting(key: string, value: string | undefined): Promise<void>;

  /** Without these, the self-check skips tables, filters and links. */
  fixtures?: Fixtures;
}

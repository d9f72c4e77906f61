import type { Anchor, Area, Cell, Place, Strip } from "./cells";

/** What an area holds or touches, besides values. */
export interface Features {
  /** Some cell has a value or formatting. */
  touched: boolean;
  merged: Area[];
  hasSpill: boolean;
  hasPivotTable: boolean;
  hasHiddenRows: boolean;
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

/** The calls that writing needs. */
export interface Writes {
  /** Activates the place's sheet, selects the place and scrolls to it. */
  select(place: Place): Promise<void>;
  features(areas: Area[]): Promise<Features[]>;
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
  writeSetting(key: string, value: string | undefined): Promise<void>;
}

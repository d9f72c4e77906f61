import type { Anchor, Area, Cell, Place, Strip } from "./cells";

/** What an area holds or touches, besides values. */
export interface Features {
  /** Some cell has a value or formatting. */
  touched: boolean;
  hasSpill: boolean;
  hasPivotTable: boolean;
  hasHiddenRows: boolean;
  hasHiddenColumns: boolean;
}

/** What is entered in a cell, as if typed: the number format decides whether text is reinterpreted. `""` empties it. */
export type Entry = string | number | boolean;

export interface NumberFormats {
  /** One column. */
  place: Place;
  /** For all cells, or for each. */
  format: string | string[];
}

/** The format is set before the entries. In the Text format, `@`, a string should stay as it is. */
export interface Write extends NumberFormats {
  entries: Entry[];
  /** The entries may be formulas, in English A1 notation. */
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

/** The calls that writing needs. Excel counts some that only read as writes too, so none is for merely looking. */
export interface Writes {
  /** Activates the place's sheet, selects the place and scrolls to it. */
  select(place: Place): Promise<void>;

  features(places: Place[]): Promise<Features[]>;
  /** For each area, at least the merges that start in it. One whose size is not told comes as its first cell. */
  merges(areas: Area[]): Promise<Area[][]>;
  /** The addresses of formulas that refer to an area, with their sheets' names. It needs a request of its own. */
  dependents(area: Area): Promise<string[]>;

  /**
   * Returns, for each write, what its cells held before, down to the last that was not empty: as formulas if it wrote
   * formulas, else as values.
   */
  write(writes: Write[]): Promise<Cell[][]>;
  /** Leaves the cells' contents as they are. */
  setFormats(formats: NumberFormats[]): Promise<void>;
  /** Enters each text in turn in one cell of this format, returns what the cell held each time, and empties it. */
  tryEntries(cell: Place, format: string, texts: string[]): Promise<Cell[]>;
  /** Sets each target's format, then pastes values or formulas, blanks too, without reinterpreting text. */
  copy(copies: { from: Strip; to: Strip; format: string; formulas: boolean }[]): Promise<void>;

  /** Anchors are saved with the workbook. */
  anchor(columns: { anchor: Anchor; place: Place }[]): Promise<void>;
  /** Where anchors are now; undefined for one that does not exist or whose cells were deleted. Only a read. */
  locate(anchors: Anchor[]): Promise<(Area | undefined)[]>;
  /** All anchors that exist, among other names. */
  anchorNames(): Promise<string[]>;
  /** Each must exist, though its cells may be gone. */
  release(anchors: Anchor[]): Promise<void>;

  /** Inserts whole sheet columns right of `after`, and anchors them over the same rows. They are not hidden. */
  insertColumns(after: Anchor, anchors: Anchor[]): Promise<void>;
  /** Fonts and fills as well as number formats. */
  clearFormatting(places: Place[]): Promise<void>;
  /** Widens a table, if need be, as far as this anchor. */
  extendTable(tableId: string, through: Anchor): Promise<void>;
  removeColumns(removal: Removal): Promise<void>;
  looks(anchors: Anchor[]): Promise<Look[]>;
  setLooks(looks: { anchor: Anchor; look: Partial<Look> }[]): Promise<void>;

  /** Adds a sheet without activating it, anchors the top rows of its first columns, and returns its id. */
  addSheet(name: string, columns?: { anchors: Anchor[]; rowCount: number }): Promise<string>;
  deleteSheet(sheetId: string): Promise<void>;

  /** Undefined removes the setting. */
  writeSetting(key: string, value: string | undefined): Promise<void>;
}

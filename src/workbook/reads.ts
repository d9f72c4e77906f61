import type { Area, Cell, Place } from "./cells";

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

/** What can be learned of a table without knowing of it beforehand. */
export type ListedTable = Omit<Table, "area">;

/** What tells, in one round trip and at any size, where to look for the data around some cells. */
export interface Outline {
  area: Area;
  /** The smallest areas around the values of the sheet, and of the area's first column. */
  used: Area | undefined;
  usedInColumn: Area | undefined;
  tables: ListedTable[];
  /**
   * Some rows where a run of filled cells starts or ends, as Ctrl+Up and Ctrl+Down find them. They are only hints: the
   * far ones are missing, and hidden rows are passed over.
   */
  edges: number[];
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

/** The calls that change nothing. */
export interface Reads {
  /** `several` for more than one area, `none` for a chart or anything else that is not cells. */
  selection(): Promise<Area | "several" | "none">;
  /** Of an area, or else of the selection, which may be no area as above. */
  outline(area?: Area): Promise<Outline | "several" | "none">;
  /** Returns the way to stop listening. Switching sheets counts as a change. */
  onSelectionChanged(listener: () => void): () => void;
  overview(): Promise<Overview>;
  /** Takes a second round trip if the sheet has a table that is not among the `known`. */
  sheetState(sheetId: string, known?: ListedTable[]): Promise<SheetState>;
  /** For each place, the smallest area around its values, if it has any. */
  usedAreas(places: Place[]): Promise<(Area | undefined)[]>;
  /** Includes hidden rows. Fails with `too-large` if the answer is more than the host will send. */
  read(places: Place[], options?: ReadOptions): Promise<Block[]>;
  /**
   * For each one-column place, an entry for each cell; undefined if it has neither hyperlink nor formula. Excel takes
   * this for a write, which may clear the user's undo history, so it must wait for a button.
   */
  readLinks(places: Place[]): Promise<(Link | undefined)[][]>;
  /** The same for one-cell places. It is a true read, but too slow for more than a few hundred. */
  peekLinks(cells: Place[]): Promise<(Link | undefined)[]>;
  /** By a filter or by hand. */
  hasHiddenRows(place: Place): Promise<boolean>;
  /** Settings are saved with the workbook. Undefined stands for no setting. */
  readSetting(key: string): Promise<string | undefined>;
}

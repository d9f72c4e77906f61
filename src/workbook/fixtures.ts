import type { Area } from "./cells";

/** What the self-check tries only in Excel. */
export interface ExcelFixtures {
  /** Its version, platform and newest API, in a line. */
  describe(): string;
  /** What Excel said of the pane when the add-in started. */
  firstVisibility(): Promise<string>;
  /** Makes a table of an area whose first row is its header. */
  addTable(area: Area): Promise<void>;
  /** Shows only the rows with this text in the first column, by the filter of the table there or else of the sheet. */
  filter(area: Area, text: string, tableId?: string): Promise<void>;
  addLink(cell: Area, address: string, caption: string): Promise<void>;
  merge(area: Area): Promise<void>;
  /** With whatever formatting Excel gives it. */
  insertColumn(before: Area): Promise<void>;
  isUnderlined(cell: Area): Promise<boolean>;
  /** Binds a cell, and deletes its column. */
  loseBinding(cell: Area): Promise<void>;
  listBindings(): Promise<void>;
  deleteBinding(): Promise<void>;
  /** By the older API. Returns whether that worked. */
  releaseBinding(): Promise<boolean>;
}

/** What only the self-check needs. */
export interface Fixtures {
  /**
   * Returns the way back to the active sheet, which keeps its own selection. Until then, work on other sheets stays out
   * of the user's undo history, where the spreadsheet allows that.
   */
  stepAside(): Promise<() => Promise<void>>;
  excel?: ExcelFixtures;
}

/** The spreadsheet's own code for a failure, such as `InvalidBinding`. Unlike its message, it quotes no cell. */
export function hostCodeOf(error: unknown): string {
  const { cause, code } = error as { cause?: { code?: string }; code?: string };
  return cause?.code ?? code ?? "an unknown error";
}

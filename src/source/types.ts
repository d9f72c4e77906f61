import type { Area, Cell, Overview, SheetState, Table } from "../workbook";
import type { Question } from "./inquiry";

interface SourceBase {
  /** Such as "Website, B4:B2051, 2,048 rows". */
  label: string;
  header: string | undefined;
  rowCount: number;
  /** The first rows, with a link's address in place of its caption. */
  sample: Cell[];
  /** How many cells of the sample are read by their link's address. */
  sampleLinks: number;
}

/** A column of the data that the source is part of. */
export interface DataColumn {
  index: number;
  /** "" if it has none, or if the source has none. */
  header: string;
  /** Its header in the list, or else "Column C". */
  label: string;
  /** Its first few cells. */
  sample: Cell[];
}

/** What the user has said in place of a guess. Rows count from 0. */
export interface Corrections {
  /** Null for no header. */
  headerRow?: number | null;
  firstRow?: number;
  lastRow?: number;
  /** Whether a cell with a hyperlink is read by its address. */
  readsLinks?: boolean;
}

/** In which cells a hyperlink is looked for: in all, in those whose text is no full URL, or in none. */
export type LinkSearch = "all" | "captions" | "none";

export interface SheetSource extends SourceBase {
  kind: "sheet";
  /** What was selected. */
  selection: Area;
  /** The cells to read, without the header. */
  area: Area;
  /** The whole list in this column, with its header. `area` may be a part of it. */
  list: Area;
  /** The header's row, counted from 0. The data starts in the next. */
  headerRow: number | null;
  /** The rows that could be made the header. Empty in a table, whose header is fixed. */
  headerChoices: { row: number; text: string }[];
  table: Table | undefined;
  /** Left to right, the source and any spacers among them. */
  columns: DataColumn[];
  /** The other columns in use beside its first rows. Earlier results may have ended up there. */
  outerColumns: DataColumn[];
  /** How many more rows the data has below `area`, with nothing in this column. */
  blankRowsBelow: number;
  /** Rows of `area` that hold totals, as under the header of an analytics export. */
  totalRows: number[];
  /** The row in which another list starts further down. */
  nextList: number | undefined;
  linkSearch: LinkSearch;
  /** Some of the first rows have hyperlinks, whether or not they are read. */
  hasLinks: boolean;
  corrections: Corrections;
  /** The first row of the block that was guessed, titles included. Corrections hold for that block only. */
  blockRow: number;
  state: SheetState;
  overview: Overview;
  /** What was asked of the workbook to find all this. */
  questions: Question[];
}

export interface ListSource extends SourceBase {
  kind: "list";
  lines: string[];
  /** The first lines, if they look like a heading, whether or not they are left out. */
  heading: string[];
  /** Tells the lists of one session apart. An edited list keeps its number. */
  serial?: number;
}

export type Source = SheetSource | ListSource;

import type { Area, Cell, Table } from "../workbook";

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
  /** "" if it has none. */
  header: string;
  /** The header, or else "Column C". */
  label: string;
  /** An earlier split wrote it. */
  ours: boolean;
  /** Its first few cells. */
  sample: Cell[];
}

export interface SheetSource extends SourceBase {
  kind: "sheet";
  /** What was selected. */
  selection: Area;
  /** The cells to read, without the header. */
  area: Area;
  /** The header's row, counted from 0. The data starts in the next. */
  headerRow: number | null;
  /** The rows that could be made the header. Empty in a table, whose header is fixed. */
  headerChoices: { row: number; text: string }[];
  table: Table | undefined;
  /** Left to right, the source among them. */
  columns: DataColumn[];
}

export interface ListSource extends SourceBase {
  kind: "list";
  lines: string[];
}

export type Source = SheetSource | ListSource;

import type { Destination, ValueType } from "./choices";
import type { Area, Cell, Table } from "./workbook";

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

export interface Progress {
  /** `waiting`: until the user finishes editing a cell. `finishing` and `removing` cannot be cancelled. */
  phase: "reading" | "writing" | "checking" | "finishing" | "removing" | "waiting";
  /** From 0 to 1, of the whole job; of the removal while `removing`. */
  fraction: number;
}

export interface JobOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface FoundParameter {
  name: string;
  rows: number;
  /** From 0 to 1, of all rows. */
  share: number;
  example: string;
  /** A type that every value survives; else `text`. */
  suggestedType: ValueType;
}

export interface Scan {
  rowsRead: number;
  done: boolean;
  /** Most frequent first. */
  parameters: FoundParameter[];
  /** There were more distinct names than are kept; the rest can still be typed. */
  moreParameters: boolean;
  /** The most pieces in any path. */
  depth: number;
  links: number;
  errors: number;
}

export interface Preview {
  /** Of the result columns, not of those copied to a new sheet. They label the preview even when `writesHeaders` is false. */
  headers: string[];
  writesHeaders: boolean;
  /** The first rows: the source's text, and what each new cell will show. */
  rows: { source: string; cells: string[] }[];
  destination: Destination;
  defaultPrefix: string;
  /** Headers of the columns that will be replaced where they stand. */
  replaces: string[];
  /** Headers of the user's own columns that a new one is named like. See `SplitChoices.replaceOwn`. */
  ownColumns: string[];
  /** Why formulas cannot be written, if they cannot. */
  formulasOff: string | undefined;
}

export interface BadRow {
  /** Counted from the first row of data. */
  offset: number;
  finding: string;
}

export interface Counts {
  rows: number;
  read: number;
  blank: number;
  notUrls: number;
  /** Rows read by their link's address. */
  links: number;
  /** Values that their column's type would have changed. */
  keptAsText: number;
  /** Values over the length of a cell, written as #VALUE!. */
  tooLong: number;
  /** Most frequent first. */
  findings: { finding: string; count: number }[];
  /** The first 1,000 rows that are not URLs. */
  badRows: BadRow[];
}

export interface SplitResult {
  /** Such as "2,048 rows: 2,011 read, 25 blank, 12 not URLs". */
  headline: string;
  /** Such as "Added columns D to I." */
  outcome: string;
  counts: Counts;
  /** Brings the results into view, which moves the selection. */
  reveal(): Promise<void>;
  /** Selects the row's source cell, and returns its address. */
  selectRow(row: BadRow): Promise<string>;
  /** Absent after a replacement. Fails with `left-behind` if some of it has been edited since. */
  undo: ((options?: Pick<JobOptions, "onProgress">) => Promise<void>) | undefined;
  /** Call when the result is no longer shown: lets go of the bindings that the other three need. Never fails. */
  dismiss(): Promise<void>;
}

export interface SummaryChoices {
  /** A name that `findPart` knows: `domain`, `host`, `/1`, `?utm_source`, `referrer_type`, `check`. */
  part: string;
  /** The `index` of the source's data column to add up; null counts rows. */
  weightColumn: number | null;
  hosted: boolean;
}

export interface Summary {
  headers: [value: string, total: string];
  /** Every distinct value, largest first. */
  rows: [value: string | number | boolean, total: number][];
  total: number;
  /** Cells of the weight column that hold something other than a number, and count as 0. */
  skippedWeights: number;
}

export interface SelectedCell {
  /** Such as "A2". */
  address: string;
  value: Cell;
}

export interface CheckResult {
  name: string;
  status: "pass" | "fail" | "skipped";
  /** What was found instead, or why it was skipped. */
  detail: string;
}

export interface SelfCheck {
  results: CheckResult[];
  /** Plain text to copy. */
  report: string;
}

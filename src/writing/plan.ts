import type { Strictness } from "../core";
import type { DataColumn, SheetSource, Source } from "../source";
import { columnLetters, rowEnd, type Area } from "../workbook";
import { EarlierColumns, rowsToWrite } from "./earlier";
import { Namer } from "./naming";
import type { Kind, Output } from "./output";
import { hadHeader, type ColumnRecord, type RecordedColumn } from "./record";

/** Up to here, what a replacement overwrites is kept for its Undo. */
export const MOST_CELLS_TO_RESTORE = 200_000;

export type Destination = "after" | "beside" | "sheet";

/** What the user has chosen about where results go and what they may replace. */
export interface Placing {
  /** A pasted list always goes to a new sheet. */
  destination: Destination;
  /** Null stands for the source's header and `_`. */
  prefix: string | null;
  /** Those of the plan's `ownColumns` that the user agreed to replace. */
  replaceOwn: string[];
  /** The user's answer about columns of ours that hold cells of theirs, by sheet column. See `EditedColumnsError`. */
  edited?: { columns: number[]; replace: boolean };
}

/** Columns that a job wants written, row for row. */
export interface ColumnsRequest extends Placing {
  outputs: Output[];
  strict?: Strictness;
  /** For a new sheet. */
  sheetName: string;
}

/** An existing column whose cells are to be replaced where they stand. */
export interface Target {
  index: number;
  /** What it holds now, if that is known. */
  kind: Kind | undefined;
  entry?: RecordedColumn;
  /** Its header is where ours would go, and stays. */
  keepsHeader: boolean;
  /** The user has agreed to lose whatever is in it. */
  isGivenUp: boolean;
}

export interface PlannedColumn {
  output: Output;
  header: string;
  target?: Target;
}

interface PlanBase {
  request: ColumnsRequest;
  record: ColumnRecord;
  columns: PlannedColumn[];
  /** Headers of the user's own columns that a new one is named like. */
  ownColumns: string[];
  hasHeader: boolean;
  defaultPrefix: string;
}

export interface SheetPlan extends PlanBase {
  destination: "sheet";
  source: Source;
  /** Of the source's copy, which comes first. */
  sourceHeader: string;
}

export interface InPlacePlan extends PlanBase {
  destination: "after" | "beside";
  source: SheetSource;
  /** The source cells to read. There may be more than the source has: see `rowsToWrite`. */
  rows: Area;
  /** The sheet column that new columns follow. */
  after: number;
}

export type ColumnPlan = SheetPlan | InPlacePlan;

export function prefixFor({ header }: Source): string {
  return header ? `${header.slice(0, 100)}_` : "";
}

function planSheet(source: Source, record: ColumnRecord, request: ColumnsRequest): SheetPlan {
  const namer = new Namer();
  const sourceHeader = namer.name(source.header ?? "URL").header;
  const defaultPrefix = prefixFor(source);
  const columns = request.outputs.map((output) => ({
    output,
    header: namer.name((request.prefix ?? defaultPrefix) + output.name).header,
  }));
  return {
    destination: "sheet",
    source,
    record,
    request,
    sourceHeader,
    columns,
    ownColumns: [],
    hasHeader: true,
    defaultPrefix,
  };
}

/** Format 1 did not record kinds, but a column that starts with a number is not text. */
function kindSeenIn({ sample }: DataColumn): Kind | undefined {
  return sample.some((cell) => typeof cell === "number" || typeof cell === "boolean") ? "general" : undefined;
}

function planInPlace(source: SheetSource, record: ColumnRecord, request: ColumnsRequest): InPlacePlan {
  const { outputs, prefix, replaceOwn, edited } = request;
  const earlier = new EarlierColumns(source, record);
  const answerFor = (index: number): boolean | undefined =>
    edited?.columns.includes(index) ? edited.replace : undefined;
  const matches = outputs.map((output) => {
    const found = earlier.find(output.key, prefix);
    return { output, found: found && answerFor(found.area.column) !== false ? found : undefined };
  });
  const { rows, hasHeader } = rowsToWrite(
    source,
    matches.flatMap(({ found }) => found ?? []),
  );

  // New columns are named like those that they join.
  const named = matches.find(({ output, found }) => found?.header.endsWith(output.name));
  const defaultPrefix = named?.found?.header.slice(0, -named.output.name.length) ?? prefixFor(source);
  const namer = new Namer(source.headerRow === null ? [] : source.columns);
  const ownColumns: string[] = [];
  const isFromFormat1 = ({ header }: DataColumn): boolean => hadHeader(record, rows.sheetId, header);
  function claims(column: DataColumn): boolean {
    if (column.index === rows.column || earlier.beside.has(column.index)) return false;
    if (isFromFormat1(column)) return answerFor(column.index) !== false;
    ownColumns.push(column.header);
    return replaceOwn.includes(column.header);
  }

  const columns = matches.map(({ output, found }): PlannedColumn => {
    const wanted = (prefix ?? defaultPrefix) + output.name;
    if (found) {
      const { entry, area } = found;
      const keepsHeader = !hasHeader || (entry.hasHeader && area.row === rows.row - 1);
      const target = {
        index: area.column,
        kind: entry.kind,
        entry,
        keepsHeader,
        isGivenUp: answerFor(area.column) === true,
      };
      return { output, header: (keepsHeader && found.header) || namer.name(wanted, () => true).header, target };
    }
    const { header, column } = namer.name(wanted, claims);
    if (!column) return { output, header };
    const isGivenUp = !isFromFormat1(column) || answerFor(column.index) === true;
    return { output, header, target: { index: column.index, kind: kindSeenIn(column), keepsHeader: true, isGivenUp } };
  });

  const lastOfData = source.columns[source.columns.length - 1]?.index ?? rows.column;
  const last = source.table ? lastOfData : Math.max(lastOfData, ...earlier.beside.keys());
  const destination = request.destination === "beside" ? "beside" : "after";
  const after = destination === "beside" ? rows.column : last;
  // Format 1 did not record rows, and its results may run on below a list that has become shorter.
  if (columns.some(({ header, target }) => target && !target.entry && hadHeader(record, rows.sheetId, header))) {
    rows.rowCount = Math.max(rows.rowCount, rowEnd(source.area) + source.blankRowsBelow - rows.row);
  }
  return { destination, source, request, record, rows, after, columns, ownColumns, hasHeader, defaultPrefix };
}

/** Works out, without asking the workbook anything, which columns a request adds and which it brings up to date. */
export function planColumns(source: Source, record: ColumnRecord, request: ColumnsRequest): ColumnPlan {
  return source.kind === "list" || request.destination === "sheet"
    ? planSheet(source, record, request)
    : planInPlace(source, record, request);
}

/** What the column that an earlier job wrote for an output holds, if there is one. */
export function earlierKinds(source: Source, record: ColumnRecord): (key: string) => Kind | undefined {
  const earlier = source.kind === "sheet" ? new EarlierColumns(source, record) : undefined;
  return (key) => earlier?.find(key, null)?.entry.kind;
}

/** The rows of a plan with its header, in one sheet column. */
export function columnOf({ rows, hasHeader }: InPlacePlan, column: number): Area {
  return { ...rows, column, row: rows.row - Number(hasHeader), rowCount: rows.rowCount + Number(hasHeader) };
}

export function canBeUndone(plan: ColumnPlan): boolean {
  const replaced = plan.columns.filter(({ target }) => target).length;
  return plan.destination === "sheet" || replaced * plan.rows.rowCount <= MOST_CELLS_TO_RESTORE;
}

/** How to speak of a column that is to be replaced: by its header, or else its letter. */
export function labelOf({ source }: ColumnPlan, { header, target }: PlannedColumn): string {
  const hasOwnHeader = source.kind === "sheet" && source.headerRow !== null;
  return hasOwnHeader || !target ? header : `column ${columnLetters(target.index)}`;
}

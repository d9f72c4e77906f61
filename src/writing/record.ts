import { hashOf, type Anchor, type Area, type Task, type Workbook } from "../workbook";
import type { Fingerprint } from "./fingerprint";
import type { Kind } from "./output";

// The workbook's settings record where each of our columns came from. They hold hashes, never a cell's text.

const KEY = "UrlTools.columns";
const VERSION = 2;
const MOST_COLUMNS = 3000;

export interface RecordedColumn {
  /** Over the rows that were written, with the header. */
  column: Anchor;
  source: Anchor;
  /** The hash of its output's key. */
  key: number;
  /** The hash of the prefix that its header was given. */
  prefix: number;
  kind: Kind;
  hasHeader: boolean;
  /** Of what was written. Absent if what it holds is not known to be ours. */
  fingerprint?: Fingerprint;
}

interface Stored {
  /** Oldest first. */
  columns: RecordedColumn[];
  /** By sheet id, the hashes of the headers that format 1 knew its columns by. */
  headers: Record<string, number[]>;
}

export interface ColumnRecord extends Stored {
  /** The setting as it was read. */
  text: string | undefined;
  /** Where the anchors are; undefined for those whose cells are gone. */
  areas: Map<Anchor, Area | undefined>;
}

export const EMPTY_RECORD: ColumnRecord = { columns: [], headers: {}, text: undefined, areas: new Map() };

/** Headers that differ only in case or outer spaces count as the same. */
export function headerKey(header: string): string {
  return header.trim().toLowerCase();
}

function parse(text: string | undefined): Stored {
  try {
    const stored = JSON.parse(text ?? "") as Stored & { version: number; sheets: Stored["headers"] };
    const { columns, headers } = stored.version === 1 ? { columns: [], headers: stored.sheets } : stored;
    return {
      columns: columns.filter(({ column, source }) => typeof column === "string" && typeof source === "string"),
      headers: Object.fromEntries(Object.entries(headers).filter(([, hashes]) => Array.isArray(hashes))),
    };
  } catch {
    // Without a record every column counts as the user's own, which is the safe side.
    return EMPTY_RECORD;
  }
}

export function anchorsOf({ columns }: Stored): Set<Anchor> {
  return new Set(columns.flatMap(({ column, source }) => [column, source]));
}

export async function readRecordedAnchors(workbook: Workbook): Promise<Set<Anchor>> {
  return anchorsOf(parse(await workbook.readSetting(KEY)));
}

/** Only reads. It takes one wait if the record has no columns but those it had when `last` was read. */
export async function readRecord(task: Task, last = EMPTY_RECORD): Promise<ColumnRecord> {
  const areas: ColumnRecord["areas"] = new Map();
  async function locate(workbook: Workbook, anchors: Anchor[]): Promise<void> {
    const found = await workbook.locate(anchors);
    anchors.forEach((anchor, index) => areas.set(anchor, found[index]));
  }
  const [text] = await task.read((workbook) =>
    Promise.all([workbook.readSetting(KEY), locate(workbook, [...anchorsOf(last)])]),
  );
  const stored = parse(text);
  const unknown = [...anchorsOf(stored)].filter((anchor) => !areas.has(anchor));
  if (unknown.length > 0) await task.read((workbook) => locate(workbook, unknown));
  return { ...stored, text, areas };
}

/** The recorded columns that are still there, as is their source. */
export function liveColumns({ columns, areas }: ColumnRecord): { entry: RecordedColumn; area: Area; source: Area }[] {
  return columns.flatMap((entry) => {
    const [area, source] = [areas.get(entry.column), areas.get(entry.source)];
    return area && source ? [{ entry, area, source }] : [];
  });
}

/** Whether format 1 recorded this header on this sheet. */
export function hadHeader({ headers }: ColumnRecord, sheetId: string, header: string): boolean {
  return headers[sheetId]?.includes(hashOf(headerKey(header))) ?? false;
}

export function writeRecord(workbook: Workbook, { columns, headers }: Stored): Promise<void> {
  const isEmpty = columns.length === 0 && Object.keys(headers).length === 0;
  const text = JSON.stringify({ version: VERSION, columns: columns.slice(-MOST_COLUMNS), headers });
  return workbook.writeSetting(KEY, isEmpty ? undefined : text);
}

export function restoreRecord(workbook: Workbook, { text }: ColumnRecord): Promise<void> {
  return workbook.writeSetting(KEY, text);
}

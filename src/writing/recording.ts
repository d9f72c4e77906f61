import { hashOf, type Anchor, type Place, type Workbook } from "../workbook";
import type { Anchors } from "./anchors";
import type { NewColumn } from "./new-column";
import type { Output } from "./output";
import { anchorsOf, liveColumns, writeRecord, type ColumnRecord, type RecordedColumn } from "./record";

/** A column that a job has written. */
export interface Recordable {
  output: Output;
  written: NewColumn;
  /** Where its cells have ended up. */
  home: Anchor;
  prefix: string;
  /** The entry of the column that it has replaced. */
  replaces?: RecordedColumn;
}

/** A change to the record that has yet to be saved. */
export interface Recording {
  record: ColumnRecord;
  save(workbook: Workbook): Promise<unknown>;
}

/** Adds a job's columns to the record. Each gets an anchor of its own over `rowCount` rows, which outlasts the job's. */
export function recordColumns(
  before: ColumnRecord,
  anchors: Anchors,
  { source, rowCount, columns }: { source: Anchor; rowCount: number; columns: Recordable[] },
): Recording {
  const places: { anchor: Anchor; place: Place }[] = [];
  function lasting(anchor: Anchor): Anchor {
    const copy = anchors.create();
    places.push({ anchor: copy, place: { anchor, offset: 0, rowCount } });
    return copy;
  }
  const lastingSource = lasting(source);
  const added = columns.map(({ output, written, home, prefix, replaces }): RecordedColumn => ({
    column: lasting(home),
    source: lastingSource,
    key: hashOf(output.key),
    prefix: replaces?.prefix ?? hashOf(prefix),
    kind: output.kind,
    hasHeader: written.headerRows > 0,
    fingerprint: written.cells.fingerprint,
  }));
  const replaced = new Set(columns.map(({ replaces }) => replaces?.column));
  const kept = liveColumns(before).flatMap(({ entry }) => (replaced.has(entry.column) ? [] : [entry]));
  const { record, save } = rewriteRecord(before, anchors, [...kept, ...added]);
  return { record, save: (workbook) => Promise.all([workbook.anchor(places), save(workbook)]) };
}

/** Gives the record these entries. The anchors of the others go when the job's own are released. */
export function rewriteRecord(before: ColumnRecord, anchors: Anchors, columns: RecordedColumn[]): Recording {
  const record = { ...before, columns };
  anchors.adopt(anchorsOf(before));
  return { record, save: (workbook) => writeRecord(workbook, record) };
}

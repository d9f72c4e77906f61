import {
  confirmSameShape,
  SourceReader,
  type ReaderOptions,
  type SheetSource,
  type Source,
  type SourceChunk,
} from "../source";
import { addressOf, sourceChanged, type Anchor, type Cell, type Overview, type Task, type Workbook } from "../workbook";
import { stripOf } from "./anchors";
import { Change } from "./change";
import type { ColumnWriter } from "./column-writer";
import { NewColumn } from "./new-column";
import type { Output } from "./output";
import { readRecord, type ColumnRecord } from "./record";
import { recordColumns } from "./recording";
import { demandFitsSheet, demandWritable } from "./refusals";
import { undoSheet } from "./undo-sheet";
import { Writer } from "./writer";
import { reveal, undoing, WRITING_SHARE, type Written } from "./written";

export interface SheetColumn {
  header: { cell: Cell; format?: string };
  holdsFormulas?: boolean;
  /** With this, a later job on the new sheet brings the column up to date. */
  recorded?: { output: Output; prefix: string };
}

export interface SheetFilling {
  writer: Writer;
  /** One for each column. */
  cells: ColumnWriter[];
  /** Of the source, if there is one. */
  chunks: AsyncIterable<SourceChunk> | SourceChunk[];
  epoch: number;
}

/** A sheet that a job wants written. */
export interface SheetRequest {
  /** It is numbered if it is taken. */
  name: string;
  columns: SheetColumn[];
  /** Without the header. */
  rowCount: number;
  /** The column whose cell `fill` starts each row with. */
  keyColumn: number;
  /** What the rows are made from. It is read as they are written, and checked afterwards. */
  from?: { source: Source; options: Omit<ReaderOptions, "place"> };
  /** Adds the cells, and returns how many values their column's type would have changed. */
  fill(filling: SheetFilling): Promise<number | void>;
  /** Fails if anything else that was read has changed since. */
  verify?(): Promise<void>;
  /** The cell to leave selected, if any. */
  select?: { row: number; column: number };
}

/** What is known of the workbook. Without the `record`, the sheet's columns are not added to it. */
export interface Known {
  overview: Overview;
  record?: ColumnRecord;
}

/** The source is read by position, like the columns that are copied along with it. */
async function confirmUnmoved(workbook: Workbook, anchor: Anchor, { area, state }: SheetSource): Promise<void> {
  const [[now]] = await Promise.all([workbook.locate([anchor]), confirmSameShape(workbook, area.sheetId, state)]);
  if (!now || addressOf(now) !== addressOf(area)) throw sourceChanged();
}

async function addFilledSheet(task: Task, change: Change, known: Known, request: SheetRequest): Promise<Written> {
  const { from, rowCount, select } = request;
  const slots = request.columns.map(({ header, holdsFormulas, recorded }) => ({
    recorded,
    written: new NewColumn(change.anchors.create(), header, holdsFormulas),
  }));
  const columns = slots.map(({ written }) => written);
  const recordable = slots.flatMap(({ recorded, written }) =>
    recorded ? { ...recorded, written, home: written.anchor } : [],
  );
  const key = columns[request.keyColumn];
  const source = from?.source.kind === "sheet" ? from.source : undefined;
  const sourceAnchor = source || !key ? change.anchors.create() : key.anchor;

  task.begin("writing", WRITING_SHARE.from, WRITING_SHARE.to);
  const reader = from && new SourceReader(task, from.source, from.options);
  const chunks = reader?.chunks() ?? [];
  const [sheetName] = await Promise.all([
    change.addSheet(task, request.name, known.overview, columns, rowCount + 1),
    source && task.write((workbook) => workbook.anchor([{ anchor: sourceAnchor, place: source.area }])),
  ]);
  const rules = await change.probe(task);
  const writer = new Writer(task, { method: rules });
  const cells = columns.map((column) => writer.begin(column));
  const keptAsText = await writer.write(() => request.fill({ writer, cells, chunks, epoch: rules.epoch }));

  task.begin("checking", WRITING_SHARE.to, 1);
  const [before] = await Promise.all([
    recordable.length > 0 && known.record && readRecord(task, known.record),
    reader?.confirmUnchanged((done) => task.advance(done)),
    source && task.read((workbook) => confirmUnmoved(workbook, sourceAnchor, source)),
    request.verify?.(),
  ]);
  if (before) change.noteRecord(before);
  const recording =
    before && key
      ? recordColumns(before, change.anchors, { source: key.anchor, rowCount: rowCount + 1, columns: recordable })
      : undefined;
  const looks = columns.map(({ anchor, width }) => ({ anchor, look: { width, bold: true } }));
  const selected = select && columns[select.column];
  await Promise.all([
    task.write((workbook) => Promise.all([workbook.setLooks(looks), recording?.save(workbook)])),
    selected && reveal(task, { anchor: selected.anchor, offset: select.row, rowCount: 1 }),
  ]);
  task.stopIfCancelled();
  task.commit("finishing");

  const done = { change, rowCount, key, sourceAnchor, record: recording?.record };
  return {
    outcome: { sheetName, rowCount },
    rows: source ? stripOf(sourceAnchor, source.area) : { anchor: sourceAnchor, offset: 1, rowCount },
    links: reader?.links ?? 0,
    keptAsText: keptAsText ?? 0,
    tooLong: writer.tooLong,
    undo: undoing(task, (task, despiteFormulas) => undoSheet(task, done, despiteFormulas)),
    dismiss: () => change.anchors.release(task),
  };
}

/** Writes a new sheet. It finishes, or leaves the workbook as it was, or says what it had to leave. */
export function writeSheet(task: Task, known: Known, request: SheetRequest): Promise<Written> {
  demandWritable(known.overview, true);
  demandFitsSheet(request.rowCount + 1, request.columns.length);
  return Change.attempt(task, (change) => addFilledSheet(task, change, known, request));
}

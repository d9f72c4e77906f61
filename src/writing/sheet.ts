import {
  confirmSameShape,
  SourceReader,
  type ReaderOptions,
  type SheetSource,
  type Source,
  type SourceChunk,
} from "../source";
import {
  addressOf,
  hashOf,
  JobError,
  sourceChanged,
  Task,
  type Anchor,
  type Cell,
  type Overview,
  type Workbook,
} from "../workbook";
import { stripOf } from "./anchors";
import { Change } from "./change";
import type { ColumnWriter } from "./column-writer";
import { demandNoDependents } from "./dependents";
import { fingerprintsOf } from "./inspect";
import { describeLeftovers } from "./messages";
import { NewColumn } from "./new-column";
import type { Output } from "./output";
import { anchorsOf, liveColumns, readRecord, writeRecord, type ColumnRecord, type RecordedColumn } from "./record";
import { demandFitsSheet, demandWritable } from "./refusals";
import type { Whereabouts } from "./removal";
import { Writer } from "./writer";
import { reveal, WRITING_SHARE, type UndoOptions, type Written } from "./written";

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

/** One new sheet, from its adding to its Undo. */
class SheetRun {
  private readonly columns: NewColumn[];
  private readonly sourceAnchor: Anchor;
  private readonly key: NewColumn | undefined;

  constructor(
    private readonly workbook: Workbook,
    private readonly change: Change,
    private readonly request: SheetRequest,
  ) {
    this.columns = request.columns.map(
      ({ header, holdsFormulas }) => new NewColumn(change.anchors.create(), header, holdsFormulas),
    );
    this.key = this.columns[request.keyColumn];
    this.sourceAnchor = request.from?.source.kind === "sheet" ? change.anchors.create() : (this.key?.anchor ?? "");
  }

  async write(task: Task, overview: Overview, shown: ColumnRecord | undefined): Promise<Written> {
    const { change, request, columns, sourceAnchor } = this;
    const { from, rowCount, select } = request;
    const source = from?.source.kind === "sheet" ? from.source : undefined;
    task.begin("writing", WRITING_SHARE.from, WRITING_SHARE.to);
    // By position, like the columns that are copied along with it: the last check sees whether anything has moved.
    const reader = from && new SourceReader(task, from.source, from.options);
    const chunks = reader?.chunks() ?? [];
    const [sheetName] = await Promise.all([
      change.addSheet(task, request.name, overview, columns, rowCount + 1),
      source && task.write((workbook) => workbook.anchor([{ anchor: sourceAnchor, place: source.area }])),
    ]);
    const rules = await change.probe(task);
    const writer = new Writer(task, { method: rules });
    const cells = columns.map((column) => writer.begin(column));
    const keptAsText = await writer.write(() => request.fill({ writer, cells, chunks, epoch: rules.epoch }));

    task.begin("checking", WRITING_SHARE.to, 1);
    const [before] = await Promise.all([
      shown && request.columns.some(({ recorded }) => recorded) ? readRecord(task, shown) : undefined,
      reader?.confirmUnchanged((done) => task.advance(done)),
      source && task.read((workbook) => this.confirmUnmoved(workbook, source)),
      request.verify?.(),
    ]);
    if (before) change.noteRecord(before);
    const looks = columns.map(({ anchor, width }) => ({ anchor, look: { width, bold: true } }));
    const selected = select && columns[select.column];
    await Promise.all([
      task.write((workbook) => Promise.all([workbook.setLooks(looks), before && this.record(workbook, before)])),
      selected && reveal(task, { anchor: selected.anchor, offset: select.row, rowCount: 1 }),
    ]);
    task.stopIfCancelled();
    task.commit("finishing");
    return {
      outcome: { sheetName, rowCount },
      rows: source ? stripOf(sourceAnchor, source.area) : { anchor: sourceAnchor, offset: 1, rowCount },
      links: reader?.links ?? 0,
      keptAsText: keptAsText ?? 0,
      tooLong: writer.tooLong,
      undo: (options) => this.undo(before, options),
      dismiss: () => change.anchors.release(task),
    };
  }

  private async confirmUnmoved(workbook: Workbook, { area, state }: SheetSource): Promise<void> {
    const [[now]] = await Promise.all([
      workbook.locate([this.sourceAnchor]),
      confirmSameShape(workbook, area.sheetId, state),
    ]);
    if (!now || addressOf(now) !== addressOf(area)) throw sourceChanged();
  }

  private async record(workbook: Workbook, before: ColumnRecord): Promise<void> {
    const { change, request, columns, key } = this;
    const places: Parameters<Workbook["anchor"]>[0] = [];
    const lasting = ({ anchor }: NewColumn): Anchor => {
      const copy = change.anchors.create();
      places.push({ anchor: copy, place: { anchor, offset: 0, rowCount: request.rowCount + 1 } });
      return copy;
    };
    if (!key) return;
    const source = lasting(key);
    const entries = columns.flatMap((column, index): RecordedColumn[] => {
      const { output, prefix } = request.columns[index]?.recorded ?? {};
      if (!output || prefix === undefined) return [];
      const { fingerprint } = column.cells;
      const hashes = { key: hashOf(output.key), prefix: hashOf(prefix) };
      return [{ ...hashes, column: lasting(column), source, kind: output.kind, hasHeader: true, fingerprint }];
    });
    change.anchors.adopt(anchorsOf(before));
    const kept = liveColumns(before).map(({ entry }) => entry);
    await Promise.all([workbook.anchor(places), writeRecord(workbook, before, [...kept, ...entries])]);
  }

  /** A sheet is unedited if its cells are in the order they were written in, or have only been sorted as whole rows. */
  private async edits(task: Task, { located, areas }: Whereabouts): Promise<Map<NewColumn, undefined>> {
    const { rowCount } = this.request;
    const edited = new Map(located.map(({ column }) => [column, undefined]));
    if (located.some(({ area }) => area.rowCount !== rowCount + 1)) return edited;
    const checks = located.map(({ column, area }) => ({
      column,
      body: stripOf(column.anchor, area, 1),
      holdsFormulas: column.holdsFormulas,
    }));
    const whole = areas.get(this.sourceAnchor);
    const source = whole && this.sourceAnchor === this.key?.anchor ? { ...whole, row: whole.row + 1 } : whole;
    const tops = located.map(({ column: { anchor } }) => ({ anchor, offset: 0, rowCount: 1 }));
    const [found, headers] = await Promise.all([
      fingerprintsOf(
        task,
        checks,
        source,
        checks.find(({ column }) => column === this.key),
      ),
      task.read((workbook) => workbook.read(tops)),
    ]);
    const all = (way: "ordered" | "paired"): boolean =>
      checks.every((check) => found.get(check)?.[way] === check.column.cells.fingerprint[way]);
    const hasHeaders = located.every(
      ({ column }, index) => hashOf(headers[index]?.cells[0] ?? "") === hashOf(column.header?.cell ?? ""),
    );
    return hasHeaders && (all("ordered") || all("paired")) ? new Map() : edited;
  }

  private async undo(
    known: ColumnRecord | undefined,
    { despiteFormulas, ...options }: UndoOptions = {},
  ): Promise<void> {
    const { change } = this;
    const task = new Task(this.workbook, options);
    const [whereabouts, record] = await Promise.all([
      change.find(task, [this.sourceAnchor]),
      known && readRecord(task, known),
    ]);
    if (!whereabouts?.located[0]) return;
    task.commit("removing");
    const { sheetId } = whereabouts.located[0].area;
    const areas = whereabouts.located.map(({ area }) => area);
    const [{ leftovers, send }, dependents] = await Promise.all([
      change.planRemoval(task, whereabouts, (found) => this.edits(task, found)),
      whereabouts.state
        .then(({ name }) => (despiteFormulas ? undefined : demandNoDependents(task, areas, name)))
        .catch((error) => error),
    ]);
    if (leftovers.length > 0) throw new JobError("left-behind", describeLeftovers(leftovers));
    if (dependents) throw dependents;
    const kept = record && liveColumns(record).flatMap(({ entry, area }) => (area.sheetId === sheetId ? [] : [entry]));
    if (record) change.anchors.adopt(anchorsOf(record));
    await task.write((workbook) =>
      Promise.all([send(workbook), record && kept && writeRecord(workbook, record, kept)]),
    );
  }
}

/** Writes a new sheet. It finishes, or leaves the workbook as it was, or says what it had to leave. */
export function writeSheet(
  task: Task,
  workbook: Workbook,
  { overview, record }: { overview: Overview; record?: ColumnRecord },
  request: SheetRequest,
): Promise<Written> {
  demandWritable(overview, true);
  demandFitsSheet(request.rowCount + 1, request.columns.length);
  return Change.attempt(task, (change) => new SheetRun(workbook, change, request).write(task, overview, record));
}

import type { Reading } from "../core";
import { confirmSameShape, type SourceChunk, type SourceReader } from "../source";
import {
  ahead,
  asJobError,
  cellAddress,
  columnEnd,
  JobError,
  namedColumns,
  sourceChanged,
  type Anchor,
  type Area,
  type Cell,
  type Strip,
  type Task,
  type Workbook,
} from "../workbook";
import { stripOf } from "./anchors";
import { Change, type Scratch } from "./change";
import { fill, type FillCounts } from "./fill";
import { describeLeftovers } from "./messages";
import { Namer } from "./naming";
import { NewColumn } from "./new-column";
import { canBeUndone, columnOf, type InPlacePlan, type PlannedColumn } from "./plan";
import { readRecord, type ColumnRecord } from "./record";
import { recordColumns, type Recording } from "./recording";
import {
  confirmTargetsUnchanged,
  copyOver,
  copyOwnFormats,
  inspectTargets,
  type Inspections,
  type Replacement,
} from "./replacement";
import type { InsertionPoint } from "./survey";
import type { EntryRules } from "./text-method";
import { ColumnsUndo } from "./undo-columns";
import { Writer, type WriterOptions } from "./writer";
import { reveal, undoing, WRITING_SHARE, type Written } from "./written";

/** What a job does besides giving cells. */
export interface JobHooks {
  /** Reads whatever the outputs need to know first. Nothing has been written yet, so it may refuse. */
  study?(task: Task, rows: Area | undefined): Promise<void>;
  /** Called for each row that gets results. */
  onRow?(reading: Reading, offset: number, cell: Cell): void;
  /** Fails if anything that `study` read has changed since. */
  verify?(task: Task): Promise<void>;
}

/** A reader whose first chunks are on their way. They were asked for by position, which the last check makes safe. */
export interface SourceStream {
  reader: SourceReader;
  chunks: AsyncGenerator<SourceChunk>;
}

/** What has been done for a plan before anything is written. */
export interface Groundwork {
  point: InsertionPoint;
  stream: SourceStream;
}

/** A planned column, the new column that its results are written in, and the one where they end up. */
interface Slot {
  planned: PlannedColumn;
  column: NewColumn;
  home: Anchor;
}

interface Filled extends FillCounts {
  rules: EntryRules;
  tooLong: number;
  /** As it is once the cells are written. */
  record: ColumnRecord;
}

/** What the earlier steps of a run leave for its last. */
interface Done extends Pick<Filled, "rules" | "rowsUsed" | "record"> {
  inspections: Inspections;
  /** The source's header is. */
  isBold: boolean;
}

/** Results that replace others are first written in columns of their own, right of those that are to stay. */
function slotsOf({ source, columns, hasHeader }: InPlacePlan, change: Change): Slot[] {
  const namer = new Namer(source.columns);
  return [...columns.filter(({ target }) => !target), ...columns.filter(({ target }) => target)].map((planned) => {
    const { header, target, output } = planned;
    const cell = target ? namer.name(`${header} (new)`).header : header;
    const column = new NewColumn(change.anchors.create(), hasHeader ? { cell } : undefined, output.kind === "formula");
    return { planned, column, home: target ? change.anchors.create() : column.anchor };
  });
}

/** Fails unless all these columns are still side by side and of this height. Returns where they are. */
async function confirmAligned(workbook: Workbook, anchors: Anchor[], rowCount: number): Promise<Map<Anchor, Area>> {
  const found = await workbook.locate(anchors);
  const areas = new Map<Anchor, Area>();
  anchors.forEach((anchor, index) => {
    const area = found[index];
    if (area?.rowCount !== rowCount || area.row !== found[0]?.row) throw sourceChanged();
    areas.set(anchor, area);
  });
  return areas;
}

/** One run of a plan on the source's own sheet. */
class ColumnsRun {
  private readonly slots: Slot[];
  private readonly replacements: Replacement[];
  /** The source's column, with its header. */
  private readonly whole: Area;
  private readonly anchors: Record<"source" | "after" | "beyond" | "edge" | "scratch", Anchor>;
  private readonly sourceRows: Strip;
  private readonly edge: Area;

  constructor(
    private readonly task: Task,
    private readonly change: Change,
    private readonly plan: InPlacePlan,
    private readonly point: InsertionPoint,
  ) {
    const create = (): Anchor => change.anchors.create();
    this.slots = slotsOf(plan, change);
    this.replacements = this.slots.flatMap(({ planned, column, home }) =>
      planned.target ? [{ planned, target: planned.target, anchor: home, staged: column }] : [],
    );
    this.whole = columnOf(plan, plan.rows.column);
    this.anchors = { source: create(), after: create(), beyond: create(), edge: create(), scratch: create() };
    this.sourceRows = stripOf(this.anchors.source, this.whole, Number(plan.hasHeader));
    this.edge = columnOf(plan, columnEnd(plan.source.state.used ?? plan.rows) - 1);
  }

  private get columns(): NewColumn[] {
    return this.slots.map(({ column }) => column);
  }

  /** Those that are to stay. */
  private get added(): NewColumn[] {
    return this.slots.filter(({ planned }) => !planned.target).map(({ column }) => column);
  }

  /** Up to here everything went by position, so the same request checks that nothing has moved. */
  private async anchor(): Promise<{ isBold: boolean; scratch?: Scratch }> {
    const { plan, point, anchors, change } = this;
    const places = [
      { anchor: anchors.source, place: this.whole },
      { anchor: anchors.after, place: point.after },
      { anchor: anchors.beyond, place: columnOf(plan, plan.after + 1) },
      { anchor: anchors.edge, place: this.edge },
      ...this.replacements.map(({ anchor, target }) => ({ anchor, place: columnOf(plan, target.index) })),
      ...(point.scratch ? [{ anchor: anchors.scratch, place: point.scratch }] : []),
    ];
    const [, [look], [scratch]] = await this.task.write((workbook) =>
      Promise.all([
        workbook.anchor(places),
        workbook.looks([anchors.source]),
        workbook.read(point.scratch ? [point.scratch] : [], { formats: true }),
        confirmSameShape(workbook, this.whole.sheetId, plan.source.state),
        point.insert || change.claim(workbook, point, this.columns),
      ]),
    );
    const place = { anchor: anchors.scratch, offset: 0, rowCount: 1 };
    return { isBold: look?.bold === true, scratch: scratch && { place, format: scratch.formats?.[0] ?? "General" } };
  }

  private readonly guard: WriterOptions["guard"] = async (workbook, written) => {
    const { change, point } = this;
    const landed = point.hasHiddenRows ? change.confirmLanded(workbook, written) : undefined;
    await Promise.all([change.confirmUnfiltered(workbook), landed]);
  };

  /** Adds the columns and streams the source into them. */
  private async write({ chunks }: SourceStream, hooks: JobHooks, scratch: Scratch | undefined): Promise<Filled> {
    const { task, change, plan, point } = this;
    const { source, rows } = plan;
    task.begin("writing", WRITING_SHARE.from, WRITING_SHARE.to);
    const added = change.addColumns(task, point, source.state.tables, this.anchors, this.columns);
    const probed = scratch ? change.probeAside(task, scratch) : added.then(() => change.probe(task));
    const [rules] = await Promise.all([probed, added]);
    const overwrites = point.tableId === undefined ? undefined : "headers";
    const writer = new Writer(task, { method: rules, guard: this.guard, overwrites });
    const columns = this.slots.map(({ planned: { output, target }, column }) => ({
      output,
      cells: writer.begin(column),
      // A staged formula will be copied sideways, which must not move its reference.
      addressAt: (offset: number) => (target ? "$" : "") + cellAddress(rows.row + offset, rows.column),
    }));
    const start = source.area.row - rows.row;
    const listed = { start, end: start + source.area.rowCount };
    const filling = { writer, columns, listed, epoch: rules.epoch, rowCount: rows.rowCount, onRow: hooks.onRow };
    const { counts, record } = await writer.write(async () => ({
      counts: await fill(task, chunks, filling),
      // While the last cells are on their way.
      record: ahead(readRecord(task, plan.record)),
    }));
    return { ...counts, rules, tooLong: writer.tooLong, record: await record };
  }

  /** Fails if anything that the results rest on has changed. Returns where the columns are. */
  private async check(hooks: JobHooks, reader: SourceReader, inspections: Inspections): Promise<Map<Anchor, Area>> {
    const { task, change, plan } = this;
    const anchors = new Set([this.anchors.source, ...this.slots.flatMap(({ column, home }) => [column.anchor, home])]);
    task.begin("checking", WRITING_SHARE.to, 1);
    const [[areas]] = await Promise.all([
      task.read((workbook) =>
        Promise.all([confirmAligned(workbook, [...anchors], this.whole.rowCount), change.confirmUnfiltered(workbook)]),
      ),
      reader.confirmUnchanged((done) => task.advance(done)),
      confirmTargetsUnchanged(task, plan, inspections.columns),
      hooks.verify?.(task),
    ]);
    // Formulas were written for the place where the source was.
    const now = areas.get(this.anchors.source);
    const hasMoved = now?.row !== this.whole.row || now.column !== this.whole.column;
    if (hasMoved && this.columns.some(({ holdsFormulas }) => holdsFormulas)) throw sourceChanged();
    return areas;
  }

  private record(before: ColumnRecord, rowsUsed: number): Recording {
    const { request, defaultPrefix, hasHeader } = this.plan;
    const prefix = request.prefix ?? defaultPrefix;
    return recordColumns(before, this.change.anchors, {
      source: this.anchors.source,
      rowCount: rowsUsed + Number(hasHeader),
      columns: this.slots.map(({ planned: { output, target }, column, home }) => ({
        output,
        home,
        prefix,
        written: column,
        replaces: target?.entry,
      })),
    });
  }

  /** Checks, and at once makes the results final. */
  private async finish(
    hooks: JobHooks,
    { reader }: SourceStream,
    done: Done,
    reveals: boolean,
  ): Promise<[Map<Anchor, Area>, ColumnRecord]> {
    const { task, change, plan } = this;
    const checked = this.check(hooks, reader, done.inspections);
    const bold = plan.hasHeader && this.point.tableId === undefined ? done.isBold : undefined;
    const looks = this.added.map(({ anchor, width }) => ({ anchor, look: { width, bold } }));
    const { record, save } = this.record(done.record, done.rowsUsed);
    const complete = (workbook: Workbook): Promise<unknown> => Promise.all([workbook.setLooks(looks), save(workbook)]);
    const corner = { anchor: this.slots[0]?.home ?? this.anchors.source, offset: 0, rowCount: 1 };
    if (this.replacements.length === 0) {
      // All of this can be taken back, so it need not wait for the check.
      change.noteRecord(done.record);
      const [areas] = await Promise.all([checked, task.write(complete), reveals && reveal(task, corner)]);
      task.stopIfCancelled();
      return [areas, record];
    }
    const areas = await checked;
    task.stopIfCancelled();
    task.commit("finishing");
    await Promise.all([this.replace(done.rules, complete, areas), reveals && reveal(task, corner)]);
    return [areas, record];
  }

  /** Copies the staged columns over their targets, and removes them. They stay if that fails, so that nothing is lost. */
  private async replace(
    rules: EntryRules,
    complete: (workbook: Workbook) => Promise<unknown>,
    areas: Map<Anchor, Area>,
  ): Promise<void> {
    const { task, change, plan, replacements } = this;
    const staged = replacements.map((replacement) => replacement.staged);
    const copying = task
      .writeNow((workbook) =>
        Promise.all([
          copyOver(workbook, plan, replacements, rules),
          change.confirmUnfiltered(workbook),
          complete(workbook),
        ]),
      )
      .then(() => copyOwnFormats(task, plan, replacements))
      .then(() => undefined, asJobError);
    const removal = change.remove(
      task,
      staged,
      copying.then((failure) => !failure),
    );
    const [failure, leftovers] = await Promise.all([copying, removal]);
    if (failure?.code === "editing") throw failure;
    change.keep();
    if (!failure && leftovers.length === 0) return;
    const where = namedColumns(staged.flatMap(({ anchor }) => areas.get(anchor)?.column ?? []));
    const message = failure
      ? `The old columns may be only partly replaced; the full results are in ${where}.`
      : `The columns were replaced, by way of copies in ${where}. ${describeLeftovers(leftovers)}`;
    throw new JobError("left-behind", message, failure);
  }

  async run(stream: SourceStream, hooks: JobHooks, reveals: boolean): Promise<Written> {
    const { task, change, plan, replacements, anchors } = this;
    const inspect = async (): Promise<Inspections> => {
      await hooks.study?.(task, plan.rows);
      return inspectTargets(task, plan, replacements);
    };
    const [{ isBold, scratch }, inspections] = await Promise.all([this.anchor(), inspect()]);
    stream.reader.follow(this.sourceRows);
    const { rules, rowsUsed, record: before, ...counts } = await this.write(stream, hooks, scratch);
    const done = { isBold, inspections, rules, rowsUsed, record: before };
    const [areas, record] = await task.whenUndisturbed(() => this.finish(hooks, stream, done, reveals));
    task.commit("finishing");

    const undo = new ColumnsUndo({
      plan,
      change,
      rules,
      record,
      inspections,
      guard: this.guard,
      sourceAnchor: anchors.source,
      edge: { anchor: anchors.edge, area: this.edge },
      outputs: new Map(this.slots.map(({ planned, column }) => [column, planned.output])),
    });
    const added = this.added.flatMap(({ anchor }) => areas.get(anchor)?.column ?? []);
    return {
      ...counts,
      outcome: { added, replaced: replacements.length },
      rows: this.sourceRows,
      links: stream.reader.links,
      undo: canBeUndone(plan) ? undoing(task, (task, despiteFormulas) => undo.run(task, despiteFormulas)) : undefined,
      dismiss: () => change.anchors.release(task),
    };
  }
}

/** Writes a plan's columns beside its source. It finishes, or leaves the workbook as it was, or says what it had to leave. */
export function writeInPlace(
  task: Task,
  plan: InPlacePlan,
  { point, stream }: Groundwork,
  hooks: JobHooks,
  reveals: boolean,
): Promise<Written> {
  return Change.attempt(task, (change) => new ColumnsRun(task, change, plan, point).run(stream, hooks, reveals));
}

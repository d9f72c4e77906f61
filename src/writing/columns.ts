import type { Reading } from "../core";
import { confirmSameShape, SourceReader } from "../source";
import {
  cellAddress,
  columnEnd,
  hashOf,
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
import { Change } from "./change";
import { fill } from "./fill";
import { describeLeftovers } from "./messages";
import { Namer } from "./naming";
import { NewColumn } from "./new-column";
import { canBeUndone, columnOf, type InPlacePlan, type PlannedColumn } from "./plan";
import { anchorsOf, liveColumns, readRecord, writeRecord, type ColumnRecord, type RecordedColumn } from "./record";
import { confirmTargetsUnchanged, copyOver, inspectTargets, type Replacement } from "./replacement";
import type { InsertionPoint } from "./survey";
import { ColumnsUndo } from "./undo-columns";
import { Writer, type WriterOptions } from "./writer";
import { reveal, WRITING_SHARE, type Written } from "./written";

/** What a job does besides giving cells. */
export interface JobHooks {
  /** Reads whatever the outputs need to know first. Nothing has been written yet, so it may refuse. */
  study?(task: Task, rows: Area | undefined): Promise<void>;
  /** Called for each row that gets results. */
  onRow?(reading: Reading, offset: number, cell: Cell): void;
  /** Fails if anything that `study` read has changed since. */
  verify?(task: Task): Promise<void>;
}

/** A planned column, the new column that its results are written in, and the one where they end up. */
interface Slot {
  planned: PlannedColumn;
  column: NewColumn;
  home: Anchor;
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

  /** Up to here everything went by position, so the same request checks that nothing has moved. */
  private async anchor(): Promise<{ isBold: boolean; scratch?: { place: Strip; format: string } }> {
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

  private confirmAligned(workbook: Workbook): Promise<Map<Anchor, Area>> {
    const anchors = new Set([this.anchors.source, ...this.slots.flatMap(({ column, home }) => [column.anchor, home])]);
    return confirmAligned(workbook, [...anchors], this.whole.rowCount);
  }

  /** The record with this run's columns in place of those that they replace, and the anchors that it needs. */
  private recorded(
    record: ColumnRecord,
    rowsUsed: number,
  ): { record: ColumnRecord; save(workbook: Workbook): Promise<unknown> } {
    const { plan, change } = this;
    const rows = { offset: 0, rowCount: rowsUsed + Number(plan.hasHeader) };
    const source = change.anchors.create();
    const added = this.slots.map(({ planned: { output, target }, column, home }) => {
      const entry: RecordedColumn = {
        column: change.anchors.create(),
        source,
        key: hashOf(output.key),
        prefix: target?.entry?.prefix ?? hashOf(plan.request.prefix ?? plan.defaultPrefix),
        kind: output.kind,
        hasHeader: plan.hasHeader,
        fingerprint: column.cells.fingerprint,
      };
      return { entry, place: { anchor: home, ...rows } };
    });
    const replaced = new Set(this.replacements.map(({ target }) => target.entry?.column));
    const kept = liveColumns(record).flatMap(({ entry }) => (replaced.has(entry.column) ? [] : [entry]));
    const columns = [...kept, ...added.map(({ entry }) => entry)];
    const places = [
      { anchor: source, place: { anchor: this.anchors.source, ...rows } },
      ...added.map(({ entry, place }) => ({ anchor: entry.column, place })),
    ];
    change.anchors.adopt(anchorsOf(record));
    return {
      record: { ...record, columns },
      save: (workbook) => Promise.all([workbook.anchor(places), writeRecord(workbook, record, columns)]),
    };
  }

  /** Does all that can still be taken back, and returns what does the rest. */
  async stage(workbook: Workbook, hooks: JobHooks, reveals: boolean): Promise<() => Promise<Written>> {
    const { task, change, plan, point, slots, replacements, anchors } = this;
    const { source, rows, request } = plan;
    const inspect = async (): ReturnType<typeof inspectTargets> => {
      await hooks.study?.(task, rows);
      return inspectTargets(task, plan, replacements);
    };
    const [{ isBold, scratch }, inspections] = await Promise.all([this.anchor(), inspect()]);

    task.begin("writing", WRITING_SHARE.from, WRITING_SHARE.to);
    const reader = new SourceReader(task, source, { place: this.sourceRows, strict: request.strict });
    const chunks = reader.chunks();
    await change.addColumns(task, point, source.state.tables, anchors, this.columns);
    const rules = await change.probe(task, scratch);
    const overwrites = point.tableId === undefined ? undefined : "headers";
    const writer = new Writer(task, { method: rules, guard: this.guard, overwrites });
    const start = source.area.row - rows.row;
    const counts = await writer.write(() =>
      fill(task, chunks, {
        writer,
        epoch: rules.epoch,
        rowCount: rows.rowCount,
        listed: { start, end: start + source.area.rowCount },
        onRow: hooks.onRow,
        columns: slots.map(({ planned: { output, target }, column }) => ({
          output,
          cells: writer.begin(column),
          // A staged formula will be copied sideways, which must not move its reference.
          addressAt: (offset) => (target ? "$" : "") + cellAddress(rows.row + offset, rows.column),
        })),
      }),
    );

    task.begin("checking", WRITING_SHARE.to, 1);
    const [[areas], before] = await Promise.all([
      task.read((workbook) => Promise.all([this.confirmAligned(workbook), change.confirmUnfiltered(workbook)])),
      readRecord(task, plan.record),
      reader.confirmUnchanged((done) => task.advance(done)),
      confirmTargetsUnchanged(task, plan, inspections.columns),
      hooks.verify?.(task),
    ]);
    // Formulas were written for the place where the source was.
    const now = areas.get(anchors.source);
    const hasMoved = now?.row !== this.whole.row || now.column !== this.whole.column;
    if (hasMoved && this.columns.some(({ holdsFormulas }) => holdsFormulas)) throw sourceChanged();

    const added = slots.filter(({ planned }) => !planned.target).map(({ column }) => column);
    const bold = plan.hasHeader && point.tableId === undefined ? isBold : undefined;
    const { record, save } = this.recorded(before, counts.rowsUsed);
    const finish = (workbook: Workbook): Promise<unknown> =>
      Promise.all([
        workbook.setLooks(added.map(({ anchor, width }) => ({ anchor, look: { width, bold } }))),
        save(workbook),
      ]);
    const show = (): Promise<void> | false =>
      reveals && reveal(task, { anchor: slots[0]?.home ?? anchors.source, offset: 0, rowCount: 1 });
    if (replacements.length === 0) {
      change.noteRecord(before);
      await Promise.all([task.write(finish), show()]);
    }
    task.stopIfCancelled();

    return async () => {
      if (replacements.length > 0) {
        const copy = (workbook: Workbook): Promise<unknown> =>
          Promise.all([
            copyOver(workbook, plan, replacements, rules),
            change.confirmUnfiltered(workbook),
            finish(workbook),
          ]);
        await Promise.all([this.replace(copy, areas), show()]);
      }
      const undo = new ColumnsUndo(workbook, {
        plan,
        change,
        rules,
        record,
        inspections,
        guard: this.guard,
        sourceAnchor: anchors.source,
        edge: { anchor: anchors.edge, area: this.edge },
        outputs: new Map(slots.map(({ planned, column }) => [column, planned.output])),
      });
      return {
        outcome: {
          added: added.flatMap(({ anchor }) => areas.get(anchor)?.column ?? []),
          replaced: replacements.length,
        },
        rows: this.sourceRows,
        links: reader.links,
        keptAsText: counts.keptAsText,
        tooLong: writer.tooLong,
        undo: canBeUndone(plan) ? (options) => undo.run(options) : undefined,
        dismiss: () => change.anchors.release(task),
      };
    };
  }

  /** Copies the staged columns over their targets, and removes them. They stay if that fails, so that nothing is lost. */
  private async replace(copy: (workbook: Workbook) => Promise<unknown>, areas: Map<Anchor, Area>): Promise<void> {
    const { task, change } = this;
    const staged = this.replacements.map((replacement) => replacement.staged);
    const copied = task.write(copy);
    const [outcome, removal] = await Promise.allSettled([copied, change.remove(task, staged, copied)]);
    const leftovers = removal.status === "fulfilled" ? removal.value : [];
    if (outcome.status === "fulfilled" && leftovers.length === 0) return;
    await change.anchors.release(task);
    const where = namedColumns(staged.flatMap(({ anchor }) => areas.get(anchor)?.column ?? []));
    throw outcome.status === "rejected"
      ? new JobError(
          "left-behind",
          `The old columns may be only partly replaced; the full results are in ${where}.`,
          outcome.reason,
        )
      : new JobError(
          "left-behind",
          `The columns were replaced, and ${where} held copies. ${describeLeftovers(leftovers)}`,
        );
  }
}

/** Writes a plan's columns beside its source. It finishes, or leaves the workbook as it was, or says what it had to leave. */
export async function writeInPlace(
  task: Task,
  workbook: Workbook,
  plan: InPlacePlan,
  point: InsertionPoint,
  hooks: JobHooks,
  reveals: boolean,
): Promise<Written> {
  const finish = await Change.attempt(task, (change) =>
    new ColumnsRun(task, change, plan, point).stage(workbook, hooks, reveals),
  );
  task.commit("finishing");
  return finish();
}

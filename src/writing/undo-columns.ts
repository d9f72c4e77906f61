import { ahead, JobError, overlap, type Anchor, type Area, type Task } from "../workbook";
import { stripOf } from "./anchors";
import type { Change } from "./change";
import { demandNoDependents } from "./dependents";
import { findEdits, fingerprintsOf, renamedAmong, type Origin, type Suspect } from "./inspect";
import { describeLeftovers, type Leftover } from "./messages";
import type { NewColumn } from "./new-column";
import type { Output } from "./output";
import { columnOf, type InPlacePlan } from "./plan";
import { liveColumns, readRecord, type ColumnRecord, type RecordedColumn } from "./record";
import { rewriteRecord } from "./recording";
import { refuse } from "./refusals";
import { afterDeleting, type Whereabouts } from "./removal";
import type { Inspections } from "./replacement";
import { confirmSameOrder, hasFormulas, restore, rowsMoved, type Restorable } from "./restore";
import type { EntryRules } from "./text-method";
import type { WriterOptions } from "./writer";

/** What it takes to undo columns written beside their source. */
export interface ColumnsWritten {
  plan: InPlacePlan;
  change: Change;
  rules: EntryRules;
  guard: WriterOptions["guard"];
  sourceAnchor: Anchor;
  /** On the last column in use before the job. While it stands where it stood, old formulas mean what they meant. */
  edge: { anchor: Anchor; area: Area };
  outputs: Map<NewColumn, Output>;
  inspections: Inspections;
  record: ColumnRecord;
}

/** A column that holds, or held, the cells of `written`. */
interface Check extends Suspect {
  written: NewColumn;
  area: Area;
}

function isSameColumn(one: Area, other: Area): boolean {
  return one.sheetId === other.sheetId && overlap(one, other);
}

/** Takes out the columns that a job added, and puts back what it replaced. What the user has edited stays. */
export class ColumnsUndo {
  private unrestored: Restorable[];

  constructor(private readonly done: ColumnsWritten) {
    this.unrestored = done.inspections.columns.flatMap(({ old, ...column }) => (old ? [{ ...column, old }] : []));
  }

  async run(task: Task, despiteFormulas: boolean): Promise<void> {
    const { change, sourceAnchor, rules, guard } = this.done;
    const others = [sourceAnchor, ...this.unrestored.map(({ anchor }) => anchor)];
    const [whereabouts, record] = await Promise.all([change.find(task, others), readRecord(task, this.done.record)]);
    if (!whereabouts) return;
    task.commit("removing");

    const added = whereabouts.located.map(({ area }) => area);
    const [removal, { restorable, edited }] = await Promise.all([
      change.planRemoval(task, whereabouts, (found) => this.editedAmongAdded(task, found)),
      this.checkReplaced(task, whereabouts),
      despiteFormulas || demandNoDependents(task, added),
    ]);
    const kept = liveColumns(record).filter(
      ({ area }) => !removal.removed.some((gone) => isSameColumn(gone.area, area)),
    );
    // It is sent even if there is nothing to remove, to learn that the user has not been typing since the checks.
    const remaining = rewriteRecord(
      record,
      change.anchors,
      kept.map(({ entry }) => entry),
    );
    await task.writeNow((workbook) => Promise.all([removal.send(workbook), remaining.save(workbook)]));

    const moved = await this.withMovedFormulas(task, restorable);
    const restored = restorable.filter((item) => !moved.includes(item));
    if (restored.length > 0) {
      const entries = kept.flatMap(({ entry, area }) => {
        const column = restored.find((item) => isSameColumn(item.area, area))?.column;
        return column ? asBefore(column) : entry;
      });
      const columns = restored.map(({ column }) => column);
      const { save } = rewriteRecord(record, change.anchors, entries);
      await Promise.all([restore(task, columns, { method: rules, guard }), task.write(save)]);
      this.unrestored = this.unrestored.filter((column) => !columns.includes(column));
    }

    const replaced = [...edited, ...moved.map(({ area }): Leftover => ({ obstacle: "moved", column: area.column }))];
    const leftovers = [...replaced.map((leftover) => afterDeleting(leftover, removal.deleted)), ...removal.leftovers];
    if (leftovers.length > 0)
      throw new JobError("left-behind", `Not all could be undone. ${describeLeftovers(leftovers)}`);
  }

  private checkOf(written: NewColumn, anchor: Anchor, area: Area): Check[] {
    const output = this.done.outputs.get(written);
    const body = stripOf(anchor, area, written.headerRows);
    const { holdsFormulas, cells } = written;
    return output ? [{ written, area, body, output, holdsFormulas, fingerprint: cells.fingerprint }] : [];
  }

  private originIn({ areas }: Whereabouts): Origin | undefined {
    const { plan, sourceAnchor, rules } = this.done;
    const whole = areas.get(sourceAnchor);
    const headerRows = Number(plan.hasHeader);
    if (!whole) return undefined;
    const area = { ...whole, row: whole.row + headerRows, rowCount: whole.rowCount - headerRows };
    const body = stripOf(sourceAnchor, whole, headerRows);
    return { source: plan.source, body, area, strict: plan.request.strict, epoch: rules.epoch };
  }

  /** The columns whose cells below the header have been edited, each with the sheet row of one if it is known. */
  private async editedAmong(
    task: Task,
    checks: Check[],
    origin: Origin | undefined,
  ): Promise<Map<Check, number | undefined>> {
    const heights = [...new Set(checks.map(({ area }) => area.rowCount))];
    const groups = heights.map((height) => checks.filter(({ area }) => area.rowCount === height));
    const found = (await Promise.all(groups.map((group) => fingerprintsOf(task, group, origin?.area)))).flatMap(
      (some) => [...some],
    );
    const ordered = new Map(found.map(([check, fingerprint]) => [check, fingerprint.ordered]));
    const changed = checks.filter((check) => ordered.get(check) !== check.fingerprint?.ordered);
    const isBesideSource = ({ area, body, written }: Check): boolean =>
      area.row + written.headerRows === origin?.area.row && body.rowCount === origin.area.rowCount;
    const offsets = origin ? await findEdits(task, changed.filter(isBesideSource), origin) : new Map<Check, number>();
    return new Map([
      ...changed.filter((check) => !isBesideSource(check)).map((check) => [check, undefined] as const),
      ...[...offsets].map(([check, offset]) => [check, (origin?.area.row ?? 0) + offset] as const),
    ]);
  }

  private async editedAmongAdded(task: Task, whereabouts: Whereabouts): Promise<Map<NewColumn, number | undefined>> {
    const { located } = whereabouts;
    const wholes = located.map(({ column: { anchor }, area }) => stripOf(anchor, area));
    const checks = located.flatMap(({ column, area }) => this.checkOf(column, column.anchor, area));
    const [used, renamed, edits] = await Promise.all([
      task.read((workbook) => workbook.usedAreas(wholes)),
      renamedAmong(task, located),
      this.editedAmong(task, checks, this.originIn(whereabouts)),
    ]);
    const rows = new Map([...edits].map(([{ written }, row]) => [written, row]));
    for (const { column, area } of renamed) rows.set(column, area.row);
    // With nothing left in a column, there is nothing to lose.
    for (const { column } of located.filter((_, index) => !used[index])) rows.delete(column);
    return rows;
  }

  private async checkReplaced(
    task: Task,
    whereabouts: Whereabouts,
  ): Promise<{ restorable: { column: Restorable; area: Area }[]; edited: Leftover[] }> {
    const found = this.unrestored.flatMap((column) => {
      const area = whereabouts.areas.get(column.anchor);
      return area ? this.checkOf(column.staged, column.anchor, area).map((check) => ({ column, area, check })) : [];
    });
    if (found.length === 0) return { restorable: [], edited: [] };
    const { plan, inspections } = this.done;
    const origin = this.originIn(whereabouts);
    const { rowCount } = columnOf(plan, plan.after);
    if (origin?.area.rowCount !== plan.rows.rowCount || found.some(({ area }) => area.rowCount !== rowCount))
      throw rowsMoved();
    const order = ahead(confirmSameOrder(task, origin.body, inspections.sourceKeys));
    const checks = found.map(({ check }) => check);
    const edits = await this.editedAmong(task, checks, origin);
    if ((await whereabouts.state).filtered) refuse("A filter is hiding rows; clear it, then press Undo again.");
    await order;
    return {
      restorable: found.filter(({ check }) => !edits.has(check)),
      edited: [...edits].map(([{ area }, row]) => ({ obstacle: "edited", column: area.column, row })),
    };
  }

  private async withMovedFormulas<Item extends { column: Restorable }>(task: Task, items: Item[]): Promise<Item[]> {
    const withFormulas = items.filter(({ column }) => hasFormulas(column.old));
    if (withFormulas.length === 0) return [];
    const { anchor, area } = this.done.edge;
    const [now] = await task.read((workbook) => workbook.locate([anchor]));
    return now?.column === area.column && now.row === area.row ? [] : withFormulas;
  }
}

/** The entry of a column whose old cells are back. One that was not ours before has none. */
function asBefore({ target, wasOurs, ordered }: Restorable): RecordedColumn[] {
  const old = target.entry;
  if (!old) return [];
  const fingerprint = wasOurs && old.fingerprint ? { ...old.fingerprint, ordered } : old.fingerprint;
  return [{ ...old, fingerprint }];
}

import { ahead, JobError, type Anchor, type Task } from "../workbook";
import { stripOf } from "./anchors";
import type { Change } from "./change";
import { demandNoDependents } from "./dependents";
import { fingerprintsOf, renamedAmong } from "./inspect";
import { describeLeftovers } from "./messages";
import type { NewColumn } from "./new-column";
import { liveColumns, readRecord, type ColumnRecord } from "./record";
import { rewriteRecord } from "./recording";
import type { Whereabouts } from "./removal";

/** What it takes to undo a new sheet. */
export interface SheetWritten {
  change: Change;
  /** Without the header. */
  rowCount: number;
  /** The column that the others were paired with. */
  key: NewColumn | undefined;
  /** What its formulas refer to: the original cells, or else the key column. */
  sourceAnchor: Anchor;
  /** Undefined if its columns were not recorded. */
  record: ColumnRecord | undefined;
}

/** Whether its cells are in the order they were written in, or have only been sorted as whole rows. */
async function isUnedited(task: Task, done: SheetWritten, { located, areas }: Whereabouts): Promise<boolean> {
  const { rowCount, key, sourceAnchor } = done;
  if (located.some(({ area }) => area.rowCount !== rowCount + 1)) return false;
  const checks = located.map(({ column, area }) => ({
    column,
    body: stripOf(column.anchor, area, 1),
    holdsFormulas: column.holdsFormulas,
  }));
  const whole = areas.get(sourceAnchor);
  const source = whole && sourceAnchor === key?.anchor ? { ...whole, row: whole.row + 1 } : whole;
  const keyCheck = checks.find(({ column }) => column === key);
  const [found, renamed] = await Promise.all([
    fingerprintsOf(task, checks, source, keyCheck),
    renamedAmong(task, located),
  ]);
  const areAllSame = (way: "ordered" | "paired"): boolean =>
    checks.every((check) => found.get(check)?.[way] === check.column.cells.fingerprint[way]);
  return renamed.length === 0 && (areAllSame("ordered") || areAllSame("paired"));
}

/** Deletes a sheet that a job added, unless the user has done anything on it but sort it. */
export async function undoSheet(task: Task, done: SheetWritten, despiteFormulas: boolean): Promise<void> {
  const { change, sourceAnchor } = done;
  const [whereabouts, record] = await Promise.all([
    change.find(task, [sourceAnchor]),
    done.record && readRecord(task, done.record),
  ]);
  const areas = whereabouts?.located.map(({ area }) => area) ?? [];
  const sheetId = areas[0]?.sheetId;
  if (!whereabouts || sheetId === undefined) return;
  task.commit("removing");

  const { name } = await whereabouts.state;
  const dependents = despiteFormulas ? undefined : ahead(demandNoDependents(task, areas, name));
  const { leftovers, send } = await change.planRemoval(task, whereabouts, async (found) => {
    const edited = (await isUnedited(task, done, found)) ? [] : found.located;
    return new Map(edited.map(({ column }) => [column, undefined]));
  });
  if (leftovers.length > 0) throw new JobError("left-behind", describeLeftovers(leftovers));
  await dependents;

  const elsewhere = record && liveColumns(record).flatMap(({ entry, area }) => (area.sheetId === sheetId ? [] : entry));
  const recording = record && elsewhere && rewriteRecord(record, change.anchors, elsewhere);
  await task.writeNow((workbook) => Promise.all([send(workbook), recording?.save(workbook)]));
}

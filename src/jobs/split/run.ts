import type { Source } from "../../source";
import { addressOf, asJobError, Task, JobError, type JobOptions, type Workbook } from "../../workbook";
import { Change, copyOver } from "../../writing";
import type { SplitChoices } from "./choices";
import { headlineOf } from "./counts";
import { prepare } from "./prepare";
import { stage, type Staged } from "./stage";
import type { SplitResult } from "./types";

function resultOf(
  workbook: Workbook,
  task: Task,
  { change, counts, replacements, outcome, rows, corner }: Staged,
): SplitResult {
  async function undo(options: JobOptions = {}): Promise<void> {
    // Unlike a clean-up, this can be refused and tried again.
    await workbook.overview();
    task.commit("removing", options);
    const left = await change.takeBack();
    if (left) throw new JobError("left-behind", `Not all could be undone: ${left}.`);
    await change.release();
  }
  return {
    headline: headlineOf(counts),
    outcome,
    counts,
    reveal: () => workbook.select({ anchor: corner, offset: 0, rowCount: 1 }),
    async selectRow({ offset }) {
      const [area] = await workbook.locate([rows.anchor]);
      if (!area) throw new JobError("changed", "That column is no longer there.");
      const cell = { ...area, row: area.row + rows.offset + offset, rowCount: 1 };
      await workbook.select(cell);
      return addressOf(cell);
    },
    undo: replacements.length > 0 ? undefined : undo,
    dismiss: () => change.release(),
  };
}

/** Splits a source. It either finishes, or leaves the workbook as it was, or says what it had to leave. */
export async function runSplit(
  workbook: Workbook,
  source: Source,
  choices: SplitChoices,
  options?: JobOptions,
): Promise<SplitResult> {
  const task = new Task(workbook, options);
  task.report("reading", 0);
  const prepared = await prepare(task, source, choices);
  const staged = await Change.attempt(task, (change) => stage(task, change, prepared));
  task.commit("finishing");
  if (staged.replacements.length > 0) {
    await copyOver(task.workbook, staged.change, staged.replacements, prepared.rowCount).catch(async (error) => {
      await staged.change.release();
      throw asJobError(error);
    });
  }
  return resultOf(workbook, task, staged);
}

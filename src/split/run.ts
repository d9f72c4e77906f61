import { addressOf } from "./address";
import { Change } from "./change";
import type { SplitChoices } from "./choices";
import { headlineOf } from "./counts";
import { asSplitError, SplitError } from "./error";
import { Job } from "./job";
import { prepare } from "./prepare";
import { copyOver } from "./replace";
import { stage, type Staged } from "./stage";
import type { JobOptions, Source, SplitResult } from "./types";
import type { Workbook } from "./workbook";

function resultOf(
  workbook: Workbook,
  job: Job,
  { change, counts, replacements, outcome, rows, corner }: Staged,
): SplitResult {
  async function undo(options: JobOptions = {}): Promise<void> {
    // Unlike a clean-up, this can be refused and tried again.
    await workbook.overview();
    job.commit("removing", options);
    const left = await change.takeBack();
    if (left) throw new SplitError("left-behind", `Not all could be undone: ${left}.`);
    await change.release();
  }
  return {
    headline: headlineOf(counts),
    outcome,
    counts,
    reveal: () => workbook.select({ anchor: corner, offset: 0, rowCount: 1 }),
    async selectRow({ offset }) {
      const [area] = await workbook.locate([rows.anchor]);
      if (!area) throw new SplitError("changed", "That column is no longer there.");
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
  const job = new Job(workbook, options);
  job.report("reading", 0);
  const prepared = await prepare(job, source, choices);
  const staged = await Change.attempt(job, (change) => stage(job, change, prepared));
  job.commit("finishing");
  if (staged.replacements.length > 0) {
    await copyOver(job.workbook, staged.change, staged.replacements, prepared.rowCount).catch(async (error) => {
      await staged.change.release();
      throw asSplitError(error);
    });
  }
  return resultOf(workbook, job, staged);
}

import { sourceAt, type Corrections, type Source } from "../../source";
import { Task, type Area, type Workbook } from "../../workbook";
import { readRecord, type Placing, type WritingOptions, type Written } from "../../writing";
import { BadRows, locateRows } from "./bad-rows";
import { Counter, type Counts } from "./counts";
import { planSplit } from "./plan";
import type { SplitPlan } from "./types";

export interface SplitResult extends Written {
  plan: SplitPlan;
  counts: Counts;
  badRows: BadRows;
}

/** Splits a source. It either finishes, or leaves the workbook as it was, or says what it had to leave. */
export async function runSplit(workbook: Workbook, plan: SplitPlan, options?: WritingOptions): Promise<SplitResult> {
  const counter = new Counter();
  const written = await plan.write(workbook, counter, options);
  const { counts } = counter;
  const from = { source: plan.source, rows: written.rows, strict: plan.choices.strict };
  return { ...written, plan, counts, badRows: new BadRows(workbook, from, counts) };
}

/** Formulas follow their cells by themselves, and the rows of a pasted list's parameters have no source left. */
export function canUpdate({ plan: { source, choices, columns } }: SplitResult): boolean {
  return columns ? !choices.formulas : source.kind === "sheet";
}

/** What makes the same rows a source again, wherever they now are. */
function correctionsFor(source: Source, rows: Area, hasHeader: boolean): Corrections {
  const { readsLinks, headerRow }: Corrections = source.kind === "sheet" ? source.corrections : {};
  return { readsLinks, headerRow: hasHeader ? rows.row - 1 : headerRow === null ? null : undefined };
}

/** Splits the same cells again, for rows that have been retyped. The result takes the place of the first, Undo and all. */
export async function updateSplit(
  workbook: Workbook,
  first: SplitResult,
  edited: Placing["edited"],
  options?: WritingOptions,
): Promise<SplitResult> {
  const { source: shown, record: known, choices, preview } = first.plan;
  const task = new Task(workbook, options);
  const rows = await locateRows(task, first.rows);
  const hasHeader = first.rows.offset > 0 || (shown.kind === "sheet" && shown.headerRow !== null);
  // Results that are not beside their source are written afresh.
  const startsOver = preview.destination === "sheet" && shown.kind === "sheet";
  if (startsOver) await first.undo?.();
  const [source, record] = await Promise.all([
    sourceAt(task, rows, correctionsFor(shown, rows, hasHeader)),
    readRecord(task, known),
  ]);
  const destination = shown.kind === "list" ? "after" : choices.destination;
  const plan = planSplit({ source, record, choices: { ...choices, destination, edited } });
  const second = await runSplit(workbook, plan, options);
  const dismiss = (): Promise<void> => first.dismiss().then(second.dismiss);
  if (startsOver) return { ...second, dismiss };

  const { undo, outcome } = first;
  // Taking out columns that the first added takes out their update with them.
  const needsOwnUndo =
    ("replaced" in outcome && outcome.replaced > 0) || ("added" in second.outcome && second.outcome.added.length > 0);
  const undoBoth: Written["undo"] = async (options) => {
    if (needsOwnUndo) await second.undo?.(options);
    await undo?.(options);
  };
  return { ...second, outcome, dismiss, undo: undo && undoBoth };
}

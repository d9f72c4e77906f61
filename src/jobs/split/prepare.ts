import { refresh, SourceReader, type Source } from "../../source";
import {
  asJobError,
  SHEET_ROWS,
  sourceChanged,
  JobError,
  type Task,
  type SheetState,
  type Workbook,
} from "../../workbook";
import { demandFitsSheet, demandWritable, surveySite, type Site } from "../../writing";
import type { SplitChoices } from "./choices";
import { parameterRows, planSplit, whyNoFormulas, type Plan } from "./plan";

/** A split that nothing stands in the way of. Nothing has been written yet. */
export interface Prepared {
  source: Source;
  choices: SplitChoices;
  plan: Plan;
  /** Of the source's sheet, before anything else was read from it. */
  state: SheetState | undefined;
  /** Undefined for a new sheet. */
  site: Site | undefined;
  /** Of the results, without their header. */
  rowCount: number;
}

async function findSite(workbook: Workbook, source: Source, plan: Plan, state?: SheetState): Promise<Site | undefined> {
  if (plan.columns.length === 0) throw new JobError("refused", "Choose at least one column to add.");
  await demandWritable(workbook, plan.destination === "sheet");
  const isRowForRow = plan.destination === "sheet" && plan.outputs.length > 0;
  demandFitsSheet(isRowForRow ? source.rowCount + 1 : 0, plan.copied.length + plan.columns.length);
  if (source.kind === "list" || plan.destination === "sheet") return undefined;
  return surveySite(workbook, source, plan, state ?? (await workbook.sheetState(source.area.sheetId)));
}

/** The refusal that a split would meet, as far as can be told without reading all of the source. */
export function checkSplit(workbook: Workbook, source: Source, choices: SplitChoices): Promise<JobError | undefined> {
  return findSite(workbook, source, planSplit(source, choices)).then(() => undefined, asJobError);
}

async function countParameterRows(task: Task, source: Source, choices: SplitChoices): Promise<number> {
  let count = 0;
  for await (const { offset, readings } of new SourceReader(task, source, { strict: choices.strict }).chunks()) {
    for (const reading of readings) {
      count += parameterRows(reading, choices).length;
      if (task.needsPause(reading.text.length)) await task.pause();
    }
    if (count >= SHEET_ROWS) break;
    task.report("reading", (COUNTING_SHARE * (offset + readings.length)) / source.rowCount);
  }
  if (count === 0)
    throw new JobError("refused", "None of these addresses has a parameter, so there are no rows to write.");
  demandFitsSheet(count + 1, 0);
  return count;
}

async function demandFormulasPossible(task: Task, source: Source, plan: Plan): Promise<void> {
  let reason = whyNoFormulas(source, plan);
  const reader = new SourceReader(task, source);
  for await (const { cells } of reason ? [] : reader.chunks()) {
    const errors = cells.filter((cell) => typeof cell === "object").length;
    reason ??= whyNoFormulas(source, plan, { links: reader.links, errors });
  }
  if (reason) throw new JobError("refused", `${reason.slice(0, -1)}; choose values instead.`);
}

/** Of the progress bar, for counting the rows that parameters will take. */
export const COUNTING_SHARE = 0.15;

export async function prepare(task: Task, shown: Source, choices: SplitChoices): Promise<Prepared> {
  const source = await refresh(task, shown);
  const state = source.kind === "sheet" ? source.state : undefined;
  const plan = planSplit(source, choices);
  // The user agreed to replace the columns that the preview named, and no others.
  const replacing = ({ columns }: Plan): string => JSON.stringify(columns.map(({ replaces }) => replaces?.header));
  if (replacing(plan) !== replacing(planSplit(shown, choices))) throw sourceChanged();

  const site = await findSite(task.workbook, source, plan, state);
  const toRows = choices.mode === "rows";
  if (choices.formulas && !toRows) await demandFormulasPossible(task, source, plan);
  const rowCount = toRows ? await countParameterRows(task, source, choices) : source.rowCount;
  return { source, choices: { ...choices, formulas: choices.formulas && !toRows }, plan, state, site, rowCount };
}

import type { Reading } from "../../core";
import type { Source } from "../../source";
import { Task, type Workbook } from "../../workbook";
import { writeColumns, type ColumnPlan, type JobHooks, type WritingOptions, type Written } from "../../writing";
import { firstReadings, planOutputs, previewOf, type PreviewRow, type Subject } from "./columns";
import { LookupCounts, lookUpAll } from "./lookup-counts";
import { lookupOutputs } from "./lookup-outputs";
import { OtherList, type Search } from "./other-list";
import { oncePerRow, type CountOptions, type RowCounts } from "./rows";

export interface LookupPreview {
  counts: LookupCounts;
  otherRows: RowCounts;
  /** How many entries of the other list no row matches. */
  unmatched: number;
  /** Without the copied columns. */
  rows: PreviewRow[];
  /** For each of those rows, the cells beside its match, by sheet column. */
  beside: Map<number, string>[];
  /** Cells of either list taken by their text, which may be captions. */
  unchecked: number;
}

export interface LookupResult extends Written {
  counts: LookupCounts;
}

/** The columns that a lookup would add or replace. It asks the workbook nothing. */
export function planLookup(
  subject: Subject,
  search: Search,
  other = new OtherList(search),
  answerFor = (reading: Reading) => other.find(reading),
): ColumnPlan {
  return planOutputs(subject, lookupOutputs(search, other, answerFor), "Matches");
}

/** Counts how many of a source's rows are in another list, and writes nothing. */
export async function countMatches(
  workbook: Workbook,
  source: Source,
  wanted: Omit<Search, "copied">,
  { mayReadLinks, ...options }: CountOptions = {},
): Promise<LookupPreview> {
  const task = new Task(workbook, options);
  const search = { ...wanted, copied: [] };
  const other = new OtherList(search);
  task.waitOutEdits();
  task.begin("reading", 0, 0.5);
  await other.read(task, !mayReadLinks);
  task.begin("reading", 0.5, 1);
  const { counts, reader } = await lookUpAll(task, source, other, !mayReadLinks);
  return {
    counts,
    otherRows: other.rows,
    unmatched: other.without(counts.matched).length,
    rows: previewOf(
      source,
      lookupOutputs(search, other, (reading) => other.find(reading)),
    ),
    beside: await other.rowsMatching(task, firstReadings(source)),
    unchecked: reader.unchecked + other.unchecked,
  };
}

/** Adds to each row whether it is in another list, how often, as what, and the chosen cells beside its first match. */
export async function lookUp(
  workbook: Workbook,
  subject: Subject,
  search: Search,
  options?: WritingOptions,
): Promise<LookupResult> {
  const other = new OtherList(search);
  const answerFor = oncePerRow((reading) => other.find(reading));
  const plan = planLookup(subject, search, other, answerFor);
  const counts = new LookupCounts();
  // New columns would push such a list aside, so it is checked before they are inserted.
  const { sheetId, column } = search.list.area;
  const mayMove = plan.destination !== "sheet" && plan.rows.sheetId === sheetId && column > plan.after;
  const hooks: JobHooks = {
    async study(task) {
      await other.readAfresh(task);
      if (mayMove) await other.confirmUnchanged(task);
    },
    onRow: (reading) => counts.add(reading, answerFor(reading)),
    verify: mayMove ? undefined : (task) => other.confirmUnchanged(task),
  };
  return { ...(await writeColumns(workbook, plan, hooks, options)), counts };
}

import { compareEntries, findPart } from "../../core";
import { confirmSameShape, isSameSource, refresh, type DataColumn, type Source } from "../../source";
import { JobError, sourceChanged, Task, type JobOptions, type Workbook } from "../../workbook";
import { writeNewSheet } from "../../writing";
import { Count } from "./count";
import { sortInSlices } from "./sort";
import type { Summary, SummaryChoices, SummaryOptions } from "./types";

const COUNTING_SHARE = 0.7;

function columnAt(source: Source, index: number | null): DataColumn | undefined {
  return source.kind === "sheet" ? source.columns.find((column) => column.index === index) : undefined;
}

/** Counts the rows, or adds up another column, by the value of one part. It changes nothing. */
export async function summarize(
  workbook: Workbook,
  shown: Source,
  choices: SummaryChoices,
  options: SummaryOptions = {},
): Promise<Summary> {
  const part = typeof choices.part === "string" ? findPart(choices.part) : choices.part;
  if (!part) throw new JobError("refused", "Choose what to count by.");
  const task = new Task(workbook, options);
  task.waitOutEdits();
  task.report("reading", 0);
  const weights = columnAt(shown, choices.weightColumn);
  const counting = { part, hosted: choices.hosted, weights, isQuiet: !options.mayReadLinks };

  // The source is nearly always as it was shown, so counting starts without waiting to hear that.
  const early = new Count(task, shown, counting);
  const source = await refresh(task, shown);
  if (weights?.label !== columnAt(source, choices.weightColumn)?.label) throw sourceChanged();
  const isSourceStale = !isSameSource(source, shown);
  const count = isSourceStale ? new Count(task, source, counting) : early;
  await count.run((done) => task.report("reading", COUNTING_SHARE * done));

  // A sort between two reads would count some rows twice and others not at all, or give a link another row's weight.
  const { reader, tally, skippedWeights, skippedTotals } = count;
  if (source.kind === "sheet" && (count.chunkCount > 1 || (options.mayReadLinks && reader.links > 0))) {
    await Promise.all([
      reader.confirmUnchanged((done) => task.report("checking", COUNTING_SHARE + (1 - COUNTING_SHARE) * done)),
      task.read((workbook) => confirmSameShape(workbook, source.area.sheetId, source.state)),
    ]);
  }

  const entries = await sortInSlices(task, tally.entries(), compareEntries);
  const rows: Summary["rows"] = entries.map(({ value, total }) => [value, total]);
  return {
    headers: [part.label, weights?.label ?? "Count"],
    rows,
    total: rows.reduce((sum, [, total]) => sum + total, 0),
    ...(await count.looks),
    skippedWeights,
    skippedTotals,
    unchecked: reader.unchecked,
    isSourceStale,
  };
}

/** Returns the new sheet's name. */
export function exportSummary(workbook: Workbook, summary: Summary, options?: JobOptions): Promise<string> {
  const { headers, rows, format } = summary;
  const sheet = { name: "URL summary", headers, rows, formats: [undefined, format], select: { row: 0, column: 0 } };
  return writeNewSheet(workbook, sheet, options);
}

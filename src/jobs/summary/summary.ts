import { compareEntries, findPart, Tally, weightOf } from "../../core";
import { confirmSameShape, refresh, SourceReader, type DataColumn, type Source } from "../../source";
import { cellAddress, Task, sourceChanged, JobError, textOf, type JobOptions, type Workbook } from "../../workbook";
import { writeNewSheet } from "../../writing";
import { sortInSlices } from "./sort";
import type { Summary, SummaryChoices } from "./types";

const COUNTING_SHARE = 0.7;

function columnAt(source: Source, index: number | null): DataColumn | undefined {
  return source.kind === "sheet" ? source.columns.find((column) => column.index === index) : undefined;
}

/** Counts the rows, or adds up another column, by the value of one part. It writes nothing. */
export async function summarize(
  workbook: Workbook,
  shown: Source,
  choices: SummaryChoices,
  options?: JobOptions,
): Promise<Summary> {
  const part = findPart(choices.part);
  if (!part) throw new JobError("refused", "Choose what to count by.");
  const task = new Task(workbook, options);
  const source = await refresh(task, shown);
  const state = source.kind === "sheet" ? source.state : undefined;
  const weights = columnAt(source, choices.weightColumn);
  if (weights?.label !== columnAt(shown, choices.weightColumn)?.label) throw sourceChanged();
  const area = source.kind === "sheet" ? source.area : undefined;
  const reader = new SourceReader(task, source, {
    companions: weights ? [{ place: { ...area!, column: weights.index }, options: { errors: true } }] : [],
  });
  task.waitOutEdits();

  const tally = new Tally(part, choices.hosted);
  let skippedWeights = 0;
  let chunkCount = 0;
  for await (const { offset, readings, companions } of reader.chunks()) {
    for (let index = 0; index < readings.length; index++) {
      const reading = readings[index]!;
      if (reading.kind === "blank") continue;
      const cell = companions[0]?.cells[index] ?? 1;
      const weight = weightOf(cell);
      if (weight === undefined) {
        const where = cellAddress(area!.row + offset + index, weights!.index);
        throw new JobError(
          "refused",
          `${where} holds “${textOf(cell)}” as text, which could be more than one number; convert that column to numbers.`,
        );
      }
      if (weight === 0 && cell !== "" && Number(cell) !== 0) skippedWeights++;
      tally.add(reading, weight);
      if (task.needsPause(reading.text.length)) await task.pause();
    }
    chunkCount++;
    task.report("reading", (COUNTING_SHARE * (offset + readings.length)) / source.rowCount);
  }
  // A sort between two reads would count some rows twice and others not at all.
  if (chunkCount > 1)
    await reader.confirmUnchanged((done) => task.report("checking", COUNTING_SHARE + (1 - COUNTING_SHARE) * done));
  if (area) await confirmSameShape(task, area.sheetId, state!);

  const entries = await sortInSlices(task, tally.entries(), compareEntries);
  const rows: Summary["rows"] = entries.map(({ value, total }) => [value, total]);
  const total = rows.reduce((sum, [, count]) => sum + count, 0);
  return { headers: [part.label, weights?.label ?? "Count"], rows, total, skippedWeights };
}

/** Returns the new sheet's name. */
export function exportSummary(workbook: Workbook, { headers, rows }: Summary, options?: JobOptions): Promise<string> {
  return writeNewSheet(workbook, { name: "URL summary", headers, rows, select: { row: 0, column: 0 } }, options);
}

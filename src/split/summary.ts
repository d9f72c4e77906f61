import { compareEntries, findPart, Tally, weightOf } from "../core";
import { cellAddress } from "./address";
import { SplitError, sourceChanged } from "./error";
import { Job } from "./job";
import { writeNewSheet } from "./new-sheet";
import { confirmSameShape, refresh } from "./prepare";
import { sortInSlices } from "./sort";
import { SourceReader } from "./source-reader";
import type { DataColumn, JobOptions, Source, Summary, SummaryChoices } from "./types";
import { textOf } from "./wording";
import type { Workbook } from "./workbook";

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
  if (!part) throw new SplitError("refused", "Choose what to count by.");
  const job = new Job(workbook, options);
  const { source, state } = await refresh(job.workbook, shown);
  const weights = columnAt(source, choices.weightColumn);
  if (weights?.label !== columnAt(shown, choices.weightColumn)?.label) throw sourceChanged();
  const area = source.kind === "sheet" ? source.area : undefined;
  const reader = SourceReader.of(job, source, { companions: weights ? [{ ...area!, column: weights.index }] : [] });
  job.waitOutEdits();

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
        throw new SplitError(
          "refused",
          `${where} holds “${textOf(cell)}” as text, which could be more than one number; convert that column to numbers.`,
        );
      }
      if (weight === 0 && cell !== "" && Number(cell) !== 0) skippedWeights++;
      tally.add(reading, weight);
      if (job.needsPause(reading.text.length)) await job.pause();
    }
    chunkCount++;
    job.report("reading", (COUNTING_SHARE * (offset + readings.length)) / source.rowCount);
  }
  // A sort between two reads would count some rows twice and others not at all.
  if (chunkCount > 1)
    await reader.confirmUnchanged((done) => job.report("checking", COUNTING_SHARE + (1 - COUNTING_SHARE) * done));
  if (area) await confirmSameShape(job.workbook, area.sheetId, state!);

  const entries = await sortInSlices(job, tally.entries(), compareEntries);
  const rows: Summary["rows"] = entries.map(({ value, total }) => [value, total]);
  const total = rows.reduce((sum, [, count]) => sum + count, 0);
  return { headers: [part.label, weights?.label ?? "Count"], rows, total, skippedWeights };
}

/** Returns the new sheet's name. */
export function exportSummary(workbook: Workbook, { headers, rows }: Summary, options?: JobOptions): Promise<string> {
  return writeNewSheet(workbook, { name: "URL summary", headers, rows, select: { row: 0, column: 0 } }, options);
}

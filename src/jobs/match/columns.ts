import { read, type Reading } from "../../core";
import type { Source } from "../../source";
import { textOf } from "../../workbook";
import { planColumns, type ColumnPlan, type ColumnRecord, type Output, type Placing } from "../../writing";

const PREVIEW_ROWS = 4;

/** The list that gets the columns, and where they go. */
export interface Subject {
  source: Source;
  record: ColumnRecord;
  placing: Placing;
}

export interface PreviewRow {
  /** The source's cell. */
  title: string;
  cells: string[];
}

export function planOutputs({ source, record, placing }: Subject, outputs: Output[], sheetName: string): ColumnPlan {
  return planColumns(source, record, { ...placing, outputs, sheetName });
}

export function firstReadings({ sample }: Source): Reading[] {
  return sample.slice(0, PREVIEW_ROWS).map((cell) => read(cell));
}

/** What the outputs give for the source's first rows. */
export function previewOf(source: Source, outputs: Output[]): PreviewRow[] {
  return firstReadings(source).map((reading, offset) => ({
    title: textOf(source.sample[offset] ?? ""),
    cells: outputs.map((output) => textOf(output.get(reading, offset))),
  }));
}

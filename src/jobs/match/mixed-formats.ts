import { hashOf, TARGET_BYTES, Task, type Workbook } from "../../workbook";
import { readRecord } from "../../writing";
import type { CopiedColumn } from "./copied-column";

const BYTES_PER_CHARACTER = 3;
const BYTES_AROUND_FORMAT = 6;

/**
 * An output has one number format, so where a copied column has several, as prices in two currencies do, each cell gets
 * its own afterwards. `columns` are by their output's key, and `positions` are the matches of the written rows.
 */
export async function applyMixedFormats(
  workbook: Workbook,
  columns: Map<string, CopiedColumn>,
  positions: (number | undefined)[],
): Promise<void> {
  const mixed = [...columns].filter(([, column]) => {
    const [usual] = column.allFormats;
    return positions.some((position) => (column.formatAt(position ?? -1) ?? usual) !== usual);
  });
  if (mixed.length === 0) return;
  const task = new Task(workbook);
  task.commit("finishing");
  const latestFirst = [...(await readRecord(task)).columns].reverse();
  for (const [key, column] of mixed) {
    const entry = latestFirst.find((recorded) => recorded.key === hashOf(key));
    if (!entry) throw new Error("The column that was just written is not on record.");
    const { allFormats } = column;
    const [usual = "General"] = allFormats;
    const formats = Array.from(positions, (position) => column.formatAt(position ?? -1) ?? usual);
    const longest = Math.max(...allFormats.map(({ length }) => length));
    const step = Math.floor(TARGET_BYTES / (longest * BYTES_PER_CHARACTER + BYTES_AROUND_FORMAT));
    for (let start = 0; start < formats.length; start += step) {
      const format = formats.slice(start, start + step);
      const place = { anchor: entry.column, offset: Number(entry.hasHeader) + start, rowCount: format.length };
      if (format.some((each) => each !== usual)) await task.write((book) => book.setFormats([{ place, format }]));
    }
  }
}

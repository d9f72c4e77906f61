import type { Reading } from "../../core";
import type { SourceChunk, SourceReader } from "../../source";
import { lengthOf, type Cell, type JobOptions, type Task } from "../../workbook";

/** For the counts that the pane shows before anything is written. */
export interface CountOptions extends JobOptions {
  /** The user has agreed to have the links behind captions read, which Excel takes for a write. */
  mayReadLinks?: boolean;
}

/** What became of a list's rows. */
export class RowCounts {
  rows = 0;
  blank = 0;
  /** Not blank, but with nothing to compare. */
  skipped = 0;

  add({ kind }: Reading, isCompared: boolean): void {
    this.rows++;
    if (kind === "blank") this.blank++;
    else if (!isCompared) this.skipped++;
  }

  get compared(): number {
    return this.rows - this.blank - this.skipped;
  }
}

interface RowVisitor {
  onRow(reading: Reading, cell: Cell, offset: number): void;
  onChunk?(chunk: SourceChunk): void;
  /** With how many rows are done. */
  onProgress(rows: number): void;
}

/** Goes through a list, leaving the page time to breathe. */
export async function visitRows(task: Task, reader: SourceReader, visitor: RowVisitor): Promise<void> {
  for await (const chunk of reader.chunks()) {
    const { offset, cells, readings } = chunk;
    visitor.onChunk?.(chunk);
    for (const [row, reading] of readings.entries()) {
      const cell = cells[row] ?? "";
      visitor.onRow(reading, cell, offset + row);
      if (!task.needsPause(lengthOf(cell))) continue;
      visitor.onProgress(offset + row);
      await task.pause();
    }
    visitor.onProgress(offset + readings.length);
  }
}

/** Works out a row's answer once for all of its columns. */
export function oncePerRow<T>(answerFor: (reading: Reading) => T): (reading: Reading) => T {
  let last: { reading: Reading; answer: T } | undefined;
  return (reading) => {
    if (last?.reading !== reading) last = { reading, answer: answerFor(reading) };
    return last.answer;
  };
}

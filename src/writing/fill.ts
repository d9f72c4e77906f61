import type { Reading } from "../core";
import type { SourceChunk } from "../source";
import type { Cell, Task } from "../workbook";
import type { ColumnWriter } from "./column-writer";
import { formatOf, valueOf, type Output } from "./output";
import { CONVERSIONS } from "./value-types";
import type { Writer } from "./writer";

export interface FilledColumn {
  output: Output;
  cells: ColumnWriter;
  /** The address of a row's source cell, for a formula. */
  addressAt(offset: number): string;
}

export interface Filling {
  writer: Writer;
  columns: FilledColumn[];
  epoch: number;
  rowCount: number;
  /** Adds a row's source cell, on a new sheet. */
  copy?(cell: Cell, offset: number): void;
  /** The rows that the source itself has. In others, only a cell that is not blank gets results. */
  listed?: { start: number; end: number };
  onRow?(reading: Reading, offset: number, cell: Cell): void;
}

export interface FillCounts {
  /** Values that their column's type would have changed. */
  keptAsText: number;
  /** How many rows there are down to the last that got results. */
  rowsUsed: number;
}

/** Streams a source through its outputs and into their columns, row for row. */
export async function fill(
  task: Task,
  chunks: AsyncIterable<SourceChunk> | SourceChunk[],
  filling: Filling,
): Promise<FillCounts> {
  const { writer, epoch, rowCount, copy, onRow, listed = { start: 0, end: rowCount } } = filling;
  const columns = filling.columns.map((column) => ({
    ...column,
    format: formatOf(column.output),
    isTyped: column.output.kind in CONVERSIONS,
  }));
  const counts = { keptAsText: 0, rowsUsed: 0 };
  for await (const { offset: top, cells: sourceCells, readings } of chunks) {
    let offset = top;
    for (const reading of readings) {
      const sourceCell = sourceCells[offset - top] ?? "";
      writer.startRow(sourceCell);
      copy?.(sourceCell, offset);
      if (reading.kind === "blank" && (offset < listed.start || offset >= listed.end)) {
        for (const { cells, format } of columns) cells.add("", format);
      } else {
        for (const { output, cells, format, isTyped, addressAt } of columns) {
          if (output.formula) {
            cells.addFormula(output.formula(addressAt(offset)));
            continue;
          }
          const value = valueOf(output, reading, offset, epoch);
          if (isTyped && typeof value === "string" && value !== "") counts.keptAsText++;
          const ownFormat = output.formatAt?.(reading) ?? format;
          if (ownFormat !== undefined && ownFormat !== format) cells.column.ownFormats.set(offset, ownFormat);
          cells.add(value, ownFormat);
        }
        onRow?.(reading, offset, sourceCell);
        counts.rowsUsed = offset + 1;
      }
      offset++;
      if (writer.isFull) {
        await writer.flush();
        task.advance(offset / rowCount);
      }
      if (task.needsPause(reading.text.length * columns.length)) await task.pause();
    }
  }
  return counts;
}

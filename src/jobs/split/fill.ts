import type { Reading } from "../../core";
import type { SourceChunk, SourceReader } from "../../source";
import { cellAddress, sourceChanged, type Task } from "../../workbook";
import { CONVERSIONS, type Writer } from "../../writing";
import type { Counter } from "./counts";
import type { Output } from "./outputs";
import { parameterRows } from "./plan";
import { COUNTING_SHARE, type Prepared } from "./prepare";

/** Of the progress bar, up to the end of writing. */
export const WRITING_SHARE = 0.9;

export interface Filling {
  task: Task;
  prepared: Prepared;
  reader: SourceReader;
  writer: Writer;
  counter: Counter;
  /** For each planned column, its place among the writer's. */
  slots: number[];
  /** The first source cell that formulas refer to. */
  firstCell: { row: number; column: number };
  epoch: number;
}

type CellWriter = (reading: Reading, offset: number) => void;

function cellWriter(
  { prepared, writer, counter, slots, firstCell, epoch }: Filling,
  output: Output,
  index: number,
): CellWriter {
  const { get, type, formula, isGeneral } = output;
  const slot = slots[index]!;
  if (prepared.choices.formulas) {
    // A staged formula will be copied sideways, which must not move its reference.
    const fixed = prepared.plan.columns[index]!.replaces ? "$" : "";
    return (_, offset) =>
      writer.addFormula(slot, formula!(fixed + cellAddress(firstCell.row + offset, firstCell.column)));
  }
  if (type === "text") return (reading) => writer.add(slot, get(reading), isGeneral ? "General" : undefined);
  const { convert, format } = CONVERSIONS[type];
  return (reading) => {
    const text = String(get(reading));
    const value = convert(text, epoch);
    if (value === undefined && text !== "") counter.keptAsText++;
    writer.add(slot, value ?? text, format);
  };
}

/** Adds what one source row becomes, a row at a time. Returns false when there is no more of it. */
type RowWriter = (chunk: SourceChunk, index: number, part: number) => boolean;

function rowForRow(filling: Filling): RowWriter {
  const { prepared, writer } = filling;
  const cellWriters = prepared.plan.outputs.map((output, index) => cellWriter(filling, output, index));
  const copiesSource = prepared.plan.copied.length > 0;
  return ({ offset, cells, readings }, index, part) => {
    if (part > 0) return false;
    if (copiesSource) writer.add(0, cells[index]!);
    for (const write of cellWriters) write(readings[index]!, offset + index);
    return true;
  };
}

function rowForParameter({ prepared: { source, choices, plan }, writer }: Filling): RowWriter {
  const sourceSlot = source.kind === "list" ? 0 : source.area.column - source.columns[0]!.index;
  let rows: ReturnType<typeof parameterRows> = [];
  return ({ cells, readings, companions }, index, part) => {
    if (part === 0) rows = parameterRows(readings[index]!, choices);
    const row = rows[part];
    if (!row) return false;
    writer.add(sourceSlot, cells[index]!);
    companions.forEach(({ cells, formats }, at) =>
      writer.add(at < sourceSlot ? at : at + 1, cells[index]!, formats![index]),
    );
    writer.add(plan.copied.length, row.name);
    writer.add(plan.copied.length + 1, row.value);
    return true;
  };
}

/** Streams the source through the reader and into the new columns. */
export async function fill(filling: Filling): Promise<void> {
  const { task, prepared, reader, writer, counter } = filling;
  const { source, choices, rowCount, plan } = prepared;
  const toRows = choices.mode === "rows";
  const writeRow = toRows ? rowForParameter(filling) : rowForRow(filling);
  const width = plan.copied.length + plan.columns.length;
  const start = toRows ? COUNTING_SHARE : 0;
  let written = 0;
  task.report("writing", start);
  for await (const chunk of reader.chunks()) {
    for (let index = 0; index < chunk.readings.length; index++) {
      const reading = chunk.readings[index]!;
      const firstWritten = written;
      for (let part = 0; writeRow(chunk, index, part); part++) {
        if (++written > rowCount) throw sourceChanged();
        if (writer.isFull) {
          await writer.flush();
          task.report("writing", start + ((WRITING_SHARE - start) * written) / rowCount);
        }
        if (task.needsPause(reading.text.length * width)) await task.pause();
      }
      // The lines of a list are found again on the new sheet.
      const onNewSheet = written > firstWritten ? firstWritten : undefined;
      counter.add(reading, source.kind === "list" ? onNewSheet : chunk.offset + index);
    }
  }
  if (written < rowCount) throw sourceChanged();
  await writer.finish();
}

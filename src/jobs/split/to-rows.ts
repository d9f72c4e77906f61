import { parametersOf, read, type Parameter, type Reading } from "../../core";
import { SourceReader, type Source } from "../../source";
import { JobError, SHEET_ROWS, sourceChanged, Task, textOf, type Cell, type Workbook } from "../../workbook";
import {
  demandFitsSheet,
  demandWritable,
  lookAgain,
  Namer,
  prefixFor,
  refusalOf,
  writeSheet,
  WRITING_SHARE,
  type ColumnWriter,
  type WritingOptions,
  type Written,
} from "../../writing";
import type { SplitChoices } from "./choices";
import { ColumnCopier, findCopiedColumns } from "./copied-columns";
import type { Counter } from "./counts";
import { PREVIEW_ROWS, type SplitInput, type SplitPlan } from "./types";

/** One row of the new sheet: the source's cell, its row in the chunk, and one of its parameters. */
interface Line extends Parameter {
  cell: Cell;
  row: number;
}

interface RowsColumn {
  label: string;
  numberHeader?: { cell: number; format?: string };
  add(line: Line, to: ColumnWriter): void;
}

function parameterRows(reading: Reading, choices: SplitChoices): Parameter[] {
  const parameters = parametersOf(reading);
  const keeps = parameters.length === 0 && choices.keepWithoutParameters && reading.kind !== "blank";
  return keeps ? [{ name: "", value: "" }] : parameters;
}

function parameterColumns(source: Source, { prefix }: SplitChoices): RowsColumn[] {
  return (["name", "value"] as const).map((field) => ({
    label: (prefix ?? prefixFor(source)) + (field === "name" ? "parameter" : field),
    add: (line, to) => to.add(line[field]),
  }));
}

async function countRows(task: Task, source: Source, choices: SplitChoices): Promise<number> {
  let count = 0;
  for await (const { offset, readings } of new SourceReader(task, source, { strict: choices.strict }).chunks()) {
    for (const reading of readings) {
      count += parameterRows(reading, choices).length;
      if (task.needsPause(reading.text.length)) await task.pause();
    }
    demandFitsSheet(Math.min(count, SHEET_ROWS) + 1, 0);
    task.advance((offset + readings.length) / source.rowCount);
  }
  if (count > 0) return count;
  throw new JobError("refused", "None of these addresses has a parameter, so there are no rows to write.");
}

async function writeRows(
  workbook: Workbook,
  input: SplitInput,
  counter: Counter,
  options: WritingOptions = {},
): Promise<Written> {
  const { choices } = input;
  const task = new Task(workbook, options);
  task.begin("reading", 0, WRITING_SHARE.from);
  const { source, overview } = await lookAgain(task, input.source);
  demandWritable(overview, true);
  task.waitOutEdits();
  const [rowCount, copied] = await Promise.all([
    countRows(task, source, choices),
    source.kind === "sheet" ? findCopiedColumns(task, source) : [],
  ]);

  const copies = copied.map((column) => ({ ...column, copier: new ColumnCopier(column) }));
  const columnsOf = (some: typeof copies): RowsColumn[] =>
    some.flatMap(({ label, numberHeader, hasLinks, copier }): RowsColumn[] => [
      { label, numberHeader, add: ({ row }, to) => copier.copy(row, to) },
      ...(hasLinks
        ? [{ label: `${label}_address`, add: ({ row }: Line, to: ColumnWriter) => copier.copyAddress(row, to) }]
        : []),
    ]);
  const own = source.kind === "sheet" ? source.area.column : 0;
  const left = columnsOf(copies.filter(({ area }) => area.column < own));
  const columns: RowsColumn[] = [
    ...left,
    { label: source.header ?? "URL", add: ({ cell }, to) => to.add(cell) },
    ...columnsOf(copies.filter(({ area }) => area.column > own)),
    ...parameterColumns(source, choices),
  ];
  const namer = new Namer();

  return writeSheet(
    task,
    { overview },
    {
      name: "URL parameters",
      rowCount,
      keyColumn: left.length,
      columns: columns.map(({ label, numberHeader }) => ({
        header: numberHeader ?? { cell: namer.name(label).header },
      })),
      from: { source, options: { strict: choices.strict, companions: copies.map(({ copier }) => copier.read) } },
      select: options.reveal ? { row: 1, column: left.length } : undefined,
      async fill({ writer, cells, chunks }) {
        let written = 0;
        for await (const chunk of chunks) {
          await Promise.all(copies.map(({ copier }, index) => copier.load(task, chunk, index)));
          for (const [row, reading] of chunk.readings.entries()) {
            const cell = chunk.cells[row] ?? "";
            // The lines of a list are found again on the new sheet.
            counter.add(reading, source.kind === "list" ? written : chunk.offset + row, cell);
            for (const parameter of parameterRows(reading, choices)) {
              if (++written > rowCount) throw sourceChanged();
              const line = { ...parameter, cell, row };
              writer.startRow(cell);
              cells.forEach((to, index) => columns[index]?.add(line, to));
              if (writer.isFull) {
                await writer.flush();
                task.advance(written / rowCount);
              }
              if (task.needsPause(reading.text.length * columns.length)) await task.pause();
            }
          }
        }
        if (written < rowCount) throw sourceChanged();
      },
    },
  );
}

/** The plan of a new sheet with a row for each parameter. */
export function planToRows(input: SplitInput): SplitPlan {
  const { source, choices } = input;
  const rows = source.sample.slice(0, 10 * PREVIEW_ROWS).flatMap((cell) =>
    parameterRows(read(cell, choices.strict), choices)
      .slice(0, PREVIEW_ROWS)
      .map(({ name, value }) => ({ source: textOf(cell), cells: [name, value] })),
  );
  const inUse =
    source.kind === "sheet"
      ? source.columns.filter(({ header, sample }) => header !== "" || sample.some((cell) => cell !== ""))
      : [];
  const namer = new Namer();
  const copied = (inUse.length > 0 ? inUse.map(({ label }) => label) : [source.header ?? "URL"]).map(
    (label) => namer.name(label).header,
  );
  return {
    ...input,
    columns: undefined,
    refusal: refusalOf(() => source.kind === "sheet" && demandWritable(source.overview, true)),
    preview: {
      headers: parameterColumns(source, choices).map(({ label }) => namer.name(label).header),
      writesHeaders: true,
      copied,
      rows: rows.slice(0, PREVIEW_ROWS),
      destination: "sheet",
      defaultPrefix: prefixFor(source),
      formulasOff: "Parameters to rows are always written as values.",
    },
    write: (workbook, counter, options) => writeRows(workbook, input, counter, options),
  };
}

import { read, type Reading } from "../../core";
import { SourceReader } from "../../source";
import { JobError, textOf, type Area, type Task } from "../../workbook";
import { demandPossible, planColumns, refusalOf, USUAL_EPOCH, valueOf, writeColumns, type Output } from "../../writing";
import { whyNoFormulas } from "./formulas";
import { PREVIEW_ROWS, type SplitInput, type SplitPlan } from "./types";

function shown(output: Output, reading: Reading): string {
  return textOf(output.kind === "date" ? output.get(reading, 0) : valueOf(output, reading, 0, USUAL_EPOCH));
}

/** One captioned link or error anywhere in the column rules formulas out. */
async function demandFormulasPossible(
  task: Task,
  { source }: SplitInput,
  outputs: Output[],
  rows?: Area,
): Promise<void> {
  let reason = whyNoFormulas(source, outputs);
  const reader = new SourceReader(task, source, { place: rows });
  for await (const { cells } of reason ? [] : reader.chunks()) {
    const errors = cells.filter((cell) => typeof cell === "object").length;
    reason ??= whyNoFormulas(source, outputs, { links: reader.links, errors });
  }
  if (reason) throw new JobError("refused", `${reason} Turn off Write formulas under Options.`);
}

/** The plan of a mode that writes a column for each output, and a row for each row of the source. */
export function planToColumns(input: SplitInput, values: Output[]): SplitPlan {
  const { source, record, choices, scan } = input;
  const outputs = values.map((output): Output =>
    choices.formulas ? { ...output, kind: "formula" } : { ...output, formula: undefined },
  );
  const columns = planColumns(source, record, { ...choices, outputs, sheetName: "URL parts" });
  return {
    ...input,
    columns,
    refusal: refusalOf(() => demandPossible(columns)),
    preview: {
      headers: columns.columns.map(({ header }) => header),
      writesHeaders: columns.hasHeader,
      copied: columns.destination === "sheet" ? [columns.sourceHeader] : [],
      rows: source.sample.slice(0, PREVIEW_ROWS).map((cell) => {
        const reading = read(cell, choices.strict);
        return { source: textOf(cell), cells: values.map((output) => shown(output, reading)) };
      }),
      destination: columns.destination,
      defaultPrefix: columns.defaultPrefix,
      formulasOff: whyNoFormulas(source, values, scan),
    },
    write: (workbook, counter, options) =>
      writeColumns(
        workbook,
        columns,
        {
          study: choices.formulas ? (task, rows) => demandFormulasPossible(task, input, values, rows) : undefined,
          onRow: (reading, offset, cell) => counter.add(reading, offset, cell),
        },
        options,
      ),
  };
}

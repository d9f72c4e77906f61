import { Tally, weightOf, type Part, type Reading } from "../../core";
import { SourceReader, type DataColumn, type Source, type SourceChunk } from "../../source";
import { ahead, cellAddress, JobError, textOf, type Area, type Cell, type Task } from "../../workbook";
import { Totals } from "./totals";

/** In how many of its first rows the summed column's number format is looked for. */
const FORMAT_ROWS = 50;

interface Counting {
  part: Part;
  hosted: boolean;
  weights: DataColumn | undefined;
  isQuiet: boolean;
}

/** One pass over a source. Its first requests go out as it is made. */
export class Count {
  readonly reader: SourceReader;
  readonly tally: Tally;
  readonly looks: Promise<{ hasHiddenRows: boolean; format: string | undefined }>;
  skippedWeights = 0;
  skippedTotals = 0;
  chunkCount = 0;
  /** With the rows below the last address, whose weights belong to the column's total too. */
  private readonly area: Area | undefined;
  private readonly chunks: AsyncGenerator<SourceChunk>;
  private readonly totals: Totals;

  constructor(
    private readonly task: Task,
    private readonly source: Source,
    private readonly counting: Counting,
  ) {
    const { part, hosted, weights, isQuiet } = counting;
    if (source.kind === "sheet") {
      this.area = { ...source.area, rowCount: source.rowCount + (weights ? source.blankRowsBelow : 0) };
    }
    const summed = weights && { ...this.area!, column: weights.index };
    // A subtotal's label is in the first column.
    const labels = source.kind === "sheet" ? source.columns[0]?.index : undefined;
    const companions = summed
      ? [
          { place: summed, options: { errors: true } },
          { place: summed, options: { formulas: true } },
          ...(labels === undefined || labels === this.area!.column ? [] : [{ place: { ...summed, column: labels } }]),
        ]
      : [];
    this.totals = new Totals(source, (this.area ?? source).rowCount);
    this.tally = new Tally(part, hosted);
    this.reader = new SourceReader(task, source, { place: this.area, companions, isQuiet });
    this.chunks = this.reader.chunks();
    this.looks = ahead(this.readLooks(summed));
  }

  private async readLooks(summed: Area | undefined): Count["looks"] {
    const { area } = this;
    if (!area) return { hasHiddenRows: false, format: undefined };
    const head = summed ? [{ ...summed, rowCount: Math.min(summed.rowCount, FORMAT_ROWS) }] : [];
    const [hasHiddenRows, [block]] = await this.task.read((workbook) =>
      Promise.all([workbook.hasHiddenRows(area), workbook.read(head, { formats: true })]),
    );
    const format = block?.formats?.[block.cells.findIndex((cell) => typeof cell === "number")];
    return { hasHiddenRows, format: format === "General" || format === "@" ? undefined : format };
  }

  async run(onProgress: (fraction: number) => void): Promise<void> {
    const { task, tally, totals } = this;
    // The first row may be the total of those below it, which shows only at the end.
    let opening: { reading: Reading; weight: number } | undefined;
    for await (const { offset, cells, readings, companions } of this.chunks) {
      const [weights, formulas, labels] = companions.map((block) => block.cells);
      for (let index = 0; index < readings.length; index++) {
        const [row, reading, figure] = [offset + index, readings[index]!, weights?.[index]];
        const isTotal =
          !reading.isReadable &&
          totals.isTotal(row, { cell: cells[index]!, label: labels?.[index], figure, formula: formulas?.[index] });
        if (isTotal) this.skippedTotals++;
        else if (figure === undefined) tally.add(reading);
        else {
          const weight = this.weigh(row, figure);
          totals.add(weight);
          if (row === 0 && !reading.isReadable) opening = { reading, weight };
          else tally.add(reading, weight);
        }
        if (task.needsPause(reading.text.length)) await task.pause();
      }
      this.chunkCount++;
      onProgress((offset + readings.length) / (this.area ?? this.source).rowCount);
    }
    if (opening && totals.isSumOfRest(opening.weight)) this.skippedTotals++;
    else if (opening) tally.add(opening.reading, opening.weight);
  }

  private weigh(row: number, cell: Cell): number {
    const weight = weightOf(cell);
    if (weight === undefined) {
      const where = cellAddress(this.area!.row + row, this.counting.weights!.index);
      throw new JobError(
        "refused",
        `${where} holds “${textOf(cell)}” as text, which could be more than one number; convert that column to numbers.`,
      );
    }
    if (weight === 0 && cell !== "" && Number(cell) !== 0) this.skippedWeights++;
    return weight;
  }
}

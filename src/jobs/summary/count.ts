import { Tally, weightOf, type Part, type Reading } from "../../core";
import { isSumFormula, saysTotal, SourceReader, type DataColumn, type Source, type SourceChunk } from "../../source";
import { ahead, cellAddress, JobError, textOf, type Area, type Cell, type Task } from "../../workbook";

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
  private readonly totalRows: number[] = [];
  private sum = 0;
  private summedRows = 0;

  constructor(
    private readonly task: Task,
    private readonly source: Source,
    private readonly counting: Counting,
  ) {
    const { part, hosted, weights, isQuiet } = counting;
    if (source.kind === "sheet") {
      this.area = { ...source.area, rowCount: source.rowCount + (weights ? source.blankRowsBelow : 0) };
      this.totalRows = source.totalRows.map((row) => row - source.area.row);
    }
    const summed = weights && { ...this.area!, column: weights.index };
    const companions = summed
      ? [{ errors: true }, { formulas: true }].map((options) => ({ place: summed, options }))
      : [];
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
    const { task } = this;
    for await (const { offset, cells, readings, companions } of this.chunks) {
      const [weights, formulas] = companions.map((block) => block.cells);
      for (let index = 0; index < readings.length; index++) {
        const [row, reading, weight] = [offset + index, readings[index]!, weights?.[index]];
        if (!reading.isReadable && this.isTotal(row, cells[index]!, weight, formulas?.[index])) this.skippedTotals++;
        else if (weight === undefined) this.tally.add(reading);
        else this.addWeight(row, reading, weight);
        if (task.needsPause(reading.text.length)) await task.pause();
      }
      this.chunkCount++;
      onProgress((offset + readings.length) / (this.area ?? this.source).rowCount);
    }
  }

  /** Of a row without an address. */
  private isTotal(row: number, cell: Cell, weight: Cell | undefined, formula: Cell = ""): boolean {
    if (this.totalRows.includes(row) || saysTotal(cell) || isSumFormula(formula)) return true;
    const isLast = row >= this.source.rowCount && row + 1 === this.area?.rowCount;
    return isLast && this.summedRows > 1 && Math.abs(Number(weight) - this.sum) < 1e-9 * Math.abs(this.sum);
  }

  private addWeight(row: number, reading: Reading, cell: Cell): void {
    const weight = weightOf(cell);
    if (weight === undefined) {
      const where = cellAddress(this.area!.row + row, this.counting.weights!.index);
      throw new JobError(
        "refused",
        `${where} holds “${textOf(cell)}” as text, which could be more than one number; convert that column to numbers.`,
      );
    }
    if (weight === 0 && cell !== "" && Number(cell) !== 0) this.skippedWeights++;
    if (weight !== 0) this.summedRows++;
    this.sum += weight;
    this.tally.add(reading, weight);
  }
}

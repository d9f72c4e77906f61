import { weightOf } from "../../core";
import { isSameFigure, isSumFormula, mentionsTotal, saysTotal, type Source } from "../../source";
import type { Cell } from "../../workbook";

const MOST_ROWS_AFTER_TOTAL = 3;
/** With fewer, a first row may well equal the rest by chance. */
const LEAST_ROWS_UNDER_TOTAL = 4;

/** A row without an address. All but its own cell are known only when a column is added up. */
interface Candidate {
  cell: Cell;
  /** In the data's first column. */
  label?: Cell;
  figure?: Cell;
  formula?: Cell;
}

/** Tells totals from data, going down a list once. */
export class Totals {
  private readonly known: number[];
  private sum = 0;
  private sumAtLastTotal = 0;
  private summedRows = 0;
  /** The list's own total has been passed, so what follows is an average or the like. */
  private isClosed = false;

  constructor(
    private readonly source: Source,
    private readonly rowCount: number,
  ) {
    this.known = source.kind === "sheet" ? source.totalRows.map((row) => row - source.area.row) : [];
  }

  /** Takes the weight of a row of the data. */
  add(weight: number): void {
    this.sum += weight;
    if (weight !== 0) this.summedRows++;
  }

  isTotal(row: number, { cell, label = "", figure = "", formula = "" }: Candidate): boolean {
    const weight = weightOf(figure);
    const equals = (sum: number): boolean => !!weight && isSameFigure(weight, sum);
    const labels = [cell, label];
    const rowsBelow = this.rowCount - 1 - row;
    const mayClose = rowsBelow === 0 || (rowsBelow <= MOST_ROWS_AFTER_TOTAL && labels.some((each) => each !== ""));
    this.isClosed ||= mayClose && row >= this.source.rowCount - 1 && this.summedRows > 1 && equals(this.sum);
    const isTotal =
      (this.isClosed && figure !== "") ||
      this.known.includes(row) ||
      labels.some(saysTotal) ||
      isSumFormula(formula) ||
      ((equals(this.sum) || equals(this.sum - this.sumAtLastTotal)) && labels.some(mentionsTotal));
    if (isTotal) this.sumAtLastTotal = this.sum;
    return isTotal;
  }

  /** Whether a weight that was added is as much as all the others. */
  isSumOfRest(weight: number): boolean {
    return weight !== 0 && this.summedRows > LEAST_ROWS_UNDER_TOTAL && isSameFigure(weight, this.sum - weight);
  }
}

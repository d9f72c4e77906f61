import { Tally, weightOf, type CellValue, type Part } from "../core";
import { isOmitted, text } from "./arguments";
import { errorIn, invalid, plainValue, type CellError } from "./errors";
import { asRange, misfit, readCell, rectangle, refuseLoneError, widthOf, type Range } from "./ranges";

function weight(cell: unknown): number {
  const amount = weightOf(plainValue(cell));
  if (amount === undefined) throw invalid(`weights has "${text(cell)}" stored as text. Convert it to a number.`);
  return amount;
}

/** As in SUMIF, an error among the weights is the total of its own group only. Such groups come last. */
export function countBy(urls: Range, part: Part, weightCells: Range | undefined): Range {
  const cells = asRange(urls);
  const weights = isOmitted(weightCells) ? undefined : asRange(weightCells);
  if (weights && (weights.length !== cells.length || widthOf(weights) !== widthOf(cells))) {
    throw misfit("weights", weights, cells);
  }
  refuseLoneError(cells);
  if (weights) refuseLoneError(weights);

  const tally = new Tally(part);
  const failed = new Map<CellValue, CellError>();
  cells.forEach((cellsOfRow, row) => {
    cellsOfRow.forEach((cell, column) => {
      const weightCell = weights?.[row]?.[column];
      const error = errorIn(weightCell);
      if (error) failed.set(tally.groupOf(readCell(cell)), error);
      else tally.add(readCell(cell), weights && weight(weightCell));
    });
  });
  return rectangle([...tally.rows().filter(([group]) => !failed.has(group)), ...failed]);
}

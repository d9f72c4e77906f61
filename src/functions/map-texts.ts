import * as argument from "./arguments";
import { mapCells, type Range } from "./ranges";

export function mapTexts(cells: Range, convert: (text: string) => string): Range {
  return mapCells(cells, (cell) => convert(argument.cellText(cell)));
}

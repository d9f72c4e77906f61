import * as argument from "./arguments";
import { mapCells } from "./ranges";

export function mapTexts(cells: string[][], convert: (text: string) => string): unknown[][] {
  return mapCells(cells, (cell) => convert(argument.text(cell)));
}

import * as core from "../core";
import * as argument from "./arguments";
import { errorIn, invalid, type CellError } from "./errors";
import { asRange, widthOf, type Range } from "./ranges";
import { remembering } from "./remember";

const UTM_TAG = /^\s*utm_/i;

/** The names in one cell. A blank cell counts as one, so that the columns beside it keep their values. */
function namesIn(cell: string): string[] {
  const names = argument.entries([[cell]]).map(core.parameterName);
  return names.length === 0 ? [""] : names;
}

/** A row of names, grouped by the cell that holds them and each on its own: values may come either way. */
const namesOf = remembering(([row = []]) => {
  const byCell = row.map(namesIn);
  const all = byCell.flat();
  return { all, byCell, singly: all.map((name) => [name]) };
});

/**
 * Some builds of Excel pass an empty cell as 0, yet page=0 is a real value. A 0 is taken for an empty cell where a
 * number is out of place: under a UTM tag, or in a column that holds text.
 */
function zeroTest(rows: Range): (name: string, column: number) => boolean {
  const holdsText: boolean[] = [];
  return (name, column) =>
    UTM_TAG.test(name) ||
    (holdsText[column] ??= rows.some((row) => typeof row[column] === "string" && row[column] !== ""));
}

/** A cell's value for each of its names, or an error if it has more or fewer. */
function valuesFor(names: readonly string[], text: string): string[] | CellError {
  if (names.length === 1) return [text];
  const values = core.trim(text) === "" ? names.map(() => "") : text.split(",").map(core.trim);
  if (values.length === names.length) return values;
  return invalid(
    `values must have one value for each name, with commas between: ${names.length}, not ${values.length}.`,
  );
}

/** SETPARAM's names and values as a column with the settings of each row of values, or that row's error. */
export function settingsByRow(names: Range, values: Range): Range<core.Setting[] | CellError> {
  const nameRows = asRange(names);
  const nameRow = nameRows[0] ?? [];
  const rows = asRange(values);
  if (nameRows.length > 1) throw invalid("names must be one cell or one row. TRANSPOSE turns a column into a row.");
  const nameError = errorIn(nameRow.find(errorIn));
  if (nameError) return rows.map(() => [nameError]);

  const { all: allNames, byCell, singly } = namesOf([nameRow.map(argument.cellText)]);
  const namesByColumn = widthOf(rows) === allNames.length ? singly : byCell;
  if (widthOf(rows) !== namesByColumn.length) {
    throw invalid(`values must have one column for each name: ${allNames.length}, not ${widthOf(rows)}.`);
  }

  const isZeroBlank = zeroTest(rows);
  const settingsIn = (row: unknown[]): core.Setting[] | CellError => {
    const texts: string[] = [];
    for (const [column, columnNames] of namesByColumn.entries()) {
      const cell = row[column];
      const isBlank = cell === 0 && (columnNames.length > 1 || isZeroBlank(columnNames[0] ?? "", column));
      const found = errorIn(cell) ?? valuesFor(columnNames, isBlank ? "" : argument.text(cell));
      if (!Array.isArray(found)) return found;
      for (const text of found) texts.push(text);
    }
    return core.settingsOf(allNames, texts);
  };
  return rows.map((row) => [settingsIn(row)]);
}

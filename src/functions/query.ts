import * as core from "../core";
import * as argument from "./arguments";
import { errorIn, invalid, plainValue } from "./errors";
import { checkSize } from "./limits";
import { mapUrlPairs, mapUrls, oneColumn, readCell, rectangle, widthOf } from "./ranges";
import { remembering } from "./remember";

const nameList = remembering(argument.entries);
const namePatterns = remembering((cells) => new core.NamePatterns(argument.entries(cells)));

/**
 * Gets the value of a parameter as readable text, such as "spring sale" from ?utm_campaign=spring%20sale.
 * @customfunction PARAM
 * @helpurl {{SITE}}/help.html#param
 * @param url A web address, or a range of them.
 * @param name The parameter's name, such as "utm_source", or a row of headings to fill a table.
 * @param if_missing What to show when the address lacks the parameter. Empty if left out.
 * @param instance If the name is repeated: 1 for the first (the default), -1 for the last, 0 for all with commas between.
 */
export function param(url: unknown[][], name: string[][], if_missing?: unknown, instance?: number): unknown[][] {
  const fallback = errorIn(if_missing) ?? plainValue(if_missing) ?? "";
  const which = argument.wholeNumber(
    instance ?? 1,
    "instance must be a whole number: 1 for the first, -1 for the last, or 0 for all.",
  );
  return mapUrlPairs(url, ["name", argument.texts(name)], (reading, wanted) =>
    reading.isReadable && wanted !== "" ? (core.parameterValue(reading, wanted, which) ?? fallback) : "",
  );
}

/**
 * Lists the parameters of web addresses, one a row, with the name and the value.
 * @customfunction PARAMS
 * @helpurl {{SITE}}/help.html#params
 * @param url A web address, or a column of them.
 * @param positions TRUE to add a first column that says which address each parameter is from: 1, 2, 3 and so on.
 */
export function params(url: unknown[][], positions?: boolean): unknown[][] {
  const withPositions = argument.flag("positions", positions);
  const rows: unknown[][] = [];
  oneColumn("url", url).forEach(([cell], index) => {
    for (const { name, value } of core.parametersOf(readCell(cell))) {
      rows.push(withPositions ? [index + 1, name, value] : [name, value]);
    }
    checkSize(rows.length, withPositions ? 3 : 2);
  });
  return rectangle(rows);
}

/**
 * Gets the parameters of a web address as JSON text, such as {"q":"red shoes"}.
 * @customfunction PARAMSJSON
 * @helpurl {{SITE}}/help.html#paramsjson
 * @param url A web address, or a range of them.
 * @param names Only these parameters: a range, or names with commas between.
 */
export function paramsjson(url: unknown[][], names?: string[][]): unknown[][] {
  const wanted = nameList(names);
  return mapUrls(url, (reading) => core.parametersJson(reading, wanted));
}

/**
 * Removes tracking parameters such as utm_source and gclid, and leaves the rest of the link as it is.
 * @customfunction CLEAN
 * @helpurl {{SITE}}/help.html#clean
 * @param url A web address, or a range of them.
 * @param also_remove More parameters to remove: a range, or names with commas between. A * stands for any text.
 * @param keep Parameters to keep whatever else is removed. A * stands for any text.
 */
export function clean(url: unknown[][], also_remove?: string[][], keep?: string[][]): unknown[][] {
  const isUnwanted = core.unwantedNames(namePatterns(also_remove), namePatterns(keep));
  return mapUrls(url, (reading) => core.clean(reading, isUnwanted));
}

/**
 * Adds or changes parameters in a link, such as UTM tags, and encodes them for you.
 * @customfunction SETPARAM
 * @helpurl {{SITE}}/help.html#setparam
 * @param url A web address, or a range of them.
 * @param names A parameter's name, or a row of names.
 * @param values A value for each name: one row for all addresses, or a row for each. A blank value changes nothing.
 */
export function setparam(url: unknown[][], names: string[][], values: string[][]): unknown[][] {
  const [nameRow = [], ...otherRows] = argument.texts(names);
  const valueRows = argument.texts(values);
  if (otherRows.length > 0) throw invalid("names must be one cell or one row. TRANSPOSE turns a column into a row.");
  if (widthOf(valueRows) !== nameRow.length) {
    throw invalid(`values must have one column for each name: ${nameRow.length}, not ${widthOf(valueRows)}.`);
  }
  const settings = valueRows.map((row) => [core.settingsOf(nameRow, row)]);
  return mapUrlPairs(url, ["values", settings], core.setParameters);
}

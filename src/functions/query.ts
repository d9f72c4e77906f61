import * as core from "../core";
import * as argument from "./arguments";
import { errorIn, plainValue } from "./errors";
import { checkSize } from "./limits";
import { settingsByRow } from "./query-settings";
import { mapUrlPairs, mapUrls, oneColumn, readCell, rectangle, refuseLoneError, type Range } from "./ranges";
import { remembering } from "./remember";

function namesIn(cells: Range<string>): string[] {
  return argument.entries(cells).map(core.parameterName);
}

function nameIn(cell: unknown): string {
  return core.parameterName(argument.cellText(cell));
}

const nameList = remembering(namesIn);
const namePatterns = remembering((cells) => new core.NamePatterns(namesIn(cells)));

/**
 * Gets the value of a parameter as readable text, such as "spring sale" from ?utm_campaign=spring%20sale.
 * @customfunction PARAM
 * @helpurl {{SITE}}/help.html#param
 * @param url A web address, or a range of them.
 * @param name The parameter's name, such as "utm_source", or a row of headings to fill a table.
 * @param if_missing What to show when the address lacks the parameter. Empty if left out.
 * @param instance If the name is repeated: 1 for the first (the default), -1 for the last, 0 for all with commas between.
 */
export function param(url: unknown[][], name: unknown[][], if_missing?: unknown, instance?: number): unknown[][] {
  const fallback = errorIn(if_missing) ?? plainValue(if_missing) ?? "";
  const which = argument.wholeNumber(
    instance ?? 1,
    "instance must be a whole number: 1 for the first, -1 for the last, or 0 for all.",
  );
  return mapUrlPairs(url, ["name", argument.eachCell(name, nameIn)], (cell, wanted: string) => {
    const reading = core.orTemplate(cell);
    return reading.isReadable && wanted !== "" ? (core.parameterValue(reading, wanted, which) ?? fallback) : "";
  });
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
  refuseLoneError(url);
  const rows: unknown[][] = [];
  oneColumn("url", url).forEach(([cell], index) => {
    for (const { name, value } of core.parametersOf(core.orTemplate(readCell(cell)))) {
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
  return mapUrls(url, (reading) => core.parametersJson(core.orTemplate(reading), wanted));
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
  const unwanted = namePatterns(also_remove);
  const wanted = namePatterns(keep);
  return mapUrls(url, (reading) => core.clean(reading, unwanted, wanted));
}

/**
 * Adds or changes parameters in a link, such as UTM tags, and encodes them for you.
 * @customfunction SETPARAM
 * @helpurl {{SITE}}/help.html#setparam
 * @param url A web address, or a range of them.
 * @param names A parameter's name, a row of names, or names with commas between.
 * @param values A value for each name: one row for all addresses, or a row for each. A blank value changes nothing.
 */
export function setparam(url: unknown[][], names: unknown[][], values: unknown[][]): unknown[][] {
  return mapUrlPairs(url, ["values", settingsByRow(names, values)], (reading, settings: core.Setting[]) =>
    core.setParameters(core.orTemplate(reading), settings),
  );
}

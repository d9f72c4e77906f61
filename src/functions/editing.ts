import * as core from "../core";
import * as argument from "./arguments";
import { errorIn, invalid, plainValue } from "./errors";
import { mapCells, mapPairs, mapUrlPairs, mapUrls, oneColumn, rectangle, widthOf } from "./ranges";
import { remembering } from "./remember";

const namePatterns = remembering((cells) => new core.NamePatterns(argument.entries(cells)));
const patternIndex = remembering((cells) => new core.PatternIndex(cells.flat()));

function linksIn(cell: unknown): string[] {
  return core.findLinks(argument.text(cell)).map(({ reading }) => reading.text);
}

function mapTexts(cells: string[][], convert: (text: string) => string): unknown[][] {
  return mapCells(cells, (cell) => convert(argument.text(cell)));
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

/**
 * Makes a key that is the same for every way of writing one page or site, for lookups and removing duplicates.
 * @customfunction KEY
 * @helpurl {{SITE}}/help.html#key
 * @param url A web address, or a range of them.
 * @param level "url" (the default), "page" to ignore parameters, "path" to ignore the site too, or "site" for whose site it is.
 */
export function key(url: unknown[][], level?: string): unknown[][] {
  const chosen = argument.keyword("level", level, core.KEY_LEVELS);
  return mapUrls(url, (reading) => core.keyOf(reading, chosen));
}

/**
 * Finds the entry in a list of sites and folders that fits a web address most closely. Empty if none does.
 * @customfunction BESTMATCH
 * @helpurl {{SITE}}/help.html#bestmatch
 * @param url A web address, or a range of them.
 * @param patterns A range of sites (example.com), sites with a folder (example.com/blog) or folders (/blog).
 */
export function bestmatch(url: unknown[][], patterns: string[][]): unknown[][] {
  const index = patternIndex(patterns);
  return mapUrls(url, (reading) => index.bestMatch(reading));
}

/**
 * Turns a link found on a page, such as ../about, into a full web address.
 * @customfunction RESOLVE
 * @helpurl {{SITE}}/help.html#resolve
 * @param base The address of the page, or a range of them.
 * @param link The link as the page gives it, or a range of them.
 */
export function resolve(base: unknown[][], link: unknown[][]): unknown[][] {
  return mapUrlPairs(base, ["link", link], (page, cell) => {
    // An empty cell is no link, whereas empty text is a link to the page itself.
    if (argument.isOmitted(cell) || cell === 0) return "";
    return errorIn(cell) ?? core.resolve(page, String(plainValue(cell)));
  });
}

/**
 * Gets the real destination from a Safe Link, or a Proofpoint, Google, Facebook or similar redirect, without opening it.
 * @customfunction UNWRAP
 * @helpurl {{SITE}}/help.html#unwrap
 * @param url A web address, or a range of them.
 */
export function unwrap(url: unknown[][]): unknown[][] {
  return mapUrls(url, core.unwrap);
}

/**
 * Finds the links in a piece of text, such as an email or a note, and lists them across columns.
 * @customfunction FINDALL
 * @helpurl {{SITE}}/help.html#findall
 * @param text Any text, or a range of it.
 * @param n Which link: 1 for the first, -1 for the last. Leave out for all.
 */
export function findall(text: string[][], n?: number[][]): unknown[][] {
  if (argument.isOmitted(n)) return rectangle(oneColumn("text", text).map(([cell]) => linksIn(cell)));
  return mapPairs(text, linksIn, argument.positions("n", n), (links, position) => core.nth(links, position) ?? "");
}

/**
 * Says what kind of site sent a visit: Search, Social, Video, Email, AI, Referral or Direct.
 * @customfunction REFERRER
 * @helpurl {{SITE}}/help.html#referrer
 * @param url A referrer's address, or a range of them.
 * @param field "type" (the default), or "name" for a name such as Google or ChatGPT.
 */
export function referrer(url: unknown[][], field?: string): unknown[][] {
  const chosen = argument.keyword("field", field, core.REFERRER_FIELDS);
  return mapUrls(url, (reading) => core.referrerOf(reading)[chosen]);
}

/**
 * Makes text safe to put in a web address, by turning spaces and symbols into codes such as %20.
 * @customfunction ENCODE
 * @helpurl {{SITE}}/help.html#encode
 * @param text Any text, or a range of it.
 */
export function encode(text: string[][]): unknown[][] {
  return mapTexts(text, core.encode);
}

/**
 * Turns codes such as %20 back into the characters they stand for.
 * @customfunction DECODE
 * @helpurl {{SITE}}/help.html#decode
 * @param text Any text, or a range of it.
 * @param plus_is_space TRUE to turn each + into a space as well.
 */
export function decode(text: string[][], plus_is_space?: boolean): unknown[][] {
  return mapTexts(text, argument.flag("plus_is_space", plus_is_space) ? core.decodeForm : core.decode);
}

/**
 * Makes the links and IP addresses in text unclickable, as in hxxps://example[.]com, so that they are safe to share.
 * @customfunction DEFANG
 * @helpurl {{SITE}}/help.html#defang
 * @param text Any text, or a range of it.
 */
export function defang(text: string[][]): unknown[][] {
  return mapTexts(text, core.defang);
}

/**
 * Turns links written as hxxps://example[.]com back into working ones.
 * @customfunction REFANG
 * @helpurl {{SITE}}/help.html#refang
 * @param text Any text, or a range of it.
 */
export function refang(text: string[][]): unknown[][] {
  return mapTexts(text, core.refang);
}

import * as core from "../core";
import * as argument from "./arguments";
import { mapUrls } from "./ranges";
import { remembering } from "./remember";

const patternIndex = remembering((cells) => new core.PatternIndex(cells.flat()));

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

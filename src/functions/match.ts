import * as core from "../core";
import * as argument from "./arguments";
import { invalid } from "./errors";
import { mapToRows, mapUrls, readCell } from "./ranges";
import { remembering } from "./remember";

const LONGEST_QUOTE = 80;

const patternIndex = remembering((cells) => new core.PatternIndex(cells.flat()));
const pageIndex = remembering((cells) => new core.PageIndex(cells.flat()));

function minScore(written: unknown): number {
  const text = core.trim(argument.text(written));
  const score = text === "" ? core.DEFAULT_MIN_SCORE : Number(text);
  if (!(score >= 0 && score <= 1)) throw invalid("min_score must be a number from 0 to 1.");
  return score;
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
 * @param patterns A range or a list of sites (example.com), folders (example.com/blog, /blog), file types (*.pdf) or IP ranges.
 */
export function bestmatch(url: unknown[][], patterns: unknown[][]): unknown[][] {
  const index = patternIndex(patterns);
  const [unreadable, another] = index.unreadable;
  if (unreadable) {
    const others = another ? ` and ${index.unreadable.length - 1} more` : "";
    throw invalid(
      `patterns: cannot read "${unreadable.entry.slice(0, LONGEST_QUOTE)}"${others}. ` +
        "Use sites, folders, IP ranges, or * for one folder or the start of a file name.",
    );
  }
  return mapUrls(url, (reading) => index.find(reading)?.entry ?? "");
}

/**
 * Gets the handle or id of a profile on a platform, such as "acme" from x.com/Acme. Empty if the link shows none.
 * @customfunction ACCOUNT
 * @helpurl {{SITE}}/help.html#account
 * @param url A web address or a handle, or a range of them.
 */
export function account(url: unknown[][]): unknown[][] {
  return mapUrls(url, core.accountOf);
}

/**
 * Gets the id of a video, post, product, document or app on YouTube, Amazon and other platforms. Empty if there is none.
 * @customfunction ITEMID
 * @helpurl {{SITE}}/help.html#itemid
 * @param url A web address, or a range of them.
 */
export function itemid(url: unknown[][]): unknown[][] {
  return mapUrls(url, core.itemIdOf);
}

/**
 * Finds the page in a list that is most like an old web address, for a redirect map. Empty if none is close enough.
 * @customfunction CLOSEST
 * @helpurl {{SITE}}/help.html#closest
 * @param url An old web address or path, or a range of them.
 * @param pages A range of the new site's addresses or paths.
 * @param min_score From 0 to 1, by default 0.6. A lower one gives more answers, and more wrong ones.
 * @param details TRUE to add two columns: the score and the runner-up.
 */
export function closest(url: unknown[][], pages: unknown[][], min_score?: unknown, details?: boolean): unknown[][] {
  const least = minScore(min_score);
  const withDetails = argument.flag("details", details);
  const index = pageIndex(pages);
  if (index.size === 0) throw invalid("pages has no web addresses, and no paths that start with /.");
  const rowFor = (reading: core.Reading): [page: string, score: number | "", runnerUp: string] => {
    const found = index.find(reading);
    if (!found) return ["", reading.isReadable ? 0 : "", ""];
    const { entry, score, runnerUp } = found;
    return score >= least ? [entry, score, runnerUp?.entry ?? ""] : ["", score, entry];
  };
  return withDetails
    ? mapToRows("url", url, (cell) => rowFor(readCell(cell)))
    : mapUrls(url, (reading) => rowFor(reading)[0]);
}

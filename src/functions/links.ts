import * as core from "../core";
import * as argument from "./arguments";
import { plainValue } from "./errors";
import { mapPairs, mapToRows, mapUrlPairs, mapUrls } from "./ranges";
import { mapTexts } from "./map-texts";

function linksIn(cell: unknown): string[] {
  return core.findLinks(argument.cellText(cell));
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
    return core.resolve(page, String(plainValue(cell)));
  });
}

/**
 * Mends a typed or pasted link so that it works: adds https://, fixes slips, and puts UTM tags where analytics sees them.
 * @customfunction REPAIR
 * @helpurl {{SITE}}/help.html#repair
 * @param url A web address, or a range of them.
 */
export function repair(url: unknown[][]): unknown[][] {
  return mapUrls(url, core.repair);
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
export function findall(text: unknown[][], n?: unknown[][]): unknown[][] {
  if (argument.isOmitted(n)) return mapToRows("text", text, linksIn);
  return mapPairs(text, linksIn, argument.positions("n", n), (links, position) => core.nth(links, position) ?? "");
}

/**
 * Makes the links, email addresses and IP addresses in text unclickable, as in hxxps://example[.]com, so that they are safe to share.
 * @customfunction DEFANG
 * @helpurl {{SITE}}/help.html#defang
 * @param text Any text, or a range of it.
 */
export function defang(text: unknown[][]): unknown[][] {
  return mapTexts(text, core.defang);
}

/**
 * Turns links written as hxxps://example[.]com back into working ones.
 * @customfunction REFANG
 * @helpurl {{SITE}}/help.html#refang
 * @param text Any text, or a range of it.
 */
export function refang(text: unknown[][]): unknown[][] {
  return mapTexts(text, core.refang);
}

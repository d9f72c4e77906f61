import {
  decode as decodeText,
  DEFAULT_PARTS,
  findingOf,
  PART,
  pathOf,
  segmentOf,
  segmentsOf,
  type Part,
} from "../core";
import * as argument from "./arguments";
import { countBy } from "./count-by";
import { mapPart, mapParts, mapToRows, mapUrlPairs, mapUrls, partColumns, readCell, type Range } from "./ranges";
import { remembering } from "./remember";

const columnsOf = remembering((cells) => {
  const named = argument.entries(cells).map((name) => argument.part("parts", name));
  return partColumns(named.length > 0 ? named : DEFAULT_PARTS);
});

function partOf(url: Range, part: Part, hosted?: boolean): Range {
  return mapPart(url, part, argument.flag("hosted", hosted));
}

/**
 * Gets the start of a web address, such as https. Empty if the address has none.
 * @customfunction SCHEME
 * @helpurl {{SITE}}/help.html#scheme
 * @param url A web address, or a range of them.
 */
export function scheme(url: unknown[][]): unknown[][] {
  return partOf(url, PART.scheme);
}

/**
 * Gets the whole site name from a web address, such as www.example.co.uk.
 * @customfunction HOST
 * @helpurl {{SITE}}/help.html#host
 * @param url A web address, or a range of them.
 * @param drop_www TRUE to leave out a leading "www.".
 */
export function host(url: unknown[][], drop_www?: boolean): unknown[][] {
  return partOf(url, argument.flag("drop_www", drop_www) ? PART.host_no_www : PART.host);
}

/**
 * Gets the registered domain, such as example.co.uk. For just "example" use URL.SITENAME; for www.example.co.uk use URL.HOST.
 * @customfunction DOMAIN
 * @helpurl {{SITE}}/help.html#domain
 * @param url A web address, or a range of them.
 * @param hosted TRUE to count a site on a hosting service, such as alice.github.io, as a domain of its own.
 */
export function domain(url: unknown[][], hosted?: boolean): unknown[][] {
  return partOf(url, PART.domain, hosted);
}

/**
 * Gets what comes before the domain, such as "shop" from shop.example.co.uk.
 * @customfunction SUBDOMAIN
 * @helpurl {{SITE}}/help.html#subdomain
 * @param url A web address, or a range of them.
 * @param hosted TRUE to count a site on a hosting service, such as alice.github.io, as a domain of its own.
 */
export function subdomain(url: unknown[][], hosted?: boolean): unknown[][] {
  return partOf(url, PART.subdomain, hosted);
}

/**
 * Gets the domain without its ending, such as "example" from www.example.co.uk.
 * @customfunction SITENAME
 * @helpurl {{SITE}}/help.html#sitename
 * @param url A web address, or a range of them.
 * @param hosted TRUE to count a site on a hosting service, such as alice.github.io, as a domain of its own.
 */
export function sitename(url: unknown[][], hosted?: boolean): unknown[][] {
  return partOf(url, PART.sitename, hosted);
}

/**
 * Gets the ending of the domain, such as com or co.uk.
 * @customfunction SUFFIX
 * @helpurl {{SITE}}/help.html#suffix
 * @param url A web address, or a range of them.
 * @param hosted TRUE to count a hosting service, such as github.io, as an ending.
 */
export function suffix(url: unknown[][], hosted?: boolean): unknown[][] {
  return partOf(url, PART.suffix, hosted);
}

/**
 * Gets the number after the site name, such as 8080 from example.com:8080. Empty if there is none.
 * @customfunction PORT
 * @helpurl {{SITE}}/help.html#port
 * @param url A web address, or a range of them.
 */
export function port(url: unknown[][]): unknown[][] {
  return partOf(url, PART.port);
}

/**
 * Cuts a web address down to its home page, such as https://www.example.com.
 * @customfunction ORIGIN
 * @helpurl {{SITE}}/help.html#origin
 * @param url A web address, or a range of them.
 */
export function origin(url: unknown[][]): unknown[][] {
  return partOf(url, PART.origin);
}

/**
 * Gets the folders and page after the site name, such as /shop/shoes.
 * @customfunction PATH
 * @helpurl {{SITE}}/help.html#path
 * @param url A web address, or a range of them.
 * @param decode TRUE to turn codes such as %20 into the characters they stand for.
 */
export function path(url: unknown[][], decode?: boolean): unknown[][] {
  return argument.flag("decode", decode)
    ? mapUrls(url, (reading) => decodeText(pathOf(reading)))
    : partOf(url, PART.path);
}

/**
 * Gets everything between the ? and any #, as written. For one value use URL.PARAM.
 * @customfunction QUERY
 * @helpurl {{SITE}}/help.html#query
 * @param url A web address, or a range of them.
 */
export function query(url: unknown[][]): unknown[][] {
  return partOf(url, PART.query);
}

/**
 * Gets everything after the #, as written.
 * @customfunction FRAGMENT
 * @helpurl {{SITE}}/help.html#fragment
 * @param url A web address, or a range of them.
 */
export function fragment(url: unknown[][]): unknown[][] {
  return partOf(url, PART.fragment);
}

/**
 * Gets one folder or page name from the path, or all of them across columns.
 * @customfunction SEGMENT
 * @helpurl {{SITE}}/help.html#segment
 * @param url A web address, or a range of them.
 * @param n Which piece: 1 for the first, -1 for the last. Leave out for all.
 */
export function segment(url: unknown[][], n?: unknown[][]): unknown[][] {
  if (!argument.isOmitted(n)) return mapUrlPairs(url, argument.positions("n", n), segmentOf);
  return mapToRows("url", url, (cell) => segmentsOf(readCell(cell)));
}

/**
 * Splits web addresses into columns, one for each part that you name.
 * @customfunction PARTS
 * @helpurl {{SITE}}/help.html#parts
 * @param url A web address, or a column of them.
 * @param parts A range or a list such as "domain,path,?utm_source,/1". By default scheme, host, port, path, query and fragment.
 * @param headers TRUE to put the names of the parts in a first row.
 * @param strict "scheme" refuses addresses whose https:// is missing or mistyped, "spaces" those with spaces inside, and TRUE both.
 * @param hosted TRUE to count a site on a hosting service, such as alice.github.io, as a domain of its own.
 */
export function parts(
  url: unknown[][],
  parts?: string[][],
  headers?: boolean,
  strict?: unknown,
  hosted?: boolean,
): unknown[][] {
  return mapParts(url, columnsOf(parts), {
    headings: argument.flag("headers", headers),
    strict: argument.strictness(strict),
    hosted: argument.flag("hosted", hosted),
  });
}

/**
 * Counts web addresses by domain or any other part, largest first. Can add up a column such as sessions instead.
 * @customfunction COUNTBY
 * @helpurl {{SITE}}/help.html#countby
 * @param url A range of web addresses.
 * @param part What to count by, such as "host", "/1" or "?utm_source". By default "domain".
 * @param weights Numbers to add up instead of counting, one beside each address.
 */
export function countby(url: unknown[][], part?: string, weights?: unknown[][]): unknown[][] {
  return countBy(url, argument.part("part", argument.text(part).trim() || "domain"), weights);
}

/**
 * TRUE if the cell holds a web address. URL.CHECK says why one does not.
 * @customfunction ISVALID
 * @helpurl {{SITE}}/help.html#isvalid
 * @param url A cell, or a range of them.
 * @param strict "scheme" refuses addresses whose https:// is missing or mistyped, "spaces" those with spaces inside, and TRUE both.
 */
export function isvalid(url: unknown[][], strict?: unknown): unknown[][] {
  return mapUrls(url, (reading) => PART.valid.get(reading, false), argument.strictness(strict));
}

/**
 * Says what is wrong with a web address, such as "Invalid host" or "UTM tags after #". Empty if nothing is.
 * @customfunction CHECK
 * @helpurl {{SITE}}/help.html#check
 * @param url A cell, or a range of them.
 * @param strict "scheme" refuses addresses whose https:// is missing or mistyped, "spaces" those with spaces inside, and TRUE both.
 */
export function check(url: unknown[][], strict?: unknown): unknown[][] {
  return mapUrls(url, findingOf, argument.strictness(strict));
}

import { bitsOf, networkOf, networksBetween } from "./address-bits";
import { withoutWww } from "../read/host";
import { routeKey } from "./page-key";
import { segmentsOf } from "../read/path";
import { QueryCursor } from "../read/query-cursor";
import { read } from "../read/reader";
import type { Reading } from "../read/reading";
import { refang } from "../text/refang";
import { hasKnownEnding } from "../read/suffix";

export const ANY_HOST = "";
export const ANY_FOLDER = "*";

/** What a link must have to be covered. All text is in lower case. */
export interface Pattern {
  /** A host with its subdomains, an email address, or any host; or the leading bits of an IP address. */
  site: string;
  isNetwork?: boolean;
  /** A host without its subdomains. */
  isExact?: boolean;
  folders?: readonly string[];
  /** How the path ends, anywhere below the folders. */
  ending?: string;
  /** Some of `conditionsOf` the link. */
  conditions?: readonly string[];
}

/** In a host or a path, these are a regular expression's or a router's, and not meant literally. */
const FOREIGN_SYNTAX = /[\^|{]|\$$|\\[./?-]|\\[dws](?![a-z])|\.[*+](?![a-z])|[\])][*+]|\[\w-\w|\/:[a-z]\w+(?:\/|$)/;
/** Hiding part of a page is not blocking it. */
const COSMETIC_FILTER = /#[@?$%]?#/;
/** Options with "=" or one of these names narrow or cancel a filter. The others say which requests to block. */
const AD_FILTER = /^\|\|([^^$]+)\^?\|?(?:\$(?!.*(?:badfilter|removeparam))[\w~,-]+)?$/;
const PREFIX = /^(?:domain:\s*|\*:\/\/|\*?@|\*(?=\/))/i;
/** Lists for browsers end every entry with "/*", even after its parameters. */
const STAR_AFTER_QUERY = /^([^?]*\?.*)\/\*$/;
const WILDCARD_SUBDOMAIN = /^((?:\w+:\/\/)?)\*?\.(?![./])/;
const FILE_ENDING = /^\*?(\.[\w.-]+)$|^\*([\w-][\w.-]*)$/;
/** Domain endings that are as well known as types of file. */
const ALSO_FILE_TYPE = /^\.(?:md|mov|py|sh|zip)$/;
const NETWORK = /^([\d.]+|\[?[\da-f.]*:[\da-f:.]*\]?)\/(\d+|[\d.]{7,})$/i;
const WILDCARD_NETWORK = /^((?:\d+\.){1,3})\*(?:\.\*){0,2}$/;
const ADDRESS_RANGE = /^(\d+\.\d+\.\d+\.|(?=[\da-f]*:))([\da-f:.]+) ?[-–] ?([\da-f:.]+)$/i;
/** A path, or parameters with or without their "?". */
const ON_ANY_HOST = /^[/?]|^[\w-]+=[^/]*$/;
const ANY_LETTER = /\p{L}/u;

/** What a link offers to entries with parameters: each name, each name with its value, and an app's #/route. */
export function conditionsOf(reading: Reading): Set<string> {
  const conditions = new Set([routeKey(reading).toLowerCase()]);
  for (const pair = new QueryCursor(reading); pair.next();) {
    conditions.add(pair.name.toLowerCase()).add(`${pair.name}=${pair.value}`.toLowerCase());
  }
  return conditions;
}

function conditionsAskedBy(reading: Reading): string[] | undefined {
  const conditions = new Set([routeKey(reading).toLowerCase()]);
  for (const pair = new QueryCursor(reading); pair.next();) {
    const takesAnyValue = pair.writtenValue === "" || pair.writtenValue === "*";
    if (pair.writtenName.includes("*") || (!takesAnyValue && pair.writtenValue.includes("*"))) return undefined;
    conditions.add((takesAnyValue ? pair.name : `${pair.name}=${pair.value}`).toLowerCase());
  }
  conditions.delete("");
  return [...conditions].sort();
}

export function mailboxOf({ userInfo, asciiHost }: Reading): string {
  return `${userInfo.toLowerCase()}@${asciiHost}`;
}

/** The host, if the text is an IP address and nothing else. */
export function addressIn(text: string): string | undefined {
  const reading = read(text);
  return reading.hostType === "address" && reading.pathStart === reading.text.length ? reading.host : undefined;
}

function prefixLength(written: string): number {
  const mask = written.includes(".") ? addressIn(written) : undefined;
  return mask === undefined ? Number(written) : (/^(1*)0*$/.exec(bitsOf(mask).slice(-32))?.[1]?.length ?? NaN);
}

/** Undefined if the text does not have the form of a range of addresses, and empty if it is a wrong one. */
function networksIn(text: string): string[] | undefined {
  const [, stem = "", start, end = ""] = ADDRESS_RANGE.exec(text) ?? [];
  if (start !== undefined) {
    const first = addressIn(stem + start);
    const last = addressIn(end) ?? addressIn(stem + end);
    const isOneFamily = first && last && first.startsWith("[") === last.startsWith("[");
    return isOneFamily ? networksBetween(bitsOf(first), bitsOf(last)) : [];
  }
  const bytes = WILDCARD_NETWORK.exec(text)?.[1]?.split(".").slice(0, -1);
  const [, address, length = ""] =
    NETWORK.exec(bytes ? `${[...bytes, 0, 0, 0].slice(0, 4).join(".")}/${8 * bytes.length}` : text) ?? [];
  if (address === undefined) return undefined;
  const host = addressIn(address === "::" ? "[::]" : address);
  const bits = prefixLength(length);
  return host && bits <= (host.startsWith("[") ? 128 : 32) ? [networkOf(host, bits)] : [];
}

/** In a list of patterns "intranet" and ".edu" are meant as hosts, though a cell needs more to be believed. */
function readLink(text: string): Reading {
  const link = text.replace(WILDCARD_SUBDOMAIN, "$1");
  const reading = read(link);
  return reading.kind === "unreadable" && ANY_LETTER.test(link) ? read(`http://${link}`) : reading;
}

function linkPatterns(text: string): Pattern[] {
  const reading = readLink(text);
  if (reading.isMailbox) return reading.userInfo.includes("*") ? [] : [{ site: mailboxOf(reading) }];
  const isAnywhere = ON_ANY_HOST.test(reading.text);
  if (!reading.isReadable || (reading.host === "" && !isAnywhere)) return [];
  if (FOREIGN_SYNTAX.test(reading.text.slice(0, reading.pathEnd))) return [];

  const folders = segmentsOf(reading).map((segment) => segment.toLowerCase());
  const last = folders[folders.length - 1] ?? "";
  const ending = last.startsWith("*") ? folders.pop()?.replace(/^\*+/, "") : undefined;
  const conditions = conditionsAskedBy(reading);
  const hasStrayStar = ending?.includes("*") || folders.some((name) => name !== ANY_FOLDER && name.includes("*"));
  if (hasStrayStar || !conditions) return [];

  const isNetwork = reading.hostType === "address";
  const site = isNetwork ? bitsOf(reading.host) : withoutWww(reading.asciiHost);
  const pattern = { site, isNetwork, folders, ending, conditions };
  // "wp-login.php" may be a host on a private network, and is more likely a file.
  const mayBeFile = site === text.toLowerCase() && site.includes(".") && !hasKnownEnding(site);
  return mayBeFile ? [pattern, { site: ANY_HOST, ending: `/${site}` }] : [pattern];
}

function endingPatterns(text: string): Pattern[] | undefined {
  const [, dotted, plain] = FILE_ENDING.exec(text.toLowerCase()) ?? [];
  const ending = dotted ?? plain;
  if (ending === undefined) return undefined;
  const asFile = { site: ANY_HOST, ending };
  if (plain !== undefined) return plain.includes(".") && !hasKnownEnding(plain) ? [asFile] : [];
  const asHost = linkPatterns(text);
  return hasKnownEnding(ending) && !ALSO_FILE_TYPE.test(ending) ? asHost : [...asHost, asFile];
}

/** What one site, folder, file type or range of addresses covers. Empty if it cannot be read. */
export function patternsOf(written: string): Pattern[] {
  if (written === "*") return [{ site: ANY_HOST }];
  if (COSMETIC_FILTER.test(written)) return [];
  const text = refang(AD_FILTER.exec(written)?.[1] ?? written)
    .replace(PREFIX, "")
    .replace(STAR_AFTER_QUERY, "$1");
  const networks = networksIn(text)?.map((site) => ({ site, isNetwork: true }));
  return networks ?? endingPatterns(text) ?? linkPatterns(text);
}

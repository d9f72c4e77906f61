import { findingOf } from "../read/check";
import { clean } from "../query/clean";
import { withoutWww } from "../read/host";
import { toUnicodeHost } from "../read/international";
import { accountOf } from "../match/account";
import { hostTypeOf } from "../match/host-type";
import { itemIdOf } from "../match/item-id";
import { keyOf } from "../match/key";
import { localeOf } from "./locale";
import { originOf, passwordOf, userOf } from "../read/origin";
import { parametersJson } from "../query/parameters";
import { depthOf, extensionOf, fileOf, pathOf } from "../read/path";
import { plainDomainOf, plainHostOf } from "../read/plain-url";
import { NO_PORT, type CellValue, type Reading } from "../read/reading";
import { channelOf } from "../traffic/channel";
import { utmCheckOf } from "../traffic/utm-check";
import { referrerOf } from "../traffic/referrer";
import { domainOf, siteNameOf, subdomainOf, suffixOf, topLevelDomainOf } from "../read/suffix";
import { repair } from "../links/repair";
import { unwrap } from "../links/unwrap";

export type PartGroup =
  "Address" | "Site" | "Page" | "Cleaning and matching" | "Checks" | "Sign-in" | "JavaScript names" | "Parameters";

/** A function that gives a part, and its arguments after the URL as formula text. */
export interface PartFormula {
  id: string;
  args?: string[];
}

export interface Part {
  /** Stored in users' formulas and choices, so it never changes. */
  name: string;
  /** For the header of its column. */
  columnName: string;
  label: string;
  description: string;
  group: PartGroup;
  /** False if it gives numbers, or TRUE and FALSE. */
  givesText: boolean;
  /** Absent if only PARTS gives it. */
  formula?: PartFormula;
  /** The function that gives this part when handed a URL alone. */
  functionId?: string;
  /** Whether the "hosted" switch changes it. */
  followsHosted?: boolean;
  /** "" when the cell has no such part. */
  get(reading: Reading, hosted: boolean): CellValue;
  /** The same value straight from a cell's text, or undefined if that takes a reading. */
  fastPath?(text: string, hosted: boolean): string | undefined;
}

type Entry = Omit<Part, "name" | "columnName" | "givesText"> & { givesText?: false };

function prefixed(mark: string, text: string): string {
  return text === "" ? "" : mark + text;
}

const TABLE = {
  scheme: {
    label: "Scheme",
    description: "How the address starts, such as https",
    group: "Address",
    formula: { id: "SCHEME" },
    get: (url) => url.scheme,
  },
  host: {
    label: "Host",
    description: "The whole site name, such as www.example.co.uk",
    group: "Address",
    formula: { id: "HOST" },
    get: (url) => url.host,
    fastPath: plainHostOf,
  },
  port: {
    label: "Port",
    description: "The number after the host, such as 8080",
    group: "Address",
    givesText: false,
    formula: { id: "PORT" },
    get: (url) => (url.port === NO_PORT ? "" : url.port),
  },
  path: {
    label: "Path",
    description: "The folders and page, such as /shop/shoes",
    group: "Address",
    formula: { id: "PATH" },
    get: pathOf,
  },
  query: {
    label: "Query",
    description: "What follows the ?, as written",
    group: "Address",
    formula: { id: "QUERY" },
    get: (url) => url.query,
  },
  fragment: {
    label: "Fragment",
    description: "What follows the #, as written",
    group: "Address",
    formula: { id: "FRAGMENT" },
    get: (url) => url.fragment,
  },
  origin: {
    label: "Origin",
    description: "The scheme, host and port together",
    group: "Address",
    formula: { id: "ORIGIN" },
    get: originOf,
  },
  address: {
    label: "Link address",
    description: "The link itself; in the pane, the address behind a hyperlink's caption",
    group: "Address",
    get: (url) => (url.isReadable ? url.text : ""),
  },

  domain: {
    label: "Domain",
    description: "The registered name, such as example.co.uk",
    group: "Site",
    formula: { id: "DOMAIN" },
    followsHosted: true,
    get: domainOf,
    fastPath: plainDomainOf,
  },
  subdomain: {
    label: "Subdomain",
    description: "What comes before the domain, such as www",
    group: "Site",
    formula: { id: "SUBDOMAIN" },
    followsHosted: true,
    get: subdomainOf,
  },
  sitename: {
    label: "Site name",
    description: "The domain without its ending, such as example",
    group: "Site",
    formula: { id: "SITENAME" },
    followsHosted: true,
    get: siteNameOf,
  },
  suffix: {
    label: "Suffix",
    description: "The domain's ending, such as co.uk",
    group: "Site",
    formula: { id: "SUFFIX" },
    followsHosted: true,
    get: suffixOf,
  },
  tld: {
    label: "Top-level domain",
    description: "The last label of the suffix, such as uk",
    group: "Site",
    get: topLevelDomainOf,
  },
  host_no_www: {
    label: "Host without www",
    description: "The host without a leading www.",
    group: "Site",
    formula: { id: "HOST", args: ["TRUE"] },
    get: (url) => withoutWww(url.host),
  },
  ascii_host: {
    label: "Host in ASCII",
    description: "An international host as xn--mnchen-3ya.de",
    group: "Site",
    get: (url) => url.asciiHost,
  },
  unicode_host: {
    label: "Host in Unicode",
    description: "An international host as münchen.de",
    group: "Site",
    get: (url) => toUnicodeHost(url.host),
  },
  host_type: {
    label: "Host type",
    description: "Own domain, Free mail, Platform, Short link, IP address or Private network",
    group: "Site",
    get: hostTypeOf,
  },

  file: {
    label: "File name",
    description: "The last piece of the path, decoded, if it has an extension",
    group: "Page",
    get: fileOf,
  },
  extension: {
    label: "File extension",
    description: "The file's extension in lower case, such as pdf",
    group: "Page",
    get: extensionOf,
  },
  depth: {
    label: "Depth",
    description: "The number of pieces in the path",
    group: "Page",
    givesText: false,
    get: depthOf,
  },
  locale: {
    label: "Locale",
    description: "The first folder if it is a language, such as fr or de-AT",
    group: "Page",
    get: localeOf,
  },
  params: {
    label: "Parameters as JSON",
    description: "All parameters, decoded, as JSON text",
    group: "Page",
    formula: { id: "PARAMSJSON" },
    get: (url) => parametersJson(url),
  },

  clean: {
    label: "Clean link",
    description: "The link without tracking parameters",
    group: "Cleaning and matching",
    formula: { id: "CLEAN" },
    get: (url) => clean(url),
  },
  repaired: {
    label: "Repaired link",
    description: "A link that works, with its slips mended",
    group: "Cleaning and matching",
    formula: { id: "REPAIR" },
    get: repair,
  },
  unwrapped: {
    label: "Unwrapped link",
    description: "The destination inside a Safe Link or other redirect",
    group: "Cleaning and matching",
    formula: { id: "UNWRAP" },
    get: unwrap,
  },
  key: {
    label: "Match key",
    description: "The same for every spelling of one page",
    group: "Cleaning and matching",
    formula: { id: "KEY" },
    get: (url) => keyOf(url, "url"),
  },
  site_key: {
    label: "Site key",
    description: "The same for every page of one company or account",
    group: "Cleaning and matching",
    formula: { id: "KEY", args: ['"site"'] },
    get: (url) => keyOf(url, "site"),
  },
  account: {
    label: "Account",
    description: "The handle or id of a profile on a platform",
    group: "Cleaning and matching",
    formula: { id: "ACCOUNT" },
    get: accountOf,
  },
  item_id: {
    label: "Item id",
    description: "The id of a video, post, product or document on a platform",
    group: "Cleaning and matching",
    formula: { id: "ITEMID" },
    get: itemIdOf,
  },
  channel: {
    label: "Channel",
    description: "The default channel in Google Analytics 4 of a tagged link, such as Paid Search",
    group: "Cleaning and matching",
    formula: { id: "CHANNEL" },
    get: (url) => channelOf(url),
  },
  referrer_type: {
    label: "Referrer type",
    description: "Search, Social, Video, Email, AI, Referral or Direct",
    group: "Cleaning and matching",
    formula: { id: "REFERRER" },
    get: (url) => referrerOf(url).type,
  },
  referrer_name: {
    label: "Referrer name",
    description: "A name such as Google, or else the domain",
    group: "Cleaning and matching",
    formula: { id: "REFERRER", args: ['"name"'] },
    get: (url) => referrerOf(url).name,
  },

  valid: {
    label: "Valid",
    description: "TRUE if the cell is a URL",
    group: "Checks",
    givesText: false,
    formula: { id: "ISVALID" },
    get: (url) => url.kind === "url",
  },
  check: {
    label: "Finding",
    description: "What is wrong with the cell, if anything",
    group: "Checks",
    formula: { id: "CHECK" },
    get: (url) => findingOf(url),
  },
  utm_check: {
    label: "UTM check",
    description: "What is wrong with a tagged link's UTM tags, if anything",
    group: "Checks",
    get: utmCheckOf,
  },

  user: { label: "User name", description: "The name before the @, decoded", group: "Sign-in", get: userOf },
  password: { label: "Password", description: "The password before the @, decoded", group: "Sign-in", get: passwordOf },

  protocol: {
    label: "protocol",
    description: "The scheme",
    group: "JavaScript names",
    formula: { id: "SCHEME" },
    get: (url) => url.scheme,
  },
  hostname: {
    label: "hostname",
    description: "The host",
    group: "JavaScript names",
    formula: { id: "HOST" },
    get: (url) => url.host,
  },
  pathname: {
    label: "pathname",
    description: "The path, or / if there is a host and no path",
    group: "JavaScript names",
    get: (url) => pathOf(url) || (url.host === "" || url.isMailbox ? "" : "/"),
  },
  search: {
    label: "search",
    description: "The query with its ?",
    group: "JavaScript names",
    get: (url) => prefixed("?", url.query),
  },
  hash: {
    label: "hash",
    description: "The fragment with its #",
    group: "JavaScript names",
    get: (url) => prefixed("#", url.fragment),
  },
} satisfies Record<string, Entry>;

export type PartName = keyof typeof TABLE;

/** The one table of parts, behind the formulas, the pane and the docs. */
export const PARTS: readonly Part[] = Object.entries<Entry>(TABLE).map(([name, entry]) => ({
  name,
  columnName: name,
  givesText: true,
  functionId: entry.formula?.args ? undefined : entry.formula?.id,
  ...entry,
}));

export const PART = Object.fromEntries(PARTS.map((part) => [part.name, part])) as Record<PartName, Part>;

export const DEFAULT_PARTS: readonly Part[] = [PART.scheme, PART.host, PART.port, PART.path, PART.query, PART.fragment];

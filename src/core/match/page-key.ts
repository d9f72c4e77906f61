import { isTracker } from "../query/clean";
import { withoutWww } from "../read/host";
import { toUnicodeHost } from "../read/international";
import { unusualPortOf } from "../read/origin";
import { pathOf, withoutDotSegments } from "../read/path";
import { decode, escapeAscii, withSpacesForPluses } from "../text/percent";
import { QueryCursor } from "../read/query-cursor";
import type { Reading } from "../read/reading";
import { isWebScheme } from "../read/scheme";

/** Escapes that a server may tell from the bare character: the delimiters, "%" itself, tabs and line breaks. */
const MEANT_IN_PATH = /(%(?:0[9ad]|2[3-6bcf]|3[abdf]|40|5c))/i;
const MEANT_IN_NAME = /(%(?:0[9ad]|2[356b]|3d))/i;
const MEANT_IN_VALUE = /(%(?:0[9ad]|2[356b]))/i;
const ESCAPE = /%[\da-f]{2}/gi;
/** In "%%32F", decoding would leave what looks like the escape of "/". */
const PERCENT_BEFORE_ESCAPE = /%(?=[\da-f]?%)/gi;
/** VLOOKUP and COUNTIF take these as wildcards. */
const WILDCARDS = /[~*]/g;
const NEEDS_RESPELLING = /[%~*]/;

/** One spelling for all that mean the same. */
export function respell(text: string, meant: RegExp = MEANT_IN_PATH): string {
  if (!NEEDS_RESPELLING.test(text)) return text;
  return text
    .replace(PERCENT_BEFORE_ESCAPE, "%25")
    .split(meant)
    .map((piece, index) => (index % 2 === 0 ? decode(piece) : piece))
    .join("")
    .replace(ESCAPE, (escape) => escape.toUpperCase())
    .replace(WILDCARDS, escapeAscii);
}

function respellForm(text: string, meant: RegExp): string {
  return respell(withSpacesForPluses(text), meant);
}

/** Empty for the root. */
export function pathKey(reading: Reading): string {
  const path = respell(withoutDotSegments(pathOf(reading)));
  return path.endsWith("/") ? path.slice(0, -1) : path;
}

function queryKey(reading: Reading): string {
  if (reading.queryStart === reading.queryEnd) return "";
  const pairs: { name: string; text: string }[] = [];
  for (const pair = new QueryCursor(reading); pair.next();) {
    if (isTracker(pair.name)) continue;
    const name = respellForm(pair.writtenName, MEANT_IN_NAME);
    pairs.push({ name, text: pair.hasValue ? `${name}=${respellForm(pair.writtenValue, MEANT_IN_VALUE)}` : name });
  }
  // The sort is stable: the order of one name's repeats can matter to a site.
  pairs.sort((a, b) => (a.name < b.name ? -1 : a.name > b.name ? 1 : 0));
  return pairs.reduce((key, { text }) => `${key}${key === "" ? "?" : "&"}${text}`, "");
}

function routeKey({ fragment }: Reading): string {
  return fragment.startsWith("!") || fragment.startsWith("/") ? `#${respell(fragment)}` : "";
}

/** The key of a URL that has a host. */
export function pageKey(reading: Reading, withQuery: boolean): string {
  // Two apps may each have an "open/settings", so outside the web the scheme tells pages apart.
  const scheme = isWebScheme(reading.scheme) ? "" : `${reading.scheme}://`;
  const site = scheme + withoutWww(toUnicodeHost(reading.host)) + unusualPortOf(reading);
  return site + pathKey(reading) + (withQuery ? queryKey(reading) : "") + routeKey(reading);
}

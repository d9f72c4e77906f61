import { fragmentWithoutPairs } from "../query/clean";
import { trackerTestFor } from "../query/is-tracker";
import { withoutWww } from "../read/host";
import { toUnicodeHost } from "../read/international";
import { videoIdOf } from "./item-id";
import { unusualPortOf } from "../read/origin";
import { pathOf, withoutDotSegments } from "../read/path";
import { QueryCursor } from "../read/query-cursor";
import type { Reading } from "../read/reading";
import { MEANT_IN_NAME, MEANT_IN_VALUE, respell, respellForm } from "./respell";
import { isWebScheme } from "../read/scheme";

/** Names that web frameworks use for nothing else. "sid" and "session_id" may name a story or a talk, so they stay. */
const SESSION_NAME = /^(?:phpsessid|jsessionid|aspsessionid[a-z]*|asp\.net_sessionid|cfid|cftoken|oscsid|zenid)$/i;
/** Java's path parameter, and the folder of ASP.NET's sessions without cookies. */
const SESSION_IN_PATH = /;jsessionid=[^/;]*|\/\(S\([a-z\d]{24}\)\)(?=\/|$)/gi;

function withoutSession(path: string): string {
  return path.includes(";") || path.includes("(") ? path.replace(SESSION_IN_PATH, "") : path;
}

/** Empty for the root. */
export function pathKey(reading: Reading): string {
  const path = respell(withoutDotSegments(withoutSession(pathOf(reading))));
  return path.endsWith("/") ? path.slice(0, -1) : path;
}

export function queryKey(reading: Reading): string {
  if (reading.queryStart === reading.queryEnd) return "";
  const isTracker = trackerTestFor(reading);
  const pairs: { name: string; text: string }[] = [];
  for (const pair = new QueryCursor(reading); pair.next();) {
    if (isTracker(pair.name) || SESSION_NAME.test(pair.writtenName)) continue;
    const name = respellForm(pair.writtenName, MEANT_IN_NAME);
    pairs.push({ name, text: pair.hasValue ? `${name}=${respellForm(pair.writtenValue, MEANT_IN_VALUE)}` : name });
  }
  // The sort is stable: the order of one name's repeats can matter to a site.
  pairs.sort((a, b) => (a.name < b.name ? -1 : a.name > b.name ? 1 : 0));
  return pairs.reduce((key, { text }) => `${key}${key === "" ? "?" : "&"}${text}`, "");
}

export function routeKey(reading: Reading): string {
  const { fragment } = reading;
  if (!fragment.startsWith("!") && !fragment.startsWith("/")) return "";
  return `#${respell(fragment.includes("?") ? fragmentWithoutPairs(fragment, trackerTestFor(reading)) : fragment)}`;
}

/** The key of a URL that has a host. */
export function pageKey(reading: Reading, withQuery: boolean): string {
  const video = videoIdOf(reading);
  if (video !== "") return `youtube.com/watch?v=${video}`;
  // Two apps may each have an "open/settings", so outside the web the scheme tells pages apart.
  const scheme = isWebScheme(reading.scheme) ? "" : `${reading.scheme}://`;
  const site = scheme + withoutWww(toUnicodeHost(reading.host)) + unusualPortOf(reading);
  return site + pathKey(reading) + (withQuery ? queryKey(reading) : "") + routeKey(reading);
}

import { getPublicSuffix, parse } from "tldts";
import { toAsciiHost } from "./international";
import type { Reading } from "./reading";

const DOT = 46;
const NO_SUFFIX = 0;

/** The reader has already found and checked the host, and tldts is fastest when told so. */
const PUBLIC = { extractHostname: false, validateHostname: false, detectIp: false, allowPrivateDomains: false };
const HOSTED = { ...PUBLIC, allowPrivateDomains: true };

/** Starts with the endings of private networks. Endings that the list confirms are added, so each is asked once. */
const knownEndings = new Set("local localhost internal intranet lan corp home test example invalid".split(" "));

/** Where the label that ends at `end` starts. */
export function labelStart(host: string, end: number): number {
  let start = end;
  while (start > 0 && host.charCodeAt(start - 1) !== DOT) start--;
  return start;
}

function listedSuffixStart(host: string, hosted: boolean): number {
  // The list has each international rule in ASCII and in Unicode, but not in a mixture.
  const ascii = host.includes("xn--") ? toAsciiHost(host) : host;
  const suffix = getPublicSuffix(ascii, hosted ? HOSTED : PUBLIC) ?? "";
  if (ascii === host) return host.length - suffix.length;
  return host.length - host.split(".").slice(-suffix.split(".").length).join(".").length;
}

function findSuffixStart(host: string, hosted: boolean): number {
  const start = listedSuffixStart(host, hosted);
  // gov.uk and www.gov.uk are sites although the list calls gov.uk a suffix.
  const isBareSuffix = start === 0 || (start === 4 && host.startsWith("www."));
  return isBareSuffix ? host.indexOf(".", start) + 1 || start : start;
}

function suffixStartOf(reading: Reading, hosted: boolean): number {
  if (reading.hostType !== "name") return NO_SUFFIX;
  return hosted
    ? (reading.hostedSuffixStart ??= findSuffixStart(reading.host, true))
    : (reading.publicSuffixStart ??= findSuffixStart(reading.host, false));
}

export function suffixOf(reading: Reading, hosted: boolean): string {
  const start = suffixStartOf(reading, hosted);
  return start === NO_SUFFIX ? "" : reading.host.slice(start);
}

export function domainOf(reading: Reading, hosted: boolean): string {
  const start = suffixStartOf(reading, hosted);
  if (start === NO_SUFFIX) return reading.hostType === "app" ? reading.host : "";
  return reading.host.slice(labelStart(reading.host, start - 1));
}

export function siteNameOf(reading: Reading, hosted: boolean): string {
  const start = suffixStartOf(reading, hosted);
  return start === NO_SUFFIX ? "" : reading.host.slice(labelStart(reading.host, start - 1), start - 1);
}

export function subdomainOf(reading: Reading, hosted: boolean): string {
  const start = suffixStartOf(reading, hosted);
  const domainStart = start === NO_SUFFIX ? 0 : labelStart(reading.host, start - 1);
  return domainStart === 0 ? "" : reading.host.slice(0, domainStart - 1);
}

export function topLevelDomainOf(reading: Reading): string {
  const suffix = suffixOf(reading, false);
  return suffix.slice(labelStart(suffix, suffix.length));
}

/** Whether the last label of a host name is in the Public Suffix List or in use on private networks. */
export function hasKnownEnding(host: string): boolean {
  const ending = host.slice(labelStart(host, host.length));
  if (knownEndings.has(ending)) return true;
  // Some countries are listed only by their second level, and each of those has "co" or a wildcard.
  const isListed = parse(`co.${ending}`, PUBLIC).isIcann === true;
  if (isListed) knownEndings.add(ending);
  return isListed;
}

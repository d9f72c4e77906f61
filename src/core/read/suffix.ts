import { getPublicSuffix, parse } from "tldts";
import type { Reading } from "./reading";

const DOT = 46;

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

/** The last four characters of a host as one number. Only for ASCII do different endings give different numbers. */
function endingCode(host: string): number {
  const end = host.length;
  return (
    (host.charCodeAt(end - 4) << 24) |
    (host.charCodeAt(end - 3) << 16) |
    (host.charCodeAt(end - 2) << 8) |
    host.charCodeAt(end - 1)
  );
}

const [COM, ORG, NET, EDU, GOV] = [".com", ".org", ".net", ".edu", ".gov"].map(endingCode);

/** Under these endings the public list has no longer suffix, so it need not be asked. */
export function hasCommonEnding(asciiHost: string): boolean {
  if (asciiHost.length < 5) return false;
  const code = endingCode(asciiHost);
  return code === COM || code === ORG || code === NET || code === EDU || code === GOV;
}

function listedSuffixStart({ host, asciiHost }: Reading, hosted: boolean): number {
  if (!hosted && hasCommonEnding(asciiHost)) return host.length - 3;
  // The list has each international rule in ASCII and in Unicode, but not in a mixture.
  const suffix = getPublicSuffix(asciiHost, hosted ? HOSTED : PUBLIC) ?? "";
  if (asciiHost === host) return host.length - suffix.length;
  return host.length - host.split(".").slice(-suffix.split(".").length).join(".").length;
}

/** Finds the suffix and the domain once for a reading. False if its host has none. */
function locate(reading: Reading, hosted: boolean): boolean {
  if (reading.hostType !== "name") return false;
  if (reading.locatedAsHosted !== hosted) {
    const { host } = reading;
    const listed = listedSuffixStart(reading, hosted);
    // gov.uk and www.gov.uk are sites although the list calls gov.uk a suffix.
    const isBareSuffix = listed === 0 || (listed === 4 && host.startsWith("www."));
    reading.suffixStart = isBareSuffix ? host.indexOf(".", listed) + 1 || listed : listed;
    reading.domainStart = labelStart(host, reading.suffixStart - 1);
    reading.locatedAsHosted = hosted;
  }
  return reading.suffixStart > 0;
}

export function suffixOf(reading: Reading, hosted: boolean): string {
  return locate(reading, hosted) ? reading.host.slice(reading.suffixStart) : "";
}

export function domainOf(reading: Reading, hosted: boolean): string {
  if (locate(reading, hosted)) return reading.host.slice(reading.domainStart);
  return reading.hostType === "app" ? reading.host : "";
}

export function siteNameOf(reading: Reading, hosted: boolean): string {
  return locate(reading, hosted) ? reading.host.slice(reading.domainStart, reading.suffixStart - 1) : "";
}

export function subdomainOf(reading: Reading, hosted: boolean): string {
  return locate(reading, hosted) && reading.domainStart > 0 ? reading.host.slice(0, reading.domainStart - 1) : "";
}

export function topLevelDomainOf(reading: Reading): string {
  const suffix = suffixOf(reading, false);
  return suffix.slice(labelStart(suffix, suffix.length));
}

/** Whether the last label of a host name is in the Public Suffix List or in use on private networks. */
export function hasKnownEnding(asciiHost: string): boolean {
  if (hasCommonEnding(asciiHost)) return true;
  const ending = asciiHost.slice(labelStart(asciiHost, asciiHost.length));
  if (knownEndings.has(ending)) return true;
  // Some countries are listed only by their second level, and each of those has "co" or a wildcard.
  const isListed = parse(`co.${ending}`, PUBLIC).isIcann === true;
  if (isListed) knownEndings.add(ending);
  return isListed;
}

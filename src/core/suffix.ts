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

/** Whether the host ends in .com, .org, .net, .edu or .gov, under which the public list has no longer suffix. */
export function hasCommonEnding(host: string): boolean {
  const end = host.length;
  if (end < 5 || host.charCodeAt(end - 4) !== DOT) return false;
  switch (host.charAt(end - 3)) {
    case "c":
      return host.endsWith("om");
    case "o":
      return host.endsWith("rg");
    case "n":
      return host.endsWith("et");
    case "e":
      return host.endsWith("du");
    case "g":
      return host.endsWith("ov");
    default:
      return false;
  }
}

function listedSuffixStart({ host, asciiHost }: Reading, hosted: boolean): number {
  if (!hosted && hasCommonEnding(host)) return host.length - 3;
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
export function hasKnownEnding(host: string): boolean {
  if (hasCommonEnding(host)) return true;
  const ending = host.slice(labelStart(host, host.length));
  if (knownEndings.has(ending)) return true;
  // Some countries are listed only by their second level, and each of those has "co" or a wildcard.
  const isListed = parse(`co.${ending}`, PUBLIC).isIcann === true;
  if (isListed) knownEndings.add(ending);
  return isListed;
}

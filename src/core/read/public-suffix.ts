import { getPublicSuffix, parse } from "tldts";
import { BRANCHING_NAMES, ENDINGS_BY_LONGEST_LABEL, SHORT_LABEL } from "./suffix-summary";

const DOT = 46;

/** The reader has already found and checked the host, and tldts is fastest when told so. */
const PUBLIC = { extractHostname: false, validateHostname: false, detectIp: false, allowPrivateDomains: false };
const HOSTED = { ...PUBLIC, allowPrivateDomains: true };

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

/** Ten bits from the last two characters of a host, and two from the length of its ending. */
function endingHash(host: string, endingLength: number): number {
  const end = host.length;
  return ((endingLength & 3) << 10) | ((host.charCodeAt(end - 2) & 31) << 5) | (host.charCodeAt(end - 1) & 31);
}

/** By the hash of an ending. A second-level label that is longer than this is in no rule. */
const longestLabels = new Uint8Array(1 << 12);
for (const [length, endings] of Object.entries(ENDINGS_BY_LONGEST_LABEL)) {
  // The lengths ascend, so of endings that share a hash the longest counts.
  for (const ending of endings.split(/\s+/)) longestLabels[endingHash(ending, ending.length)] = Number(length);
}

/** True only if no rule has the last two labels of a host, so that the last alone is its suffix. */
export function isInNoRule(asciiHost: string, endingLength: number, secondLength: number): boolean {
  return secondLength > (longestLabels[endingHash(asciiHost, endingLength)] as number);
}

/** Names such as co.uk: true once tldts has said that it is a suffix, false if it has rules below it. */
const shortSuffixes = new Map(BRANCHING_NAMES.split(/\s+/).map((name) => [name, false]));

function askedSuffixStart(asciiHost: string, hosted: boolean): number {
  return asciiHost.length - (getPublicSuffix(asciiHost, hosted ? HOSTED : PUBLIC) ?? "").length;
}

/** Where the suffix starts by the list's ICANN section. Most hosts are settled by its summary, without a search. */
export function publicSuffixStart(asciiHost: string): number {
  if (hasCommonEnding(asciiHost)) return asciiHost.length - 3;
  const endingStart = labelStart(asciiHost, asciiHost.length);
  if (endingStart === 0) return 0;
  const secondStart = labelStart(asciiHost, endingStart - 1);
  const length = endingStart - 1 - secondStart;
  if (isInNoRule(asciiHost, asciiHost.length - endingStart, length)) return endingStart;
  if (length > SHORT_LABEL) return askedSuffixStart(asciiHost, false);

  const name = asciiHost.slice(secondStart);
  const isSuffix = shortSuffixes.get(name);
  if (isSuffix) return secondStart;
  const start = askedSuffixStart(asciiHost, false);
  if (start === secondStart && isSuffix === undefined) shortSuffixes.set(name, true);
  return start;
}

function listedSuffixStart(host: string, asciiHost: string, hosted: boolean): number {
  // The list has each international rule in ASCII and in Unicode, but not in a mixture.
  const start = hosted ? askedSuffixStart(asciiHost, true) : publicSuffixStart(asciiHost);
  if (asciiHost === host) return start;
  return host.length - host.split(".").slice(-asciiHost.slice(start).split(".").length).join(".").length;
}

/** Where the suffix of a host name starts, or 0 if it has only one label. */
export function suffixStartOf(host: string, asciiHost: string, hosted: boolean): number {
  const listed = listedSuffixStart(host, asciiHost, hosted);
  // gov.uk and www.gov.uk are sites although the list calls gov.uk a suffix.
  const isBareSuffix = listed === 0 || (listed === 4 && host.startsWith("www."));
  return isBareSuffix ? host.indexOf(".", listed) + 1 || listed : listed;
}

/** Starts with the endings of private networks. Endings that the list confirms are added, so each is asked once. */
const knownEndings = new Set("local localhost internal intranet lan corp home test example invalid".split(" "));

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

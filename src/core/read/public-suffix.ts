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

/** A small integer that differs for all endings of up to four ASCII characters, and is 0 for any other. */
function endingCode(host: string, start: number): number {
  if (host.length - start > 4) return 0;
  let code = 0;
  for (let index = start; index < host.length; index++) {
    const character = host.charCodeAt(index);
    if (character > 0x7f) return 0;
    code = (code << 7) | character;
  }
  return code;
}

/** Ten bits from the last two characters of a host, and two from the length of its ending. */
function endingHash(host: string, endingStart: number): number {
  const end = host.length;
  return (((end - endingStart) & 3) << 10) | ((host.charCodeAt(end - 2) & 31) << 5) | (host.charCodeAt(end - 1) & 31);
}

/** By the hash of an ending. A second-level label that is longer than this is in no rule. */
const longestLabels = new Uint8Array(1 << 12);
for (const [length, endings] of Object.entries(ENDINGS_BY_LONGEST_LABEL)) {
  // The lengths ascend, so of endings that share a hash the longest counts.
  for (const ending of endings.split(/\s+/)) longestLabels[endingHash(ending, 0)] = Number(length);
}

/** Names such as co.uk: true once tldts has said that it is a suffix, false if it has rules below it. */
const shortSuffixes = new Map(BRANCHING_NAMES.split(/\s+/).map((name) => [name, false]));

function askedSuffixStart(asciiHost: string, hosted: boolean): number {
  return asciiHost.length - (getPublicSuffix(asciiHost, hosted ? HOSTED : PUBLIC) ?? "").length;
}

/** Where the suffix starts by the list's ICANN section. Most hosts are settled by its summary, without a search. */
export function publicSuffixStart(asciiHost: string): number {
  const endingStart = labelStart(asciiHost, asciiHost.length);
  if (endingStart === 0) return 0;
  const longest = longestLabels[endingHash(asciiHost, endingStart)] as number;
  if (longest === 0) return endingStart;
  const secondStart = labelStart(asciiHost, endingStart - 1);
  const length = endingStart - 1 - secondStart;
  if (length > longest) return endingStart;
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
const knownEndings = new Set<string | number>(
  "local localhost internal intranet lan corp home test example invalid"
    .split(" ")
    .map((ending) => endingCode(ending, 0) || ending),
);

/** Whether the last label of a host name is in the Public Suffix List or in use on private networks. */
export function hasKnownEnding(asciiHost: string): boolean {
  const start = labelStart(asciiHost, asciiHost.length);
  const key = endingCode(asciiHost, start) || asciiHost.slice(start);
  if (knownEndings.has(key)) return true;
  // Some countries are listed only by their second level, and each of those has "co" or a wildcard.
  const isListed = parse(`co.${asciiHost.slice(start)}`, PUBLIC).isIcann === true;
  if (isListed) knownEndings.add(key);
  return isListed;
}

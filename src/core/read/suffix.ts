import { labelStart, suffixStartOf } from "./public-suffix";
import type { Reading } from "./reading";

export { hasKnownEnding, labelStart } from "./public-suffix";

export function suffixOf(reading: Reading, hosted: boolean): string {
  const start = reading.suffixStart(hosted);
  return start > 0 ? reading.host.slice(start) : "";
}

export function domainOf(reading: Reading, hosted: boolean): string {
  if (reading.suffixStart(hosted) > 0) return reading.host.slice(reading.domainStart(hosted));
  return reading.hostType === "app" ? reading.host : "";
}

/** The domain of a host name that is in ASCII and has a dot. */
export function domainOfPlainHost(host: string, hosted: boolean): string {
  return host.slice(labelStart(host, suffixStartOf(host, host, hosted) - 1));
}

export function siteNameOf(reading: Reading, hosted: boolean): string {
  const end = reading.suffixStart(hosted) - 1;
  return end > 0 ? reading.host.slice(reading.domainStart(hosted), end) : "";
}

export function subdomainOf(reading: Reading, hosted: boolean): string {
  const end = reading.domainStart(hosted) - 1;
  return end > 0 ? reading.host.slice(0, end) : "";
}

export function topLevelDomainOf(reading: Reading): string {
  const suffix = suffixOf(reading, false);
  return suffix.slice(labelStart(suffix, suffix.length));
}

export function hasCommonEnding(asciiHost: string): boolean {
  return /\.(?:com|org|net|edu|gov)$/.test(asciiHost);
}

import { labelStart } from "./public-suffix";
import type { Reading } from "./reading";

export { hasCommonEnding, hasKnownEnding } from "./public-suffix";

export function suffixOf(reading: Reading, hosted: boolean): string {
  const start = reading.suffixStart(hosted);
  return start > 0 ? reading.host.slice(start) : "";
}

export function domainOf(reading: Reading, hosted: boolean): string {
  if (reading.suffixStart(hosted) > 0) return reading.host.slice(reading.domainStart(hosted));
  return reading.hostType === "app" ? reading.host : "";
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

import { decode } from "../text/percent";
import { NO_PORT, type Reading } from "./reading";
import { ASSUMED_SCHEME, DEFAULT_PORTS } from "./scheme";

/** ":8080", or "" for no port and for the scheme's own. */
export function unusualPortOf({ scheme, port }: Reading): string {
  return port === NO_PORT || port === DEFAULT_PORTS.get(scheme || ASSUMED_SCHEME) ? "" : `:${port}`;
}

export function originOf(reading: Reading): string {
  if (reading.host === "" || reading.isMailbox) return "";
  return `${reading.scheme || ASSUMED_SCHEME}://${reading.host}${unusualPortOf(reading)}`;
}

export function userOf({ userInfo }: Reading): string {
  const colon = userInfo.indexOf(":");
  return decode(colon < 0 ? userInfo : userInfo.slice(0, colon));
}

export function passwordOf({ userInfo }: Reading): string {
  const colon = userInfo.indexOf(":");
  return colon < 0 ? "" : decode(userInfo.slice(colon + 1));
}

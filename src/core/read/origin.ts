import { decode } from "../text/percent";
import { NO_PORT, type Reading } from "./reading";
import { ASSUMED_SCHEME, DEFAULT_PORTS, isHttp } from "./scheme";

/** ":8080", or "" for no port and for the scheme's own. */
export function unusualPortOf({ scheme, port }: Reading): string {
  return port === NO_PORT || port === DEFAULT_PORTS.get(scheme || ASSUMED_SCHEME) ? "" : `:${port}`;
}

/** The scheme and the host of a link that is made from a reading. They are defanged if it was. */
function spell({ scheme, host, isDefanged }: Reading, userInfo: string): string {
  const name = scheme || ASSUMED_SCHEME;
  const authority = userInfo === "" ? host : `${userInfo}@${host}`;
  if (!isDefanged) return `${name}://${authority}`;
  return (isHttp(name) ? `${name.replace("tt", "xx")}://` : `${name}[://]`) + authority.replace(/\./g, "[.]");
}

export function originOf(reading: Reading): string {
  return reading.host === "" || reading.isMailbox ? "" : spell(reading, "") + unusualPortOf(reading);
}

/** Everything before the path, with the reader's mending. */
export function rootOf(reading: Reading): string {
  return spell(reading, reading.userInfo) + (reading.port === NO_PORT ? "" : `:${reading.port}`);
}

export function userOf({ userInfo }: Reading): string {
  const colon = userInfo.indexOf(":");
  return decode(colon < 0 ? userInfo : userInfo.slice(0, colon));
}

export function passwordOf({ userInfo }: Reading): string {
  const colon = userInfo.indexOf(":");
  return colon < 0 ? "" : decode(userInfo.slice(colon + 1));
}

import { isHostedSite } from "./account";
import { bitsOf, networkOf } from "./address-bits";
import { findPlatform } from "./find-platform";
import type { Reading } from "../read/reading";
import { isWebScheme } from "../read/scheme";

/** Users compare against these words in their formulas, so they never change. */
export type HostKind = "Own domain" | "Free mail" | "Platform" | "Short link" | "IP address" | "Private network";

/** From IANA's registries of special addresses: unspecified, private, shared, loopback and link-local. */
const PRIVATE_NETWORKS = Object.entries({
  "0.0.0.0": 8,
  "10.0.0.0": 8,
  "100.64.0.0": 10,
  "127.0.0.0": 8,
  "169.254.0.0": 16,
  "172.16.0.0": 12,
  "192.168.0.0": 16,
  "[::]": 127,
  "[fc00::]": 7,
  "[fe80::]": 10,
}).map(([address, length]) => networkOf(address, length));

const PRIVATE_NAME = /\.(?:corp|home|home\.arpa|internal|intranet|lan|local|localdomain|localhost)$/;
const MAIL_SUBDOMAIN = /^(?:|www|mail|webmail)$/;

export function isPrivateAddress(host: string): boolean {
  const bits = bitsOf(host);
  return PRIVATE_NETWORKS.some((network) => bits.startsWith(network));
}

/** What kind of host a link or an email address has, or "" if it has none. */
export function hostTypeOf(reading: Reading): HostKind | "" {
  const { host, hostType } = reading;
  if (hostType === "address") return isPrivateAddress(host) ? "Private network" : "IP address";
  if (hostType !== "name") return "";
  // In an app's link, such as zoom://join, a single word is a command.
  if (!host.includes(".")) return isWebScheme(reading.scheme) || host === "localhost" ? "Private network" : "";
  if (PRIVATE_NAME.test(host)) return "Private network";

  const match = findPlatform(reading);
  if (!match) return isHostedSite(reading) ? "Platform" : "Own domain";
  const { kind, hasTenants } = match.entry.platform;
  if (kind === "mail")
    return reading.userInfo !== "" || MAIL_SUBDOMAIN.test(match.subdomain) ? "Free mail" : "Platform";
  // jane@facebook.com works there.
  if (reading.isMailbox) return hasTenants && match.subdomain !== "" ? "Platform" : "Own domain";
  return kind === "short" ? "Short link" : "Platform";
}

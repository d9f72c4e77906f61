import { HostTable, type HostMatch } from "../read/host-table";
import { toUnicodeHost } from "../read/international";
import { pageKey, pathKey, respell } from "./page-key";
import type { Reading } from "../read/reading";
import { domainOf, labelStart } from "../read/suffix";
import { PATH_PLATFORMS, SUBDOMAIN_PLATFORMS, type PathPlatform } from "./platforms";

/** Subdomains that are the platform's own front door: www, m, or a language such as uk or de-de. */
const FRONT_DOOR = /^(?:www\.)?(?:|www|m|mobile|web|touch|[a-z]{2}(?:-[a-z]{2})?)$/;

const subdomainPlatforms = new HostTable(SUBDOMAIN_PLATFORMS.map((host) => [host, host] as const));
const pathPlatforms = new HostTable(
  PATH_PLATFORMS.flatMap((platform) => platform.hosts.map((host) => [host, platform] as const)),
);

function accountKey(reading: Reading, { entry, subdomain }: HostMatch<PathPlatform>): string | undefined {
  if (!FRONT_DOOR.test(subdomain)) return undefined;
  // Facebook and Twitter once put the whole path after "#!", and those links live on in old lists.
  const oldStyle = /^!(\/[^?]*)/.exec(reading.fragment)?.[1];
  const path = oldStyle === undefined ? pathKey(reading) : respell(oldStyle);
  const account = entry.account?.exec(path.toLowerCase())?.[1];
  if (account === undefined || entry.reserved?.split(" ").includes(account)) return undefined;
  return `${entry.hosts[0]}/${respell(account)}`;
}

function customerHost(reading: Reading): string | undefined {
  const subdomain = subdomainPlatforms.find(reading)?.subdomain ?? "";
  if (subdomain === "" || subdomain === "www") return undefined;
  // WordPress serves each site's uploads from acme.files.wordpress.com.
  const end = subdomain.endsWith(".files") ? subdomain.lastIndexOf(".") : subdomain.length;
  return subdomain.slice(labelStart(subdomain, end), end) + reading.host.slice(subdomain.length);
}

/** Whose site a URL with a host is on. */
export function siteKey(reading: Reading): string {
  const platform = reading.isMailbox ? undefined : pathPlatforms.find(reading);
  const customer = customerHost(reading);
  if (platform && (customer === undefined || FRONT_DOOR.test(platform.subdomain))) {
    return accountKey(reading, platform) ?? pageKey(reading, true);
  }
  return toUnicodeHost(customer ?? (domainOf(reading, true) || reading.host));
}

import { ACCOUNT_PLATFORMS } from "./account-platforms";
import { HostTable, type HostMatch } from "../read/host-table";
import { MAIL_PROVIDERS } from "./mail-providers";
import { segmentOf } from "../read/path";
import type { Platform } from "./platform";
import type { Reading } from "../read/reading";
import { SHARED_HOSTS } from "./shared-hosts";

export const PLATFORMS: readonly Platform[] = [...ACCOUNT_PLATFORMS, ...SHARED_HOSTS, MAIL_PROVIDERS];

export function hostsOf({ hosts }: Pick<Platform, "hosts">): string[] {
  return hosts.split(/\s+/);
}

export interface Listing {
  platform: Platform;
  /** The host that keys use. */
  home: string;
  /** The only first folders that are shared. Empty if the whole host is. */
  folders: string[];
}

function listings(): Map<string, Listing> {
  const byHost = new Map<string, Listing>();
  for (const platform of PLATFORMS) {
    const places = hostsOf(platform);
    for (const place of places) {
      const [host = "", ...folder] = place.split("/");
      const folders = [...(byHost.get(host)?.folders ?? []), ...folder];
      byHost.set(host, { platform, home: places[0] ?? host, folders });
    }
  }
  return byHost;
}

const table = new HostTable(listings());

export function findPlatform(reading: Reading): HostMatch<Listing> | undefined {
  const match = table.find(reading);
  if (!match?.entry.folders.length) return match;
  return match.entry.folders.includes(segmentOf(reading, 1).toLowerCase()) ? match : undefined;
}

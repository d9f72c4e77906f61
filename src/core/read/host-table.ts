import type { Reading } from "./reading";
import { siteNameOf, suffixOf } from "./suffix";

/** The endings of a company's country sites: google.de, google.co.uk, google.com.br. Not google.xyz, or anyone's. */
const COUNTRY_SUFFIX = /^(?:com|cat|(?:com?\.)?[a-z]{2})$/;

export interface HostMatch<Entry> {
  entry: Entry;
  /** The labels in front of the listed host, without their final dot. */
  subdomain: string;
}

/** Finds the most specific listed host that covers a URL. "google.*" lists a name under every country's ending. */
export class HostTable<Entry> {
  private readonly entries: ReadonlyMap<string, Entry>;

  /** Every label of every listed host. Most URLs are turned away by their site name alone. */
  private readonly labels: ReadonlySet<string>;

  constructor(entries: Iterable<readonly [host: string, entry: Entry]>) {
    this.entries = new Map(entries);
    this.labels = new Set([...this.entries.keys()].flatMap((host) => host.split(".")));
  }

  find(reading: Reading): HostMatch<Entry> | undefined {
    if (!this.labels.has(siteNameOf(reading, false))) return undefined;
    const { host } = reading;
    const suffix = suffixOf(reading, false);
    const suffixStart = host.length - suffix.length;
    const isCountrySite = COUNTRY_SUFFIX.test(suffix);
    for (let start = 0; start < suffixStart; start = host.indexOf(".", start) + 1) {
      const entry =
        this.entries.get(host.slice(start)) ??
        (isCountrySite ? this.entries.get(`${host.slice(start, suffixStart)}*`) : undefined);
      if (entry !== undefined) return { entry, subdomain: host.slice(0, Math.max(start - 1, 0)) };
    }
    return undefined;
  }
}

import { HostTable, type HostMatch } from "../read/host-table";
import { read } from "../read/reader";
import type { Reading } from "../read/reading";
import { domainOf, subdomainOf } from "../read/suffix";
import { PORTALS, REFERRERS } from "./referrers";
import { splitSourceMedium } from "./source-medium";

export const REFERRER_FIELDS = ["type", "name"] as const;
export type Referrer = Record<(typeof REFERRER_FIELDS)[number], string>;

const APP_MARK = "app:";
const NONE: Referrer = { type: "", name: "" };
const DIRECT: Referrer = { type: "Direct", name: "Direct" };
const DIRECT_MARK = /^(?:direct|-)$/i;
/** Subdomains that only choose a version of a site, and labels that mark a host for searching. */
const FRONT_PAGE = /^(?:(?:www\d*|m|wap|mobile|ipv[46])(?:\.|$))*$/;
const SEARCH_LABEL = /(?:^|\.)(?:search|images?)\./;
const ABOUT_THE_SITE = /^(?:about|blogs?|help|support|developers?|forum|community)$/;
const WEBMAIL_SUBDOMAIN = /^(?:webmail|owa|roundcube|zimbra)[\w-]*$/;
const SPELLING = /[\s_-]+|ads$/g;

/** One spelling for "Hacker News" and "hacker_news", and for "facebook" and "Facebook Ads". */
function nameKey(name: string): string {
  return name.toLowerCase().replace(SPELLING, "");
}

const names = new Map<string, Referrer>();
const apps = new Map<string, Referrer>();
const hosts: [string, Referrer][] = [];
for (const [type, sources] of Object.entries(REFERRERS)) {
  for (const [name, places] of Object.entries(sources)) {
    const referrer = { type, name };
    names.set(nameKey(name), referrer);
    for (const place of places.split(/\s+/)) {
      if (place.startsWith(APP_MARK)) apps.set(place.slice(APP_MARK.length), referrer);
      else if (place.includes(".")) hosts.push([place, referrer]);
      else names.set(nameKey(place), referrer);
    }
  }
}
const sites = new HostTable(hosts);

/** A portal has many services, such as voice.google.com. A search engine has little but its blog and its help. */
function isSearchHost(host: string, { entry, subdomain }: HostMatch<Referrer>): boolean {
  if (!PORTALS.includes(entry.name)) return !ABOUT_THE_SITE.test(subdomain);
  return FRONT_PAGE.test(subdomain) || SEARCH_LABEL.test(host);
}

function referrerOfSite(reading: Reading): Referrer {
  const site = sites.find(reading);
  if (site && (site.entry.type !== "Search" || isSearchHost(reading.host, site))) return site.entry;
  const type = WEBMAIL_SUBDOMAIN.test(subdomainOf(reading, false)) ? "Email" : "Referral";
  return { type, name: domainOf(reading, false) || reading.host };
}

function referrerOfSource(reading: Reading): Referrer {
  if (reading.kind === "unreadable") {
    const { text } = reading;
    if (DIRECT_MARK.test(text)) return DIRECT;
    // Analytics exports give an app's id alone, which need not look like a host.
    return apps.get(text.toLowerCase().replace(/\/$/, "")) ?? names.get(nameKey(text)) ?? NONE;
  }
  if (reading.host === "" || reading.isMailbox) return NONE;
  return apps.get(reading.host) ?? referrerOfSite(reading);
}

/** For the source of a visit as analytics writes it: a host, an app's id or a name. */
export function referrerNamed(source: string): Referrer {
  return referrerOfSource(read(source));
}

/** What kind of site sent a visit, and its name, from a link, a source or a "source / medium". */
export function referrerOf(reading: Reading): Referrer {
  const visit = splitSourceMedium(reading);
  return visit ? referrerNamed(visit.source) : referrerOfSource(reading);
}

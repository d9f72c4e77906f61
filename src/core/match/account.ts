import { findPlatform, hostsOf, type Listing } from "./find-platform";
import type { HostMatch } from "../read/host-table";
import { toUnicodeHost } from "../read/international";
import { pathKey } from "./page-key";
import type { Platform } from "./platform";
import { parameterNamed } from "./parameter-named";
import { decode } from "../text/percent";
import { read } from "../read/reader";
import type { Reading } from "../read/reading";
import { respell } from "./respell";
import { trim } from "../text/spacing";
import { domainOf, siteNameOf, suffixOf } from "../read/suffix";

export interface Account {
  /** The handle or id. */
  name: string;
  /** The same for every link to the account. */
  key: string;
}

/** Subdomains that show the same accounts as the platform itself: www, m, or a language such as uk or de-de. */
const FRONT_DOOR = /^(?:www\.)?(?:|www|m|mbasic|mobile|web|touch|old|music|wd\d+|[a-z]{2}(?:-[a-z]{2})?)$/;

/** A customer's label, and after it those of the data centre or product, as in acme.wd5.myworkdayjobs.com. */
const TENANT = /^(?:www\.|m\.)?([^.]+)(?:\.files|((?:\.(?:[a-z]{2}\d{0,3}|jobs|ocs|lightning))*))$/;

/** Subdomains that serve all of a platform's customers, with or without a number; and those of data centres. */
const OWN_SUBDOMAIN = new RegExp(
  "^(?:accounts?|admin|api|app|apply|apps|assets|blog|boards?|canvas|careers?|cdn|checkout|click|community|" +
    "developers?|docs|downloads?|editor|embeds?|feeds?|files|forms|go|help|hire|i|images?|img|jobs|join|link|lists|" +
    "login|m|mail|manage|media|members|my|open|order|pages|pay|play|player|portal|recruiting|secure|share|shop|" +
    "signup|sites?|static|store|support|traffic|users?|view|web|www|[a-z]{0,2}\\d)\\d*$",
);

/** First folders that are a platform's own pages, on whichever platform. */
const OWN_FOLDERS = new Set(
  (
    "_ - about account accounts admin api app apps auth blog c careers categories category company contact d discover " +
    "docs e embed en event events explore features groups hashtag help home i in invite j jobs join l legal live login " +
    "m me messages notifications oauth p page pages playlist playlists post posts pricing privacy profile qr r reel " +
    "reels register reviews s saved search settings share signin signup status stories story t tag tags team teams " +
    "terms topics tos u user users v v1 video videos watch widget www"
  ).split(" "),
);

/** "@name", or "@name@server" as Mastodon writes it. */
const BARE_HANDLE = /^@(\w(?:[\w.-]{0,58}\w)?)(?:@[\w-]+\.[\w.-]+)?$/;
const SCHEME_OR_SCRIPT = /^https?:?$|\.(?:aspx?|cfm|html?|jsp|php)$/;
/** In the Public Suffix List's private section, these are sold or assigned as domains: uk.com, com.de, service.gov.uk. */
const REGISTRY = /^(?:[a-z]{2}\.(?:com|net|org)|(?:com?|net|org)\.[a-z]+)$|(?:^|\.)(?:ac|edu|gov)(?:\.[a-z]{2})?$/;
const ID_AT_END = /^(?:.*-(?=\d{6,}$)|id(?=\d+$))/;

function isReserved({ reserved }: Platform, word: string): boolean {
  return reserved !== undefined && ` ${reserved} `.includes(` ${word} `);
}

function lastPiece(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/^[@$]/, "");
}

export function tenantOf({ host }: Reading, { entry, subdomain }: HostMatch<Listing>): Account | undefined {
  if (!entry.platform.hasTenants) return undefined;
  const [, name, region = ""] = TENANT.exec(subdomain) ?? [];
  if (name === undefined || OWN_SUBDOMAIN.test(name) || isReserved(entry.platform, name)) return undefined;
  return { name: toUnicodeHost(name), key: toUnicodeHost(name + region + host.slice(subdomain.length)) };
}

function accountInPath(reading: Reading, { platform, home }: Listing): Account | undefined {
  // Facebook and Twitter once put the whole path after "#!", and those links live on in old lists.
  const page = reading.fragment.startsWith("!/") ? read(reading.fragment.slice(1)) : reading;
  const path = pathKey(page);

  if (platform.parameter?.[0].test(path)) {
    const [, parameter] = platform.parameter;
    const name = parameterNamed(page, parameter);
    return name ? { name, key: `${home}${path}?${parameter}=${respell(name)}` } : undefined;
  }
  const id = platform.id?.exec(path)?.[1];
  if (id !== undefined) return { name: decode(lastPiece(id).replace(ID_AT_END, "")), key: `${home}/${id}` };

  const handle = platform.handle?.exec(path.toLowerCase())?.[1];
  if (handle === undefined || OWN_FOLDERS.has(handle)) return undefined;
  const name = lastPiece(handle);
  // A form that puts the platform's address before what is typed gives facebook.com/https://facebook.com/acme.
  const isAddress = SCHEME_OR_SCRIPT.test(name) || hostsOf(platform).some((host) => `.${name}`.endsWith(`.${host}`));
  return isAddress || isReserved(platform, name)
    ? undefined
    : { name: decode(name), key: `${home}/${respell(handle)}` };
}

/** The account that a link on a platform belongs to, if it shows one. */
export function accountAt(reading: Reading, match: HostMatch<Listing>): Account | undefined {
  return (
    tenantOf(reading, match) ?? (FRONT_DOOR.test(match.subdomain) ? accountInPath(reading, match.entry) : undefined)
  );
}

/** Whether the Public Suffix List has the host as a customer's, as it has alice.github.io. */
export function isHostedSite(reading: Reading): boolean {
  return domainOf(reading, false) !== domainOf(reading, true) && !REGISTRY.test(suffixOf(reading, true));
}

/** The handle or id of a profile, in lower case, or "". */
export function accountOf(reading: Reading): string {
  const bare = typeof reading.cell === "string" ? BARE_HANDLE.exec(trim(reading.cell))?.[1] : undefined;
  if (bare !== undefined) return bare.toLowerCase();
  if (reading.host === "" || reading.isMailbox) return "";
  const match = findPlatform(reading);
  if (match) return accountAt(reading, match)?.name.toLowerCase() ?? "";
  return isHostedSite(reading) ? toUnicodeHost(siteNameOf(reading, true)) : "";
}

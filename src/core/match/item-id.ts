import { HostTable } from "../read/host-table";
import { parameterNamed } from "./parameter-named";
import { pathOf } from "../read/path";
import type { Reading } from "../read/reading";
import { isWebScheme } from "../read/scheme";

/** A path whose group is the id; or a path, the parameter that holds the id there, and a pattern whose group is it. */
type ItemLink = readonly [path: RegExp] | readonly [path: RegExp, parameter: string, id: RegExp];

/** Two of YouTube's own words have the length of an id. What follows a stray "?" or "&" is a misplaced parameter. */
const VIDEO = String.raw`(?!videoseries|live_stream)([\w-]{11})(?:[/?&]|$)`;
const DRIVE_FILE = /^([\w-]+)$/;
const NUMBER = /^(\d+)$/;

const YOUTUBE: readonly ItemLink[] = [
  [/^\/(?:watch(?:_popup)?\/?)?$/i, "v", new RegExp(`^${VIDEO}`)],
  [new RegExp(`^/(?:e|embed|live|shorts|v|video|watch)/${VIDEO}`, "i")],
  [/^\/attribution_link$/, "u", new RegExp(String.raw`^/watch\?(?:.*&)?v=${VIDEO}`)],
];
const VIDEO_LINKS: Record<string, readonly ItemLink[]> = {
  "youtube.com youtube-nocookie.com": YOUTUBE,
  "youtu.be": [[new RegExp(`^/${VIDEO}`)]],
};

function countrySites(name: string, endings: string): string {
  return endings.replace(/\S+/g, `${name}.$&`);
}

const SHOP_ENDINGS = "com ca co.uk com.au de es fr ie in it nl pl";

/** By host, from each platform's public links. Country sites are named, as anyone may own the name elsewhere. */
const OTHER_LINKS: Record<string, readonly ItemLink[]> = {
  "vimeo.com": [
    [/^\/(?:video\/|channels\/[^/]+\/|(?:album|groups|showcase)\/[^/]+\/videos?\/|manage\/videos\/)?(\d+)(?:\/|$)/],
  ],
  "tiktok.com": [[/^\/(?:@[^/]*\/(?:video|photo)|embed(?:\/v2)?|player\/v1|v|share\/video)\/(\d+)(?:\.html|\/|$)/]],
  "instagram.com instagr.am": [[/^(?!\/share\/)(?:\/[\w.]+)?\/(?:p|reels?|tv)\/(?!audio\/)([\w-]+)(?:\/|$)/]],
  "x.com twitter.com": [[/^\/(?:i\/web\/|\w+\/)?status(?:es)?\/(\d+)(?:\/|$)/]],
  [countrySites("amazon", `${SHOP_ENDINGS} ae cn co.jp co.za com.be com.br com.mx com.tr eg sa se sg`)]: [
    [
      /\/(?:dp(?:\/product)?|gp\/(?:product|aw\/d|offer-listing)|product-reviews|(?:exec\/obidos|o)\/asin)\/(B[\da-z]{9}|\d{9}[\dx])(?:[/&%]|$)/i,
    ],
  ],
  [countrySites("ebay", `${SHOP_ENDINGS} at be ch com.hk com.my com.sg ph`)]: [
    [/^\/itm\/(?:[^/]+\/)?(\d{9,})(?:\/|$)/],
    [/^\/(?:ws\/eBayISAPI\.dll|itm\b)/i, "item", NUMBER],
  ],
  "docs.google.com drive.google.com drive.usercontent.google.com": [
    [/\/(?:d(?:\/e)?|folders)\/(?!e(?:\/|$))([\w-]+)(?:\/|$)/],
    [/\/(?:open|uc|download|thumbnail|folderview)$/, "id", DRIVE_FILE],
    [/\/(?:ccc|pub)$/, "key", DRIVE_FILE],
  ],
  "apps.apple.com itunes.apple.com": [[/\/app\/(?:[^/]+\/)?id(\d+)(?:\/|$)/]],
  "play.google.com": [[/^\/store\/(?:apps|books|movies)\/details/, "id", /^([\w.-]+)$/]],
  "apps.microsoft.com": [[/\/detail\/(?:[^/]+\/)?([\da-z]{12,14})(?:\/|$)/i]],
  "chromewebstore.google.com chrome.google.com": [[/\/detail\/(?:[^/]+\/)?([a-p]{32})(?:\/|$)/]],
  "store.steampowered.com": [[/^\/app\/(\d+)(?:\/|$)/]],
  "etsy.com": [[/\/listing\/(\d+)(?:\/|$)/]],
};

function tableOf(links: Record<string, readonly ItemLink[]>): HostTable<readonly ItemLink[]> {
  return new HostTable(
    Object.entries(links).flatMap(([hosts, shapes]) => hosts.split(" ").map((host) => [host, shapes] as const)),
  );
}

const videoLinks = tableOf(VIDEO_LINKS);
const itemLinks = tableOf({ ...VIDEO_LINKS, ...OTHER_LINKS });

function idIn(reading: Reading, table: HostTable<readonly ItemLink[]>): string {
  const links = table.find(reading)?.entry;
  if (!links || reading.isMailbox || !isWebScheme(reading.scheme)) return "";
  const path = pathOf(reading);
  for (const link of links) {
    const inPath = link[0].exec(path);
    const id = inPath && link.length === 3 ? link[2].exec(parameterNamed(reading, link[1])) : inPath;
    if (id?.[1] !== undefined) return id[1];
  }
  return "";
}

/** The id of a YouTube video, or "". */
export function videoIdOf(reading: Reading): string {
  // Every key asks this, and the test is much cheaper than finding the domain.
  return reading.host.includes("youtu") ? idIn(reading, videoLinks) : "";
}

/** The id of a video, post, product, document or app, or "". */
export function itemIdOf(reading: Reading): string {
  return idIn(reading, itemLinks);
}

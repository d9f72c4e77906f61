/** Platforms that give each customer a subdomain. "name.*" is that name under any ending. */
export const SUBDOMAIN_PLATFORMS: readonly string[] = [
  "bandcamp.com",
  "beehiiv.com",
  "bigcartel.com",
  "blogspot.*",
  "business.site",
  "carrd.co",
  "edublogs.org",
  "etsy.com",
  "ghost.io",
  "godaddysites.com",
  "gumroad.com",
  "homestead.com",
  "hubspotpagebuilder.com",
  "itch.io",
  "jimdo.com",
  "jimdofree.com",
  "jimdosite.com",
  "livejournal.com",
  "mailchimpsites.com",
  "medium.com",
  "mykajabi.com",
  "myshopify.com",
  "mystrikingly.com",
  "ning.com",
  "over-blog.com",
  "site123.me",
  "smugmug.com",
  "square.site",
  "squarespace.com",
  "substack.com",
  "teachable.com",
  "tripod.com",
  "tumblr.com",
  "typepad.com",
  "webflow.io",
  "webnode.*",
  "webs.com",
  "weebly.com",
  "wix.com",
  "wixsite.com",
  "wordpress.com",
  "yolasite.com",
];

export interface PathPlatform {
  /** The first is the one that keys use. */
  hosts: readonly string[];
  /** Matches the start of a lower-case path that names an account. Its group is what the key keeps. */
  account?: RegExp;
  /** First pieces of a path that look like an account and are not. */
  reserved?: string;
}

/** Platforms that give each customer a path. A link that shows no account keeps its whole key. */
export const PATH_PLATFORMS: readonly PathPlatform[] = [
  {
    hosts: ["facebook.com", "fb.com"],
    account: /^\/(?![^/]*\.php(?:\/|$))([^/]+)/,
    reserved:
      "ads business dialog donate events fundraisers gaming groups hashtag help home l login marketplace media " +
      "messages notes p page pages people pg photo photos places plugins policies posts privacy profile public " +
      "reel reels search share sharer stories story video videos watch",
  },
  {
    hosts: ["instagram.com"],
    account: /^\/@?([^/]+)/,
    reserved: "_u about accounts direct explore invites p reel reels s share stories tv",
  },
  {
    hosts: ["x.com", "twitter.com"],
    account: /^\/@?([^/]+)/,
    reserved: "account compose explore hashtag home i intent login messages search settings share signup",
  },
  { hosts: ["linkedin.com"], account: /^\/((?:company|in|school|showcase)\/[^/]+)/ },
  { hosts: ["youtube.com"], account: /^\/((?:@|c\/|user\/)[^/]+)/ },
  { hosts: ["sites.google.com"], account: /^\/((?:view|site)\/[^/]+)/ },
  { hosts: ["tiktok.com"], account: /^\/(@[^/]+)/ },
  {
    hosts: ["github.com"],
    account: /^\/([^/]+)/,
    reserved:
      "about apps collections enterprise enterprises explore features login marketplace orgs pricing search " +
      "settings sponsors topics trending users",
  },
  { hosts: ["medium.com"], account: /^\/(@[^/]+)/ },
  { hosts: ["linktr.ee"], account: /^\/([^/]+)/, reserved: "admin blog discover help login register s" },
  { hosts: ["etsy.com"], account: /^\/(?:[a-z]{2}(?:-[a-z]{2})?\/)?(shop\/[^/]+)/ },
  { hosts: ["yelp.com", "yelp.*"], account: /^\/(biz\/[^/]+)/ },
  // Short links, which could lead to anyone.
  { hosts: ["bit.ly", "fb.me", "goo.gl", "lnkd.in", "ow.ly", "t.co", "t.me", "tinyurl.com", "wa.me", "youtu.be"] },
];

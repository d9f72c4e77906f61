import type { Format } from "./formats";

/** One shape of link by which a service redirects. */
export interface Wrapper {
  /** Each covers its subdomains. "name.*" is that name under any country's ending. */
  hosts: readonly string[];
  path: RegExp;
  /** The first of these that holds a link is the destination. With none, it starts where the path's match ends. */
  parameters: readonly string[];
  format: Format;
}

function inQuery(hosts: string, path: RegExp, parameters: string, format: Format = "encoded"): Wrapper {
  return { hosts: hosts.split(" "), path, parameters: parameters.split(" "), format };
}

function afterPath(hosts: string, path: RegExp, format: Format = "plain"): Wrapper {
  return { hosts: hosts.split(" "), path, parameters: [], format };
}

const ANY = /^/;
const ROOT = /^\/?$/;
const PROOFPOINT = "urldefense.proofpoint.com urldefense.com urldefense.us";
const CJ = "anrdoezrs.net dpbolvw.net jdoqocy.com kqzyfj.com tkqlhce.com cj.dotomi.com";

/**
 * Hosts and parameter names are facts taken from the services' own links, and checked against the test tables of
 * medialab/ural and bjornstar/intercept-redirect.
 */
export const WRAPPERS: Readonly<Record<string, readonly Wrapper[]>> = {
  // Mail gateways
  "Microsoft Safe Links": [
    inQuery(
      "safelinks.protection.outlook.com safelinks.protection.outlook.cn safelinks.protection.office365.us",
      ANY,
      "url",
    ),
    inQuery("teams.cdn.office.net teams.public.onecdn.static.microsoft", /^\/evergreen-assets\/safelinks\//i, "url"),
  ],
  Proofpoint: [
    inQuery("urlisolation.com", /^\/browser$/, "url"),
    inQuery(PROOFPOINT, /^\/v1\/url$/i, "u"),
    inQuery(PROOFPOINT, /^\/v2\/url$/i, "u", "proofpoint-v2"),
    afterPath(PROOFPOINT, /^\/v3\/__/i, "proofpoint-v3"),
  ],
  Barracuda: [inQuery("linkprotect.cudasvc.com", /^\/url$/i, "a")],
  Bitdefender: [afterPath("linkscan.io lsems.gravityzone.bitdefender.com", /^\/scan\/(?:ux\/)?/, "base64-segment")],
  "Check Point": [afterPath("protect.checkpoint.com url.avanan.click", /^\/v2\/___/, "check-point")],
  Cisco: [afterPath("secure-web.cisco.com", /^\/[^/]+\//, "encoded")],
  "EdgePilot and Zix": [inQuery("link.edgepilot.com link.zixcentral.com", ANY, "u")],
  FireEye: [inQuery("protect2.fireeye.com protect.fireeye.com", /\/url$/, "u")],
  Libraesva: [inQuery("urlsand.esvalabs.com", ROOT, "u")],
  "Menlo Security": [afterPath("safe.menlosecurity.com", /^\/(?=https?:)/)],
  Sophos: [inQuery("protection.sophos.com", ROOT, "u", "base64")],
  Symantec: [inQuery("clicktime.symantec.com", ANY, "u")],
  TitanHQ: [inQuery("linklock.titanhq.com", /^\/analyse$/, "url")],
  "Trend Micro": [inQuery("trendmicro.com", /^\/wis\/clicktime\//, "url")],
  Trustwave: [inQuery("scanmail.trustwave.com", ROOT, "u")],
  Vade: [inQuery("vadesecure.com", /^\/(?:safeproxy\/)?v\d$/, "u")],

  // Mail senders and webmail
  "Amazon SES": [afterPath("awstrack.me", /^\/L0\//, "segment")],
  Ebsta: [inQuery("console.ebsta.com", /^\/linktracking\//, "linkuri")],
  "GMX and WEB.DE": [
    inQuery("deref-gmx.net deref-gmx.com deref-web.de deref-mail.com", /\/dereferrer\/?$/, "redirecturl"),
  ],
  GovDelivery: [afterPath("govdelivery.com", /^\/CL0\//, "segment")],
  Lever: [inQuery("t.lever-analytics.com", /^\/email-link$/, "dest")],
  Mandrill: [inQuery("mandrillapp.com", /^\/track\/click\//, "p", "mandrill")],
  Postmark: [afterPath("pstmrk.it", /^\/(?=\d[a-z]*\/)/, "postmark")],
  "PR Newswire": [inQuery("c212.net", /^\/c\/link\/?$/, "u")],
  Workable: [inQuery("workable.com", /^\/nr$/, "l")],

  // Search, translation, caches and archives
  Google: [
    inQuery("google.*", /^\/url\/?$/i, "url q"),
    inQuery("google.*", /^\/imgres$/, "imgurl imgrefurl"),
    inQuery("webcache.googleusercontent.com", /^\/search$/, "q", "google-cache"),
  ],
  "Google's ad clicks": [
    inQuery("google.* googleadservices.com doubleclick.net", /\/(?:aclk|pcs\/click|dbm\/clk)$/, "adurl"),
    inQuery("clickserve.dartsearch.net doubleclick.net", /\/link\/click$/, "ds_dest_url"),
    afterPath("doubleclick.net", /^\/(?:ddm\/)?(?:track)?clk[/;]/, "query"),
  ],
  "Google Translate": [
    inQuery("translate.google.* translate.googleusercontent.com", /^\/(?:translate(?:_[cp])?|website)$/, "u"),
    afterPath("translate.goog", ANY, "translated-host"),
  ],
  AMP: [
    afterPath("google.* bing.com search.yahoo.co.jp", /^\/amp\//, "amp"),
    afterPath("cdn.ampproject.org bing-amp.com", /^\/(?:[cvir]|wp)\//, "amp"),
    afterPath("bc.marfeel.com bc.marfeelcache.com", /^\/(?:amp\/)?/, "https-page"),
  ],
  Bing: [
    inQuery("bing.com", /^\/(?:ck\/a|aclick|aclk)$/, "u", "bing"),
    inQuery("bing.com", /^\/(?:edgesvc\/redirect|news\/apiclick\.aspx)$/, "url"),
  ],
  Yahoo: [afterPath("search.yahoo.com search.aol.com", /\/RU=/, "segment")],
  DuckDuckGo: [inQuery("duckduckgo.com", /^\/l\/?$/i, "uddg")],
  "Wayback Machine": [afterPath("web.archive.org", /^\/web\/(?:[\d*]+(?:[a-z]{2}_)?\/)?/i)],
  "archive.today": [afterPath("archive.today archive.ph archive.is", /^\/(?:[\d.-]+\/|newest\/|oldest\/)?(?=https?:)/)],

  // Social networks and communities
  Facebook: [inQuery("facebook.com l.messenger.com", /^\/(?:l\.php|flx\/warn\/?)$/i, "u")],
  "Instagram and Threads": [inQuery("l.instagram.com l.threads.net l.threads.com", ROOT, "u")],
  LinkedIn: [inQuery("linkedin.com", /^\/(?:redir\/[a-z-]+|safety\/go)\/?$/i, "url")],
  YouTube: [
    inQuery("youtube.com", /^\/redirect\/?$/i, "q"),
    inQuery("youtube.com", /^\/attribution_link$/, "u", "own-page"),
  ],
  Dependabot: [afterPath("github-redirect.dependabot.com", /^\//, "github")],
  Disqus: [inQuery("disq.us", /^\/(?:url)?$/, "url", "disqus")],
  "href.li": [afterPath("href.li", ROOT, "query")],
  Medium: [inQuery("medium.com", /^\/r\/?$/, "url")],
  Mozilla: [afterPath("outgoing.prod.mozaws.net outgoing.prod.webservices.mozgcp.net", /^\/v1\/\w+\//, "encoded")],
  Pinterest: [inQuery("pinterest.*", /^\/offsite\/?$/, "url")],
  Reddit: [inQuery("out.reddit.com", ANY, "url")],
  Slack: [inQuery("slack-redir.net", /^\/link\/?$/i, "url")],
  SoundCloud: [inQuery("exit.sc gate.sc", ROOT, "url")],
  Steam: [inQuery("steamcommunity.com", /^\/linkfilter\/?$/, "u url")],
  Telegram: [inQuery("t.me", /^\/iv$/, "url")],
  TikTok: [inQuery("tiktok.com", /^\/link\//, "target")],
  Tumblr: [inQuery("t.umblr.com", /^\/redirect$/, "z")],
  VK: [inQuery("vk.com vk.ru", /^\/away(?:\.php)?$/, "to")],
  WhatsApp: [inQuery("l.wl.co", /^\/l$/, "u")],
  X: [inQuery("twitter.com x.com", /^\/i\/redirect$/, "url")],
  Weibo: [inQuery("weibo.cn", /^\/sinaurl$/, "u toasturl")],
  Yelp: [inQuery("yelp.*", /^\/biz_redir$/, "url")],
  Zhihu: [inQuery("link.zhihu.com", ROOT, "target")],

  // Affiliate networks and app links
  Adjust: [inQuery("adj.st", ANY, "adjust_redirect"), inQuery("app.adjust.com", /^\/jsr$/, "url")],
  Awin: [inQuery("awin1.com", /^\/cread\.php$/, "ued p")],
  CJ: [inQuery(CJ, /^\/click-/, "url"), afterPath(CJ, /^\/links(?:-t)?\/.*?\/(?=https?:)/)],
  Digidip: [inQuery("digidip.net", /^\/visit$/, "url")],
  Klarna: [inQuery("r.klar.na", ROOT, "to")],
  Rakuten: [inQuery("click.linksynergy.com", /^\/(?:deep)?link$/, "murl")],
  ShareASale: [inQuery("shareasale.com", /^\/r\.cfm$/, "urllink")],
  Skimlinks: [inQuery("go.skimresources.com go.redirectingat.com", ROOT, "url")],
  VigLink: [inQuery("redirect.viglink.com", ROOT, "u")],

  "the exit pages of some other sites": [
    inQuery("curseforge.com", /^\/linkout$/, "remoteurl"),
    inQuery("redirect.epicgames.com", ANY, "redirectto"),
    inQuery("kraken.com onlyfans.com javlibrary.com", /\/(?:away|redirect(?:\.php)?)$/, "url"),
    inQuery("link.csdn.net link.juejin.cn", ROOT, "target"),
    inQuery("douban.com getpocket.com pixiv.net", /^\/(?:link2\/?|redirect|jump\.php)$/, "url"),
    inQuery("evernote.com", /^\/OutboundRedirect\.action$/, "dest"),
    afterPath("deviantart.com", /^\/users\/outgoing$/, "query"),
    inQuery("toyhou.se", /^\/~r$/, "q"),
  ],
};

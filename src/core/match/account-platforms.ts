import { AT_NAME, FIRST_FOLDER, under, type Platform } from "./platform";

/** Platforms whose links show the account in the path or a parameter. Compiled from each platform's public links. */
export const ACCOUNT_PLATFORMS: readonly Platform[] = [
  // Social networks, video and music
  {
    hosts: "facebook.com fb.com",
    handle: /^\/(?:pg\/)?@?(?![^/]*\.php(?:\/|$))([^/]+)/,
    id: /^\/((?:pages\/(?:category\/[^/]+\/)?|people\/)[^/]+\/(?:\d+|pfbid\w+)|(?:p|pages\/category\/[^/]+)\/[^/]+-\d{6,})(?:\/|$)/,
    parameter: [/^\/(?:profile|permalink|story)\.php$/, "id"],
    reserved:
      "ads business dialog donate flx fundraisers games gaming l local marketplace media notes people pg photo " +
      "photos places plugins policies public sharer",
  },
  {
    hosts: "instagram.com instagr.am",
    handle: /^\/(?:_u\/|stories\/)?@?([^/]+)/,
    reserved: "_u direct highlights invites tv",
  },
  {
    hosts: "x.com twitter.com",
    handle: FIRST_FOLDER,
    parameter: [/^\/intent\/(?:user|follow)$/, "screen_name"],
    reserved: "communities compose intent lists notifications statuses",
  },
  { hosts: "linkedin.com", handle: under("company|in|school|showcase"), reserved: "company-beta unavailable" },
  { hosts: "youtube.com", handle: /^\/((?:@|c\/|user\/)[^/]+)/, id: under("channel") },
  { hosts: "tiktok.com", handle: AT_NAME },
  { hosts: "threads.net threads.com", handle: AT_NAME },
  { hosts: "pinterest.com pinterest.*", handle: FIRST_FOLDER, reserved: "business ideas offsite pin source today" },
  { hosts: "reddit.com", handle: under("u|user") },
  { hosts: "bsky.app", handle: under("profile") },
  { hosts: "snapchat.com", handle: /^\/((?:@|add\/)[^/]+)/ },
  { hosts: "t.me telegram.me", handle: /^\/(?:s\/)?(\w+)(?:\/\d+)?$/, reserved: "iv joinchat proxy socks" },
  { hosts: "wa.me", handle: /^\/\+?(\d+)$/ },
  { hosts: "vk.com vk.ru", handle: /^\/([a-z][a-z._]*\d*)$/, reserved: "away.php feed im" },
  { hosts: "xing.com", handle: under("companies|pages|profile") },
  { hosts: "twitch.tv", handle: FIRST_FOLDER, reserved: "collections directory popout" },
  { hosts: "vimeo.com", handle: /^\/([a-z]\w*)(?:\/|$)/, reserved: "album channels manage ondemand showcase" },
  { hosts: "soundcloud.com", handle: FIRST_FOLDER, reserved: "charts stations you" },
  { hosts: "open.spotify.com", id: /^(?:\/intl-\w+)?\/((?:artist|show|user)\/[^/]+)/ },
  { hosts: "flickr.com", handle: under("people|photos") },
  { hosts: "behance.net", handle: FIRST_FOLDER, reserved: "galleries gallery joblist moodboard" },
  { hosts: "dribbble.com", handle: FIRST_FOLDER, reserved: "designers shots" },
  { hosts: "mastodon.social", handle: AT_NAME },

  // Blogs, sites and pages of links
  { hosts: "medium.com", hasTenants: true, handle: AT_NAME, reserved: "link miro" },
  { hosts: "substack.com", hasTenants: true, handle: AT_NAME },
  { hosts: "sites.google.com", handle: /^\/((?:view|site)\/[^/]+|a\/[^/]+\/[^/]+|[^/]+\.[^/]+\/[^/]+)/ },
  { hosts: "linktr.ee", handle: FIRST_FOLDER },
  { hosts: "about.me", handle: FIRST_FOLDER },

  // Company directories and reviews
  { hosts: "crunchbase.com", handle: under("organization|company|person") },
  { hosts: "wellfound.com angel.co", handle: under("company|u") },
  { hosts: "ycombinator.com", handle: under("companies"), reserved: "batch industry location" },
  { hosts: "clutch.co", handle: under("profile") },
  { hosts: "g2.com", handle: under("products|sellers") },
  { hosts: "producthunt.com", handle: under("products") },
  { hosts: "trustpilot.com", handle: under("review") },
  { hosts: "yelp.com yelp.*", handle: under("biz") },
  { hosts: "indeed.com indeed.*", handle: under("cmp") },

  // Marketplaces and app stores
  { hosts: "etsy.com", hasTenants: true, handle: under("shop") },
  { hosts: "ebay.com ebay.*", handle: under("str|usr") },
  { hosts: "apps.apple.com itunes.apple.com", id: /^(?:\/[a-z]{2})?\/(developer\/(?:[^/]+\/)?id\d+)/ },
  { hosts: "play.google.com", parameter: [/^\/store\/apps\/dev(?:eloper)?$/, "id"] },

  // Applicant systems
  { hosts: "boards.greenhouse.io greenhouse.io", handle: FIRST_FOLDER, parameter: [/^\/embed\/job_\w+$/, "for"] },
  { hosts: "jobs.lever.co jobs.eu.lever.co", handle: FIRST_FOLDER },
  { hosts: "jobs.ashbyhq.com", handle: FIRST_FOLDER },
  { hosts: "apply.workable.com", handle: FIRST_FOLDER },
  {
    hosts: "jobs.smartrecruiters.com careers.smartrecruiters.com",
    handle: FIRST_FOLDER,
    reserved: "external-referrals my-applications ni oneclick-ui sr-jobs",
  },
  { hosts: "jobs.jobvite.com", handle: /^\/(?:careers\/)?([^/]+)/ },
  { hosts: "ats.rippling.com", handle: /^(?:\/[a-z]{2}-\w{2,3})?\/([^/]+)\/jobs/ },
  { hosts: "myworkdaysite.com", handle: under("recruiting") },
  { hosts: "workforcenow.adp.com", parameter: [/\/recruitment\.html$/, "cid"] },

  // Code
  {
    hosts: "github.com",
    handle: /^\/(?:(?:orgs|sponsors|users)\/)?([^/]+)/,
    reserved:
      "advisories codespaces collections downloads enterprise enterprises issues marketplace notifications " +
      "organizations orgs pulls readme resources security sponsors trending user-attachments",
  },
  { hosts: "gitlab.com", handle: FIRST_FOLDER, reserved: "dashboard projects snippets" },
  { hosts: "bitbucket.org", handle: FIRST_FOLDER, reserved: "snippets" },
  { hosts: "codeberg.org", handle: FIRST_FOLDER },

  // Booking, events and donations
  { hosts: "calendly.com", handle: FIRST_FOLDER, reserved: "cancellations reschedulings" },
  { hosts: "eventbrite.com eventbrite.*", hasTenants: true, handle: under("o") },
  { hosts: "meetup.com", handle: /^(?:\/[a-z]{2}-[a-z]{2})?\/([^/]+)/, reserved: "cities find members pro" },
  { hosts: "patreon.com", handle: /^\/(?:cw?\/)?([^/]+)/, reserved: "bepatron checkout collection creation" },
  { hosts: "paypal.me", handle: FIRST_FOLDER },
  { hosts: "ko-fi.com", handle: FIRST_FOLDER, reserved: "album" },
  { hosts: "buymeacoffee.com", handle: FIRST_FOLDER },
  { hosts: "opencollective.com", handle: FIRST_FOLDER },
];

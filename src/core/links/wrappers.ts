/** Where a wrapper keeps its destination: in the first of some parameters, or in a format that has its own decoder. */
export type Destination = { parameters: readonly string[] } | "proofpoint-v2" | "proofpoint-v3" | "rest-of-link";

export interface Wrapper {
  /** Each covers its subdomains. "name.*" is that name under any country's ending. */
  hosts: readonly string[];
  /** The paths that redirect. For "rest-of-link", the destination starts where this match ends. */
  path: RegExp;
  destination: Destination;
}

const PROOFPOINT = ["urldefense.proofpoint.com", "urldefense.com", "urldefense.us"];

export const WRAPPERS: Readonly<Record<string, Wrapper>> = {
  "Outlook Safe Links": {
    hosts: ["safelinks.protection.outlook.com", "safelinks.protection.office365.us"],
    path: /^/,
    destination: { parameters: ["url"] },
  },
  "Teams Safe Links": {
    hosts: ["teams.cdn.office.net", "teams.public.onecdn.static.microsoft"],
    path: /^\/evergreen-assets\/safelinks\//i,
    destination: { parameters: ["url"] },
  },
  "Proofpoint v1": { hosts: PROOFPOINT, path: /^\/v1\/url$/i, destination: { parameters: ["u"] } },
  "Proofpoint v2": { hosts: PROOFPOINT, path: /^\/v2\/url$/i, destination: "proofpoint-v2" },
  "Proofpoint v3": { hosts: PROOFPOINT, path: /^\/v3\/__/i, destination: "proofpoint-v3" },
  Google: { hosts: ["google.*"], path: /^\/url\/?$/i, destination: { parameters: ["url", "q"] } },
  Facebook: { hosts: ["facebook.com", "l.messenger.com"], path: /^\/l\.php$/i, destination: { parameters: ["u"] } },
  Instagram: { hosts: ["l.instagram.com"], path: /^\/?$/, destination: { parameters: ["u"] } },
  LinkedIn: {
    hosts: ["linkedin.com"],
    path: /^\/(?:redir\/[a-z-]+|safety\/go)\/?$/i,
    destination: { parameters: ["url"] },
  },
  YouTube: { hosts: ["youtube.com"], path: /^\/redirect\/?$/i, destination: { parameters: ["q"] } },
  DuckDuckGo: { hosts: ["duckduckgo.com"], path: /^\/l\/?$/i, destination: { parameters: ["uddg"] } },
  Slack: { hosts: ["slack-redir.net"], path: /^\/link\/?$/i, destination: { parameters: ["url"] } },
  "Wayback Machine": {
    hosts: ["web.archive.org"],
    path: /^\/web\/(?:[\d*]+(?:[a-z]{2}_)?\/)?/i,
    destination: "rest-of-link",
  },
};

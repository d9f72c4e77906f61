import { HostTable } from "../read/host-table";
import { pathOf } from "../read/path";
import type { Reading } from "../read/reading";
import { NamePatterns, NO_NAMES, type NameTest } from "./name-patterns";
import { parameterValue } from "./parameters";
import { RECIPIENT_IDS, RECIPIENT_PAGE_MARK, RECIPIENT_PAGES, SITE_TRACKERS, TRACKERS } from "./trackers";

function patternsOf(...lists: string[]): NamePatterns {
  return new NamePatterns(lists.flatMap((names) => names.split(" ")));
}

const EVERYWHERE = patternsOf(...Object.values(TRACKERS));
const ON_SOME_SITE = patternsOf(...Object.values(SITE_TRACKERS));
const RECIPIENTS = patternsOf(RECIPIENT_IDS);
const sites = new HostTable(
  Object.entries(SITE_TRACKERS).flatMap(([hosts, names]) => {
    const patterns = patternsOf(names);
    return hosts.split(" ").map((host) => [host, patterns] as const);
  }),
);

/** Whether a name is a tracker whatever the site. */
export function isTracker(name: string): boolean {
  return EVERYWHERE.has(name);
}

function isRecipientPage(link: Reading): boolean {
  return RECIPIENT_PAGES.test(pathOf(link)) || parameterValue(link, RECIPIENT_PAGE_MARK) !== undefined;
}

/** Tests for the trackers of one link: the general ones and its site's own, less an id that its page needs. */
export function trackerTestFor(link: Reading): NameTest {
  // Each is worked out at most once, and only for a link that has such a name.
  let ofSite: NamePatterns | undefined;
  let needsRecipient: boolean | undefined;
  return (name) => {
    if (isTracker(name)) return !(RECIPIENTS.has(name) && (needsRecipient ??= isRecipientPage(link)));
    return ON_SOME_SITE.has(name) && (ofSite ??= sites.find(link)?.entry ?? NO_NAMES).has(name);
  };
}

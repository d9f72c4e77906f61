import { orTemplate } from "../query/placeholders";
import type { Reading } from "../read/reading";
import { channelByRules } from "./channel-rules";
import { splitSourceMedium, wordsOf, type Visit } from "./source-medium";
import { tagsOf } from "./tags";

const PAID_CHANNEL = /^(?:Paid|Display|Cross-network)/;
/** Text with a link in it, or a link that cannot be read, is not the name of a source. */
const LINK_MARK = /:\/\/|%3a%2f|[?&]\w+=/i;

function taggedVisit(link: Reading): Visit | undefined {
  const { utm, adClick } = tagsOf(link);
  if (!adClick) return utm;
  // Tags that name a paid channel say more than the id, which is the same for search, video and shopping ads.
  if (utm?.medium && (!adClick.outranksTags || PAID_CHANNEL.test(channelByRules(utm)))) return utm;
  return { source: adClick.source, medium: adClick.medium, campaign: utm?.campaign ?? "" };
}

/** The cell as a source alone. A host such as m.facebook.com is one only beside a medium: by itself it is a link. */
function sourceIn(reading: Reading, medium: string | undefined): string | undefined {
  if (reading.kind === "unreadable") return LINK_MARK.test(reading.text) ? undefined : wordsOf(reading);
  if (medium) return reading.kind === "url" ? reading.host : reading.text;
  const isBareHost = reading.host !== "" && reading.host === reading.text.toLowerCase();
  return isBareHost && medium !== undefined ? reading.host : undefined;
}

/**
 * GA4's default channel for a source, a "source / medium" or a tagged link, and "" for any other cell.
 * A medium or a campaign that is not blank takes the place of the cell's.
 */
export function channelOf(cell: Reading, medium?: string, campaign?: string): string {
  const reading = orTemplate(cell);
  const visit = splitSourceMedium(reading) ?? taggedVisit(reading);
  const source = visit?.source ?? sourceIn(reading, medium);
  if (source === undefined) return "";
  return channelByRules({
    source,
    medium: medium || (visit?.medium ?? ""),
    campaign: campaign || (visit?.campaign ?? ""),
  });
}

import { orTemplate } from "../query/template";
import type { Reading } from "../read/reading";
import { channelByRules } from "./channel-rules";
import { LINK_MARK, splitSourceMedium, wordsOf, type Visit } from "./source-medium";
import { tagsOf } from "./tags";

const PAID_CHANNEL = /^(?:Paid|Display|Cross-network)/;

function taggedVisit(link: Reading): Visit | undefined {
  const { utm, adClick } = tagsOf(link);
  if (!adClick) return utm;
  // Tags that name a paid channel say more than the id, which is the same for search, video and shopping ads.
  if (utm?.medium && (!adClick.outranksTags || PAID_CHANNEL.test(channelByRules(utm)))) return utm;
  return { source: adClick.source, medium: adClick.medium, campaign: utm?.campaign ?? "" };
}

/** The cell as a source alone. A host such as m.facebook.com is one only beside a medium: by itself it is a link. */
function sourceIn(reading: Reading, hasMedium: boolean): string | undefined {
  if (reading.isReadable) return hasMedium && reading.kind === "url" ? reading.host : undefined;
  if (reading.kind === "blank") return hasMedium ? "" : undefined;
  const source = wordsOf(reading);
  return LINK_MARK.test(source) ? undefined : source;
}

/**
 * GA4's default channel for a source, a "source / medium" or a tagged link, and "" for any other cell.
 * A medium or a campaign that is given takes the place of the cell's.
 */
export function channelOf(cell: Reading, medium = "", campaign = ""): string {
  const reading = orTemplate(cell);
  const visit = splitSourceMedium(reading) ?? taggedVisit(reading);
  const source = visit?.source ?? sourceIn(reading, medium !== "");
  if (source === undefined) return "";
  return channelByRules({
    source,
    medium: medium || (visit?.medium ?? ""),
    campaign: campaign || (visit?.campaign ?? ""),
  });
}

import { QueryCursor } from "../read/query-cursor";
import type { Reading } from "../read/reading";
import { trim } from "../text/spacing";
import { AD_CLICKS, type AdClick } from "./channel-sources";
import type { Visit } from "./source-medium";

export interface Tags {
  /** Undefined if the link has no UTM tag at all. */
  utm: Visit | undefined;
  adClick: AdClick | undefined;
}

const UTM_PREFIX = "utm_";

/** The UTM tags and the ad click id in a link's query. Of a repeated tag the first with a value counts. */
export function tagsOf(reading: Reading): Tags {
  const tags: Tags = { utm: undefined, adClick: undefined };
  for (const pair = new QueryCursor(reading); pair.next();) {
    const name = pair.name.toLowerCase();
    if (name.startsWith(UTM_PREFIX)) {
      const field = name.slice(UTM_PREFIX.length);
      tags.utm ??= { source: "", medium: "", campaign: "" };
      if (field === "source" || field === "medium" || field === "campaign") tags.utm[field] ||= trim(pair.value);
    } else if (pair.writtenValue !== "") {
      tags.adClick ??= AD_CLICKS.get(name);
    }
  }
  return tags;
}

import { orTemplate, withoutPlaceholders } from "../query/placeholders";
import type { Reading } from "../read/reading";
import { UTM_TAG, utmFinding } from "../read/utm-tags";
import { channelByRules, UNASSIGNED } from "./channel-rules";
import { tagsOf } from "./tags";

const CAPITAL = /\p{Lu}/u;
/** In "example.com&utm_source=a" the tags spoil the host, so the cell has no parts to look in. */
const TAGS_ON_HOST = new RegExp(String.raw`^[^\s?#]+&${UTM_TAG}`, "i");

/** The first thing wrong with a link's UTM tags, or "" if they are sound or it has none. */
export function utmCheckOf(cell: Reading): string {
  const reading = orTemplate(cell);
  if (!reading.isReadable) return TAGS_ON_HOST.test(reading.text) ? "UTM tags without ?" : "";
  const finding = utmFinding(reading);
  if (finding) return finding;
  const { utm } = tagsOf(reading);
  if (!utm) return "";
  if (utm.source === "") return "No utm_source";
  if (utm.medium === "") return "No utm_medium";
  // What a platform will put in the place of {{placement}} cannot be judged here.
  const medium = withoutPlaceholders(utm.medium);
  if (CAPITAL.test(withoutPlaceholders(utm.source) + medium)) return "Capitals in source or medium";
  return medium === utm.medium && channelByRules(utm) === UNASSIGNED ? "Medium gives no channel" : "";
}

import { pathOf } from "./path";
import { QueryCursor } from "./query-cursor";
import type { Finding, Reading } from "./reading";

/** The source of a pattern for a tag's name and its "=". */
export const UTM_TAG = "utm_[a-z_]{1,30}=";

const ANY_TAG = new RegExp(UTM_TAG, "i");
const TAG_AFTER_MARK = new RegExp(String.raw`\?${UTM_TAG}`, "i");
/** A link that another carries, encoded or not, with its query. One with no scheme shows by its encoded slash. */
const CARRIED_LINK = /(?:https?(?::|%(?:25)*3a)(?:\/|%(?:25)*2f)|\.[a-z]{2,24}%(?:25)*2f)[^?&#]*(?:\?[^#]*)?/gi;

/** Blanks out the links inside a path, query or fragment, since their tags are their own. Offsets stay the same. */
export function maskCarriedLinks(text: string): string {
  return text.replace(CARRIED_LINK, (link) => "_".repeat(link.length));
}

export function hasUtmTag(text: string): boolean {
  return ANY_TAG.test(text);
}

function repeatsUtmTag(reading: Reading): boolean {
  const tags = new Set<string>();
  for (const pair = new QueryCursor(reading); pair.next();) {
    const name = pair.name.toLowerCase();
    if (tags.has(name)) return true;
    if (name.startsWith("utm_")) tags.add(name);
  }
  return false;
}

/** What keeps analytics from reading a link's UTM tags, or "" if nothing does. */
export function utmFinding(reading: Reading): Finding | "" {
  if (!hasUtmTag(reading.text)) return "";
  if (hasUtmTag(maskCarriedLinks(pathOf(reading)))) return "UTM tags without ?";
  if (TAG_AFTER_MARK.test(maskCarriedLinks(reading.query))) return "UTM tags after a second ?";
  if (hasUtmTag(maskCarriedLinks(reading.fragment))) return "UTM tags after #";
  return repeatsUtmTag(reading) ? "Repeated UTM tag" : "";
}

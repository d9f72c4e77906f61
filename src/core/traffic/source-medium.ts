import type { Reading } from "../read/reading";
import { SPACE, trim } from "../text/spacing";

/** Where a visit came from, in the terms of analytics. What is not known is empty. */
export interface Visit {
  source: string;
  medium: string;
  campaign: string;
}

const SPACED_SLASH = new RegExp(`${SPACE}/(?:${SPACE}|$)`);
/** A source may be a link, as "android-app://com.slack" is, but not half a scheme, a link's query or words around one. */
const NO_SOURCE = /:$|[?&]\w+=|\s\S*:\/\//;

/** The reader takes brackets off a cell, but those of "(direct) / (none)" belong to its words. */
export function wordsOf({ cell, text }: Reading): string {
  const written = trim(String(cell));
  return text === "" || written.startsWith("(") ? written : text;
}

/** Splits "google / cpc", which may go on with " / campaign". Undefined for a link and for a name alone. */
export function splitSourceMedium(reading: Reading): Visit | undefined {
  if (reading.kind === "relative" || (reading.kind === "url" && reading.scheme !== "")) return undefined;
  const text = reading.isReadable ? reading.text : wordsOf(reading);
  // Without spaces, "google/cpc" has one meaning only because it is no link.
  const slash = SPACED_SLASH.test(text) ? SPACED_SLASH : reading.isReadable ? undefined : "/";
  if (!slash) return undefined;
  const [source = "", medium, ...campaign] = text.split(slash).map(trim);
  if (medium === undefined || NO_SOURCE.test(source)) return undefined;
  return { source, medium, campaign: campaign.join(" / ") };
}

import { MAX_HOST_LENGTH } from "../read/host";
import { CHANNEL_SOURCES, type SourceCategory } from "./channel-sources";
import { referrerNamed } from "./referrer";
import type { Visit } from "./source-medium";

export const UNASSIGNED = "Unassigned";

const categories = new Map(
  Object.entries(CHANNEL_SOURCES).flatMap(([category, sources]) =>
    sources
      .split(/\s+/)
      .flatMap((source) => (source.endsWith("+") ? [source.slice(0, -1), source.replace("+", ".com")] : [source]))
      .map((source) => [source.replace("_", " "), category as SourceCategory] as const),
  ),
);

/** A listed host covers its subdomains, but a portal's do not count as search: mail.yahoo.com is a referral. */
function categoryOf(source: string): SourceCategory | undefined {
  const listed = categories.get(source);
  if (listed || source.length > MAX_HOST_LENGTH) return listed;
  const host = source.slice(source.indexOf(".") + 1);
  if (!host.includes(".")) return undefined;
  const category = categoryOf(host);
  return category !== "Search" || source.startsWith("www.") || host.startsWith("search.") ? category : undefined;
}

const NO_MEDIUM = /^(?:\(none\)|\(not set\))?$/;
const PAID_MEDIUM = /cp|^(?:ppc$|retargeting$|paid)/;
const DISPLAY_MEDIUM = /^(?:display|banner|expandable|interstitial|cpm)$/;
const SOCIAL_MEDIUM = /^(?:social(?:[- ](?:network|media))?|sm)$/;
const REFERRAL_MEDIUM = /^(?:referral|app|link)$/;
const PUSH_MEDIUM = /push$|mobile|notification/;
const EMAIL = /^e[-_ ]?mail$/;
/** "eshop" and "spring-shop", but not "workshop". */
const SHOPPING_CAMPAIGN = /(?:^|[^a-df-z])shop|shopping/;

/** GA4 sets this medium itself when the referrer is an assistant, where older exports have "referral" or none. */
function isFromAssistant(source: string, medium: string): boolean {
  if (medium === "ai-assistant") return true;
  return (medium === "referral" || NO_MEDIUM.test(medium)) && referrerNamed(source).type === "AI";
}

/** GA4's "channels for manual traffic" (support.google.com/analytics/answer/9756891), in their order. Case is ignored. */
export function channelByRules(visit: Visit): string {
  const source = visit.source.toLowerCase();
  const medium = visit.medium.toLowerCase();
  const campaign = visit.campaign.toLowerCase();
  if (source === "(direct)" && NO_MEDIUM.test(medium)) return "Direct";
  if (campaign.includes("cross-network")) return "Cross-network";

  const category = SHOPPING_CAMPAIGN.test(campaign) ? "Shopping" : categoryOf(source);
  const isPaid = PAID_MEDIUM.test(medium);
  if (isPaid && category) return `Paid ${category}`;
  if (DISPLAY_MEDIUM.test(medium)) return "Display";
  if (isPaid) return "Paid Other";
  if (category === "Shopping") return "Organic Shopping";
  if (category === "Social" || SOCIAL_MEDIUM.test(medium)) return "Organic Social";
  if (category === "Video" || medium.includes("video")) return "Organic Video";
  if (category === "Search" || medium === "organic") return "Organic Search";
  if (isFromAssistant(source, medium)) return "AI Assistant";
  if (REFERRAL_MEDIUM.test(medium)) return "Referral";
  if (EMAIL.test(source) || EMAIL.test(medium)) return "Email";
  if (medium === "affiliate") return "Affiliates";
  if (medium === "audio") return "Audio";
  if (source === "sms" || medium === "sms") return "SMS";
  return PUSH_MEDIUM.test(medium) || source === "firebase" ? "Mobile Push Notifications" : UNASSIGNED;
}

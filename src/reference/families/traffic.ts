import { REFERRERS } from "../../core";
import type { Family } from "../family";
import { table } from "../markdown-table";

export const family: Family = {
  examples: {
    REFERRER: [
      { args: ["https://www.google.de/"], result: "Search" },
      { args: ["https://t.co/abc", "name"], result: "X" },
      { args: ["perplexity / (not set)"], result: "AI" },
    ],
    CHANNEL: [
      { args: ["google / cpc"], result: "Paid Search" },
      { args: ["m.facebook.com", "referral"], result: "Organic Social" },
      { args: ["https://example.com/?utm_source=flyer&utm_medium=qr"], result: "Unassigned" },
    ],
  },
  notes: {
    REFERRER: `Of \`source / medium\` the source counts. \`(direct)\` and \`-\` are Direct. Country sites, Android app ids, the names below and usual short ones (\`fb\`, \`ig\`, \`yt\`) count, and the most specific host wins. Only a company's search hosts are Search: \`voice.google.com\` is not. A host that starts with \`webmail.\` is Email. Any other site is a Referral, named by its domain, and any other name gives empty text.

${table(
  ["Type", "Names"],
  Object.entries(REFERRERS).map(([type, sources]) => [type, Object.keys(sources).join(", ")]),
)}`,
    CHANNEL: `The rules are Google's for [manually tagged traffic](https://support.google.com/analytics/answer/9756891), in its order, and case is ignored. So are its surprises: \`meta / cpc\` is Paid Other, \`mail.google.com / referral\` is Referral, and a medium of \`newsletter\` or \`qr\` is Unassigned. A visit from an assistant that \`URL.REFERRER\` knows is AI Assistant if its medium is \`referral\` or missing.

A blank gives empty text, and so does a link without tags where analytics reads them. A host alone is such a link, unless \`medium\` is given. An ad click id such as \`gclid\` or \`msclkid\` counts as a paid click from its network. \`fbclid\` does not, since Facebook adds it to every link.

Only GA4 itself can know:

- The type of a Google Ads campaign. \`gclid\` and \`google / cpc\` give Paid Search, where GA4 may say Cross-network, Paid Shopping, Paid Video or Display.
- The referrer of a visit without tags, and the earlier visit that it credits for a direct one.
- Its present lists of sites and assistants. Ours has the sites still in use from its list of February 2023.
- Your property's custom channel groups and unwanted referrals.`,
  },
};

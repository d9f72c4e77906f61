import { Reading } from "../read/reading";
import { encode } from "../text/percent";

/** What Google Ads and Microsoft Advertising replace with an ad's landing page. */
const LANDING_PAGE = /^\{(?:(?:un)?escaped)?lpurl(?:\+[23])?\}(?=[/?#{]|$)/i;

/** Reads a tracking template, such as "{lpurl}?utm_term={keyword}", as a link without a host. Any other cell is left as read. */
export function orTemplate(reading: Reading): Reading {
  if (reading.kind !== "unreadable") return reading;
  const address = LANDING_PAGE.exec(reading.text);
  return address ? new Reading("relative", reading.cell, reading.text, address[0].length) : reading;
}

/** None may hold these, which would end the value, the query or the cell's one line. */
const NOT_INSIDE = String.raw`&#\n\r`;
/** Google Ads and Microsoft Advertising take text after a colon in these alone. Any other {a:1} is data. */
const WITH_TEXT = String.raw`(?:if\w+|keyword|param\d|copy|default|customizer\.\w+|_\w+)`;

/** What ad platforms and mail tools fill in before a link is followed. JSON has quotes where these have a name. */
const PLACEHOLDER = new RegExp(
  `(${[
    String.raw`\{\{\{? ?[\w$.][^{}${NOT_INSIDE}]*\}\}\}?`, // {{campaign.name}}: Meta, Liquid, Handlebars
    String.raw`\{%[^{}%${NOT_INSIDE}]+%\}`, // {% tag %}: Liquid, Django
    String.raw`\$?\{!?[a-z_][\w.-]*(?:\+\d)?\}`, // {keyword}: Google Ads; {!Lead.Id}: Salesforce; ${GDPR}: IAB
    String.raw`\{${WITH_TEXT}:(?:[^{}"${NOT_INSIDE}]|\{\w+\})*\}`, // {ifmobile:{keyword}}
    String.raw`%%[\w=[][^%${NOT_INSIDE}]*%%`, // %%name%%: Salesforce Marketing Cloud, Google Ad Manager
    String.raw`\*\|[^|${NOT_INSIDE}]+\|\*`, // *|UNIQID|*: Mailchimp
    String.raw`\[\[[a-z_][\w.]*\]\]|\[%[\w.]+%\]`, // [[email]] and [%email%]: other mail tools
    String.raw`%(?![a-f]{2})[a-z_][a-z_.]{2,}%(?![\da-f]{2})`, // %EMAIL%: ActiveCampaign, Mailgun. Escapes are not.
  ].join("|")})`,
  "i",
);

/** Converts the text around the placeholders in one way, and the placeholders in another. */
function mapPieces(value: string, around: (text: string) => string, placeholder: (text: string) => string): string {
  if (!PLACEHOLDER.test(value)) return around(value);
  return value
    .split(PLACEHOLDER)
    .map((piece, index) => (index % 2 === 0 ? around(piece) : placeholder(piece)))
    .join("");
}

/** Encodes a value, and leaves its placeholders for the platform to find. */
export function encodeAroundPlaceholders(value: string, encodeText: (text: string) => string = encode): string {
  return mapPieces(value, encodeText, String);
}

export function withoutPlaceholders(value: string): string {
  return mapPieces(value, String, () => "");
}

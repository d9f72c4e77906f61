import { Reading } from "../read/reading";

/** What Google Ads and Microsoft Advertising replace with an ad's landing page. */
const LANDING_PAGE = /^\{(?:(?:un)?escaped)?lpurl(?:\+[23])?\}(?=[/?#{]|$)/i;

/** Reads a tracking template, such as "{lpurl}?utm_term={keyword}", as a link without a host. Any other cell is left as read. */
export function orTemplate(reading: Reading): Reading {
  if (reading.kind !== "unreadable") return reading;
  const address = LANDING_PAGE.exec(reading.text);
  return address ? new Reading("relative", reading.cell, reading.text, address[0].length) : reading;
}

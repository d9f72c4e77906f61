import * as core from "../core";
import * as argument from "./arguments";
import { mapUrls } from "./ranges";

/**
 * Says what kind of site sent a visit: Search, Social, Video, Email, AI, Referral or Direct.
 * @customfunction REFERRER
 * @helpurl {{SITE}}/help.html#referrer
 * @param url A referrer's address, or a range of them.
 * @param field "type" (the default), or "name" for a name such as Google or ChatGPT.
 */
export function referrer(url: unknown[][], field?: string): unknown[][] {
  const chosen = argument.keyword("field", field, core.REFERRER_FIELDS);
  return mapUrls(url, (reading) => core.referrerOf(reading)[chosen]);
}

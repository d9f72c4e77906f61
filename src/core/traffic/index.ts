export { channelOf } from "./channel";
export { REFERRER_FIELDS, referrerOf } from "./referrer";
export { REFERRERS } from "./referrers";
export { utmCheckOf } from "./utm-check";

export { REFERRER_FIELDS, referrerOf } from "./referrer";
export { REFERRERS } from "./referrers";

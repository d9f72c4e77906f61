import { HostTable } from "../read/host-table";
import type { Reading } from "../read/reading";
import { trim } from "../text/spacing";
import { domainOf } from "../read/suffix";
import { ORDINARY_SITES, REFERRERS } from "./referrers";

export const REFERRER_FIELDS = ["type", "name"] as const;
export type Referrer = Record<(typeof REFERRER_FIELDS)[number], string>;

const APP_MARK = "app:";
const NONE: Referrer = { type: "", name: "" };
const DIRECT: Referrer = { type: "Direct", name: "Direct" };
const DIRECT_MARK = /^(?:\(direct\)|-)$/i;

const listed = Object.entries(REFERRERS).flatMap(([type, sources]) =>
  Object.entries(sources).flatMap(([name, places]) =>
    places.split(" ").map((place): [string, Referrer] => [place, { type, name }]),
  ),
);
const apps = new Map(
  listed.filter(([place]) => place.startsWith(APP_MARK)).map(([place, app]) => [place.slice(APP_MARK.length), app]),
);
const sites = new HostTable<Referrer | "ordinary">([
  ...listed.filter(([place]) => !place.startsWith(APP_MARK)),
  ...ORDINARY_SITES.map((host) => [host, "ordinary"] as const),
]);

/** What kind of site sent a visit, and its name. */
export function referrerOf(reading: Reading): Referrer {
  if (reading.kind === "unreadable") {
    if (DIRECT_MARK.test(trim(String(reading.cell)))) return DIRECT;
    // Analytics exports give an app's id alone, which need not look like a host.
    return apps.get(reading.text.toLowerCase().replace(/\/$/, "")) ?? NONE;
  }
  if (reading.host === "" || reading.isMailbox) return NONE;
  const known = apps.get(reading.host) ?? sites.find(reading)?.entry;
  return typeof known === "object" ? known : { type: "Referral", name: domainOf(reading, false) || reading.host };
}

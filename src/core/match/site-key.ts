import { accountAt, tenantOf } from "./account";
import { findPlatform } from "./find-platform";
import { withoutWww } from "../read/host";
import { toUnicodeHost } from "../read/international";
import { userOf } from "../read/origin";
import { pageKey } from "./page-key";
import type { Reading } from "../read/reading";
import { respell } from "./respell";
import { domainOf } from "../read/suffix";

/** On any server, /~name and /@name are by convention one user's. */
const HOME_FOLDER = /\/((?:~|%7e|@)[\w.@-]+)/iy;

/** The address, if the cell is one at a mail provider, even one typed as http://name@yahoo.com. */
export function personalAddressOf(reading: Reading): string | undefined {
  if (reading.userInfo === "" || findPlatform(reading)?.entry.platform.kind !== "mail") return undefined;
  return `${userOf(reading)}@${reading.host}`.toLowerCase();
}

function homeFolderKey(reading: Reading): string | undefined {
  HOME_FOLDER.lastIndex = reading.pathStart;
  const user = HOME_FOLDER.exec(reading.text)?.[1];
  return user && withoutWww(toUnicodeHost(reading.host)) + respell(`/${user.toLowerCase()}`);
}

function domainKey(reading: Reading): string {
  return toUnicodeHost(domainOf(reading, true) || reading.host);
}

/** Whose site a URL with a host is on. */
export function siteKey(reading: Reading): string {
  const match = findPlatform(reading);
  if (reading.isMailbox) return (match && tenantOf(reading, match)?.key) ?? domainKey(reading);
  const owner = (match && accountAt(reading, match)?.key) ?? homeFolderKey(reading);
  return owner ?? (match ? pageKey(reading, true) : domainKey(reading));
}

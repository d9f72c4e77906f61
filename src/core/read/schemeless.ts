import { applyAuthority, splitAuthority, type Authority } from "./authority";
import { withoutWww } from "./host";
import type { Flaw, Reading } from "./reading";
import { hasKnownEnding } from "./suffix";

const RELATIVE_START = /^(?:\/(?!\/)|[?#]|\.\.?\/)/;
/** A comment line, hashtags, a mark and a remark, or one of Excel's errors pasted as text. */
const ONLY_STARTS_LIKE_RELATIVE = /^(?:#\S*\s|[/?]\s|#N\/A$|#[A-Z][A-Z/0]+[!?]$)/;
/** A name and "=". The name may follow others that have no value, but not a host: "a.com&b=1" lacks its "?". */
const BARE_QUERY_START = /^(?:[^\s/\\?#:@=&]+|[^\s/\\?#:@=&.]*&[^\s/\\?#:@=]+)=/;
/** "//", the prefix of Search Console or a disavow file, or the wildcard of a certificate or a cookie. */
const HOST_PREFIX = /^(?:\/\/+|(?:sc-)?domain:|\*?\.)?/i;
const MAILBOX_NAME = /^[^@,;<>()[\]"]+$/;
const FOUR_NUMBERS = /^\d{1,3}(?:\.\d{1,3}){3}\.?$/;
const ANY_DOT = /[.。．｡]/;
const NUMBER = /^[+-]?[\d.,]+%?$/;

/** Browsers read 010 as eight and people as ten, so such an address counts only where both mean the same. */
function isBelievableAddress(host: string, written: string): boolean {
  if (host.startsWith("[")) return true;
  return FOUR_NUMBERS.test(written) && written.split(".", 4).map(Number).join(".") === host;
}

/** Words, times and amounts are "Not a URL" rather than a URL with something wrong. */
function resemblesHost({ userInfo, host }: Authority): boolean {
  if (userInfo !== undefined && !MAILBOX_NAME.test(userInfo)) return false;
  if (host.startsWith("[")) return host.includes(":");
  if (NUMBER.test(host)) return FOUR_NUMBERS.test(host);
  return ANY_DOT.test(host) || host.toLowerCase() === "localhost";
}

function flawOfBareHost(
  { host, asciiHost, hostType }: Reading,
  authority: Authority,
  hasSlashes: boolean,
): Flaw | undefined {
  if (hostType === "address") return isBelievableAddress(host, authority.host) ? undefined : "Invalid host";
  if (!host.includes(".")) return host === "localhost" ? undefined : "Not a URL";
  const isVouchedFor = hasSlashes || Boolean(authority.port) || withoutWww(host) !== host;
  return isVouchedFor || hasKnownEnding(asciiHost) ? undefined : "Unknown domain ending";
}

/** Reads a cell with no scheme: a relative link, an email address, or a URL if its host is believable. */
export function readSchemeless(reading: Reading): Flaw | undefined {
  const { text } = reading;
  const isRelative = RELATIVE_START.test(text);
  if (isRelative && ONLY_STARTS_LIKE_RELATIVE.test(text)) return "several words";
  if (isRelative || BARE_QUERY_START.test(text)) {
    reading.kind = "relative";
    reading.pathStart = 0;
    reading.isBareQuery = !isRelative;
    return undefined;
  }

  const prefix = HOST_PREFIX.exec(text)?.[0] ?? "";
  const authority = splitAuthority(text, prefix.length, "");
  if (!authority) return "several words";
  if (!resemblesHost(authority)) return "Not a URL";
  const hasSlashes = prefix.startsWith("/");
  const flaw = applyAuthority(reading, authority) ?? flawOfBareHost(reading, authority, hasSlashes);

  const hasPath = text[authority.end] === "/" || text[authority.end] === "\\";
  if (authority.userInfo !== undefined && !hasSlashes && !authority.port && !hasPath) reading.kind = "email";
  return flaw;
}

/** A mailto: link to one address has that address's user and host. With none or several it has neither. */
export function readMailbox(reading: Reading): void {
  const { text, pathStart, pathEnd } = reading;
  const authority = splitAuthority(text, pathStart, reading.scheme);
  if (authority?.end !== pathEnd || authority.port !== undefined) return;
  if (MAILBOX_NAME.test(authority.userInfo ?? "")) applyAuthority(reading, { ...authority, end: pathStart });
}

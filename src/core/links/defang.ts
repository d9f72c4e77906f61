import { scanText, type Mention } from "./scan-text";
import { isBareIpv6 } from "../read/ip-address";
import type { Reading } from "../read/reading";
import { DOT_MARK } from "../text/refang";

/** The scanner knows IPv6 addresses only inside a URL. */
const IPV6_CANDIDATE = /(^|[^\w:[.])([\da-f]{0,4}(?::[\da-f]{0,4}){2,7}(?:(?:\.\d{1,3}){3})?)(?![\w:])/gi;
const HTTP_AUTHORITY = /https?:(?:\\?\/){2}(?:(?!https?:)[^\s/?#])*/gi;
const DOT = new RegExp(String.raw`${DOT_MARK}|\.(?!$)`, "g");

function defangAuthority(schemeAndHost: string): string {
  return schemeAndHost
    .replace(/^(h)(tt)(?=ps?[:/[])/i, (_whole, h: string, tt: string) => h + (tt === "TT" ? "XX" : "xx"))
    .replace(DOT, (dot) => (dot === "." ? "[.]" : dot));
}

/** What the scanner leaves and a mail program would still make clickable: a link inside a link, or a faulty one. */
function defangLeftovers(text: string): string {
  if (!text.includes(":")) return text;
  return text
    .replace(HTTP_AUTHORITY, defangAuthority)
    .replace(IPV6_CANDIDATE, (whole, before: string, address: string) =>
      isBareIpv6(address) ? before + address.replace(/[:.]/g, "[$&]") : whole,
    );
}

/** A doubtful name counts with www, after any scheme, and on a line of its own, as "update.zip" in a list of indicators. */
function isMeantAsHost(text: string, { start, end }: Mention): boolean {
  if (text.startsWith("www.", start) || text.endsWith("://", start)) return true;
  return (
    /(?:^|\n)[ \t]{0,8}@?$/.test(text.slice(Math.max(start - 10, 0), start)) &&
    /^[ \t]{0,8}(?:[\r\n]|$)/.test(text.slice(end, end + 9))
  );
}

/** Respells each link, email address and IP address so that no program makes it clickable. */
export function defang(text: string): string {
  let defanged = "";
  let copiedTo = 0;
  for (const mention of scanText(text)) {
    const { kind, start, pathStart } = mention;
    if (kind === "name" && !isMeantAsHost(text, mention)) continue;
    const before = defangLeftovers(text.slice(copiedTo, start));
    defanged += kind === "mailbox" && before.endsWith("@") ? `${before.slice(0, -1)}[@]` : before;
    defanged += defangAuthority(text.slice(start, pathStart));
    copiedTo = pathStart;
  }
  return defanged + defangLeftovers(text.slice(copiedTo));
}

/** As `defang`, for what is known to be a link however little it looks like one. */
export function defangLink({ text, pathStart }: Reading): string {
  return defangAuthority(text.slice(0, pathStart)) + defangLeftovers(text.slice(pathStart));
}

import { scanText, type Mention } from "./scan-text";
import { isBareIpv6 } from "../read/ip-address";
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

/** On a line of its own, as in a list of indicators, "update.zip" is not prose. */
function standsAlone(text: string, { start, end }: Mention): boolean {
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
    if (kind === "name" && !standsAlone(text, mention)) continue;
    const before = defangLeftovers(text.slice(copiedTo, start));
    defanged += kind === "mailbox" && before.endsWith("@") ? `${before.slice(0, -1)}[@]` : before;
    defanged += defangAuthority(text.slice(start, pathStart));
    copiedTo = pathStart;
  }
  return defanged + defangLeftovers(text.slice(copiedTo));
}

import { findLinks } from "./find-links";
import { isBareIpv6 } from "../read/ip-address";

/** The link finder knows IPv6 addresses only inside a URL. */
const IPV6_CANDIDATE = /(^|[^\w:[.])([\da-f]{0,4}(?::[\da-f]{0,4}){2,7}(?:(?:\.\d{1,3}){3})?)(?![\w:])/gi;
const HTTP_AUTHORITY = /https?:\/\/(?:(?!https?:)[^\s/?#])*/gi;

function defangAuthority(schemeAndHost: string): string {
  return schemeAndHost
    .replace(/^(h)(tt)(?=ps?:)/i, (_whole, h: string, tt: string) => h + (tt === "TT" ? "XX" : "xx"))
    .replace(/\.(?!$)/g, "[.]");
}

/** What the finder leaves and a mail program would still make clickable: a link inside a link, or a faulty one. */
function defangLeftovers(text: string): string {
  if (!text.includes(":")) return text;
  return text
    .replace(HTTP_AUTHORITY, defangAuthority)
    .replace(IPV6_CANDIDATE, (whole, before: string, address: string) =>
      isBareIpv6(address) ? before + address.replace(/[:.]/g, "[$&]") : whole,
    );
}

/** Respells each link and IP address so that no program makes it clickable. */
export function defang(text: string): string {
  let defanged = "";
  let copiedTo = 0;
  for (const { start, reading } of findLinks(text)) {
    defanged +=
      defangLeftovers(text.slice(copiedTo, start)) + defangAuthority(reading.text.slice(0, reading.pathStart));
    copiedTo = start + reading.pathStart;
  }
  return defanged + defangLeftovers(text.slice(copiedTo));
}

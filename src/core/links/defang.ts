import { findLinks } from "./find-links";
import { isBareIpv6 } from "../read/ip-address";

/** The link finder knows IPv6 addresses only inside a URL. */
const IPV6_CANDIDATE = /(^|[^\w:[.])([\da-f]{0,4}(?::[\da-f]{0,4}){2,7}(?:(?:\.\d{1,3}){3})?)(?![\w:])/gi;
const HTTP_AUTHORITY = /https?:\/\/(?:(?!https?:)[^\s/?#])*/gi;
const DEFANGED_HTTP = /(h)(xx)(ps?)(?=[:/[])/gi;
const DEFANGED_MARK = /\[(\.|dot|:|:\/\/|@)\]|\(\.\)|\{\.\}/gi;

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

export function refang(text: string): string {
  return text
    .replace(DEFANGED_HTTP, (whole, h: string, _xx: string, rest: string) =>
      // "hXXp" is a common way to write a lower-case link.
      whole === whole.toUpperCase() ? `HTT${rest}` : `${h}tt${rest}`,
    )
    .replace(DEFANGED_MARK, (_whole, mark: string | undefined) => (mark && mark.toLowerCase() !== "dot" ? mark : "."));
}

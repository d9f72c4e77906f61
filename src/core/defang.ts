import { findLinks } from "./find-links";
import { read } from "./reader";

/** The link finder knows IPv6 addresses only inside a URL. */
const IPV6_CANDIDATE = /(^|[^\w:[.])([\da-f]{0,4}(?::[\da-f]{0,4}){2,7})(?![\w:])/gi;
const DEFANGED_HTTP = /(h)(xx)(ps?)(?=[:/[])/gi;
const DEFANGED_MARK = /\[(\.|dot|:|:\/\/|@)\]|\(\.\)|\{\.\}/gi;

function defangIpv6(text: string): string {
  return text.replace(IPV6_CANDIDATE, (whole, before: string, address: string) =>
    read(address).hostType === "address" ? before + address.replace(/:/g, "[:]") : whole,
  );
}

/** Respells each link and IP address so that no program makes it clickable. */
export function defang(text: string): string {
  let defanged = "";
  let copiedTo = 0;
  for (const { start, reading } of findLinks(text)) {
    const beforePath = reading.text
      .slice(0, reading.pathStart)
      .replace(/^(h)(tt)(?=ps?:)/i, (_whole, h: string, tt: string) => h + (tt === "TT" ? "XX" : "xx"))
      .replace(/\./g, "[.]");
    defanged += defangIpv6(text.slice(copiedTo, start)) + beforePath + reading.text.slice(reading.pathStart);
    copiedTo = start + reading.text.length;
  }
  return defanged + defangIpv6(text.slice(copiedTo));
}

export function refang(text: string): string {
  return text
    .replace(DEFANGED_HTTP, (whole, h: string, _xx: string, rest: string) =>
      // "hXXp" is a common way to write a lower-case link.
      whole === whole.toUpperCase() ? `HTT${rest}` : `${h}tt${rest}`,
    )
    .replace(DEFANGED_MARK, (_whole, mark: string | undefined) => (mark && mark.toLowerCase() !== "dot" ? mark : "."));
}

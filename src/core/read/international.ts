// The slash asks for the package, not the module of that name in Node.
import punycode from "punycode/";

const NON_ASCII = /[^\0-\x7f]/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
const LEFT_TO_RIGHT_LABEL = /^\p{L}(?:.*[\p{L}\p{M}\p{N}])?$/u;
const CAPITAL = /\p{Uppercase_Letter}/gu;
const PUNYCODE_PREFIX = "xn--";

export function isAscii(text: string): boolean {
  return !NON_ASCII.test(text);
}

/**
 * The host as the platform's URL parser spells it, or "" if it refuses. Engines agree only on non-ASCII names and
 * IP addresses, so nothing else may be asked of it.
 */
export function platformHost(host: string): string {
  try {
    return new URL(`http://${host}`).hostname;
  } catch {
    return "";
  }
}

function mapLabels(host: string, convert: (label: string) => string): string {
  return host.split(".").map(convert).join(".");
}

/** Older engines map some capitals otherwise, such as ẞ to "ss". One at a time, so that Σ never becomes a final ς. */
export function toAsciiName(name: string): string {
  return platformHost(name.replace(CAPITAL, (capital) => capital.toLowerCase()));
}

/** Some "xn--" labels decode to a name that a browser would spell otherwise. Showing that would name another host. */
function toUnicodeLabel(label: string): string {
  if (!label.startsWith(PUNYCODE_PREFIX)) return label;
  try {
    const decoded = punycode.toUnicode(label);
    return !isAscii(decoded) && platformHost(decoded) === label ? decoded : label;
  } catch {
    return label;
  }
}

export function toUnicodeHost(host: string): string {
  return host.includes(PUNYCODE_PREFIX) ? mapLabels(host, toUnicodeLabel) : host;
}

/** The platform's spelling of a host, with each label back in the form it was written in. */
export function inWrittenForm(asciiHost: string, written: string): string {
  return mapLabels(asciiHost, (label) => (written.includes(label) ? label : toUnicodeLabel(label)));
}

/** Beside a Hebrew or Arabic label, "3m" and "a_" are invalid (RFC 5893). Browsers check that, but not every engine. */
export function keepsBidiRule(unicodeHost: string): boolean {
  if (!RIGHT_TO_LEFT.test(unicodeHost)) return true;
  return unicodeHost.split(".").every((label) => RIGHT_TO_LEFT.test(label) || LEFT_TO_RIGHT_LABEL.test(label));
}

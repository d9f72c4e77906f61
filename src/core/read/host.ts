import { inWrittenForm, isAscii, keepsBidiRule, platformHost, toAsciiName, toUnicodeHost } from "./international";
import { isIpv6, isPlainIpv4 } from "./ip-address";
import { decode } from "../text/percent";
import type { HostType } from "./reading";
import { isWebScheme } from "./scheme";

export const MAX_HOST_LENGTH = 253;
/** Converting a name to ASCII takes quadratic time, and none this long can come out short enough. */
const MAX_WRITTEN_LENGTH = 4 * MAX_HOST_LENGTH;

const LABELS = /^[a-z\d_-]+(?:\.[a-z\d_-]+)*$/;
const NO_OTHER_ASCII = /^[\w.\x80-\uffff-]+$/;
const ENDS_IN_NUMBER = /(?:^|\.)(?:\d+|0x[\da-f]*)$/;

export interface Host {
  text: string;
  ascii: string;
  type: HostType;
}

function withoutFinalDot(host: string): string {
  return host.endsWith(".") ? host.slice(0, -1) : host;
}

function address(written: string): Host | undefined {
  const text = isPlainIpv4(written) ? written : platformHost(written);
  return text ? { text, ascii: text, type: "address" } : undefined;
}

/** The host in lower case and without a final dot, or undefined if it is invalid. */
export function parseHost(written: string, scheme: string): Host | undefined {
  if (written.length > MAX_WRITTEN_LENGTH) return undefined;
  if (written.startsWith("[")) {
    return written.endsWith("]") && isIpv6(written.slice(1, -1)) ? address(written) : undefined;
  }

  const isWeb = isWebScheme(scheme);
  // Browsers do not take "%u0061" for a letter.
  const name = isWeb && !/%u/i.test(written) ? decode(written) : written;
  if (!NO_OTHER_ASCII.test(name)) return undefined;
  const isInternational = !isAscii(name);
  const ascii = withoutFinalDot(isInternational ? toAsciiName(name) : name.toLowerCase());
  if (ascii.length > MAX_HOST_LENGTH || !LABELS.test(ascii)) return undefined;

  if (scheme === "android-app" || scheme === "ios-app") return { text: ascii, ascii, type: "app" };
  if (ENDS_IN_NUMBER.test(ascii)) return isWeb ? address(ascii) : { text: ascii, ascii, type: "address" };
  if (!isInternational) return { text: ascii, ascii, type: "name" };
  if (!keepsBidiRule(toUnicodeHost(ascii))) return undefined;
  return { text: inWrittenForm(ascii, name.toLowerCase()), ascii, type: "name" };
}

/** Drops one leading "www." if a dot remains, so that www.net stays. */
export function withoutWww(host: string): string {
  return host.startsWith("www.") && host.includes(".", 4) ? host.slice(4) : host;
}

import { parseURL, serializeHost } from "whatwg-url";
import type { Reading } from "../../src/core";
import { NO_PORT } from "../../src/core/read/reading";
import { DEFAULT_PORTS } from "../../src/core/read/scheme";

export interface Place {
  host: string;
  port: number;
}

/** Where our reading points: the host in ASCII, and the port that would be used. */
export function ourPlace({ asciiHost, scheme, port }: Reading): Place {
  return { host: asciiHost, port: port === NO_PORT ? (DEFAULT_PORTS.get(scheme || "https") ?? NO_PORT) : port };
}

/** Where the URL Standard's reference parser points, without a final dot. Undefined if it refuses. */
export function standardPlace(text: string): Place | undefined {
  const url = parseURL(text);
  if (!url) return undefined;
  const host = url.host === null ? "" : serializeHost(url.host).replace(/\.$/, "");
  return { host, port: url.port ?? DEFAULT_PORTS.get(url.scheme) ?? NO_PORT };
}

/** What a browser's address bar would be given for a web URL that needed no mending, or else undefined. */
export function unmendedWebText(reading: Reading): string | undefined {
  const { kind, text, scheme, mistypedScheme, pathStart } = reading;
  if (kind !== "url" || mistypedScheme || reading.isDefanged || /\s|[,;]$/.test(text.slice(0, pathStart)))
    return undefined;
  if (scheme !== "") return DEFAULT_PORTS.has(scheme) ? text : undefined;
  const isPrefixedOrBareIpv6 =
    /^(?:[*./]|(?:sc-)?domain:)/i.test(text) ||
    (reading.host.startsWith("[") && !text.slice(0, pathStart).includes("["));
  return isPrefixedOrBareIpv6 ? undefined : `https://${text}`;
}

import { parse } from "tldts";
import { platformUrl } from "./platform-url";

const BARE_HOST = { extractHostname: false, validateHostname: false };

export function row(cell: string): unknown[] {
  const url = platformUrl(cell);
  if (!url) return ["", "", "", "", "", "", "", "", ""];
  const { hostname } = url;
  const { subdomain, domain, publicSuffix } = parse(hostname, BARE_HOST);
  return [
    url.protocol.slice(0, -1),
    hostname,
    subdomain ?? "",
    domain ?? "",
    publicSuffix ?? "",
    url.port,
    url.pathname,
    url.search.slice(1),
    url.hash.slice(1),
  ];
}

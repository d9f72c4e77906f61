import { defangLink } from "./defang";
import { rootOf } from "../read/origin";
import { pathOf, withForwardSlashes, withoutDotSegments } from "../read/path";
import { read } from "../read/reader";
import type { Reading } from "../read/reading";
import { ASSUMED_SCHEME, isWebScheme } from "../read/scheme";
import { trim } from "../text/spacing";

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:/i;
/** Browsers skip any further slashes before a host that cannot be empty. */
const EXTRA_SLASHES = /^((?:https?|ftp|wss?):\/\/)[/\\]+/i;
const QUERY_OR_FRAGMENT = /[?#]|$/;

function hasFolders(reading: Reading): boolean {
  return reading.kind === "url" && !reading.isMailbox && (reading.host !== "" || pathOf(reading).startsWith("/"));
}

function resolveAbsolute(link: string): string {
  const reading = read(link.replace(EXTRA_SLASHES, "$1"));
  if (reading.scheme === "" || reading.mistypedScheme || reading.isDefanged || !hasFolders(reading)) return link;
  return rootOf(reading) + withoutDotSegments(pathOf(reading)) + reading.text.slice(reading.pathEnd);
}

/** The absolute URL of a link on a page (RFC 3986, section 5), or "" if that takes a page and there is none. */
export function resolve(base: Reading, written: string): string {
  const link = trim(written);
  if (HAS_SCHEME.test(link)) return resolveAbsolute(link);
  if (!hasFolders(base)) return "";

  const pathEnd = link.search(QUERY_OR_FRAGMENT);
  const rest = link.slice(pathEnd);
  const path = isWebScheme(base.scheme) ? withForwardSlashes(link.slice(0, pathEnd)) : link.slice(0, pathEnd);
  if (path.startsWith("//")) {
    const resolved = resolveAbsolute(`${base.scheme || ASSUMED_SCHEME}:${path}${rest}`);
    return base.isDefanged ? defangLink(read(resolved)) : resolved;
  }

  const basePath = withoutDotSegments(pathOf(base));
  if (path === "") {
    const query = rest.startsWith("?") ? "" : base.text.slice(base.pathEnd, base.queryEnd);
    return rootOf(base) + basePath + query + rest;
  }
  const folder = path.startsWith("/") ? "" : basePath.slice(0, basePath.lastIndexOf("/") + 1) || "/";
  return rootOf(base) + withoutDotSegments(folder + path) + rest;
}

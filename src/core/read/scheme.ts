import { SPACE } from "../text/spacing";

/** The web schemes that always have a host. */
export const DEFAULT_PORTS: ReadonlyMap<string, number> = new Map([
  ["http", 80],
  ["https", 443],
  ["ftp", 21],
  ["ws", 80],
  ["wss", 443],
]);

export const ASSUMED_SCHEME = "https";

/** How a cell begins: its scheme, and what the scheme leads one to expect at `end`. */
export interface Opening {
  scheme: string;
  end: number;
  next: "authority" | "path";
  mistyped: boolean;
}

const HTTP = "(?:https?|htps?|ttps?)";
const SEPARATOR = String.raw`(:[/\\]*|//+|\\\\)(${SPACE}*)`;
const WEB_OPENING = new RegExp(`(${HTTP}|ftp|wss?)${SEPARATOR}`, "iy");
/** In "http://ftp:21" and "http://ftp:secret@host" the second word is a host or a user, not a scheme. */
const INNER_OPENING = new RegExp(
  String.raw`(?:www\.)?(${HTTP}|ftp(?=:))(?!:\d+(?:[/\\?#,;]|$)|:[^/\\?#]*@)${SEPARATOR}`,
  "iy",
);
const FILE_OPENING = /^file:(?:([/\\]{2})|(?=\S))/i;
const DRIVE_LETTER = /^[a-z][:|](?:[/\\?#]|$)/i;
const ANY_OPENING = /^([a-z][a-z\d+.-]*):\/\//i;
/** A space after the colon marks prose: "News: we have moved". */
const WELL_KNOWN_OPENING = /^(mailto|tel|sms|urn|data|blob|about|javascript|magnet|geo|doi|news|sip):(?=\S)/i;

/** Browsers read "\" as "/" and numbers as IP addresses only in these. No scheme means https. */
export function isWebScheme(scheme: string): boolean {
  return scheme === "https" || scheme === "" || scheme === "file" || DEFAULT_PORTS.has(scheme);
}

export function isHttp(scheme: string): boolean {
  return scheme === "https" || scheme === "http";
}

function webOpeningAt(pattern: RegExp, text: string, start: number): Opening | undefined {
  pattern.lastIndex = start;
  const [whole, name = ""] = pattern.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const written = name.toLowerCase();
  const scheme = DEFAULT_PORTS.has(written) ? written : written.endsWith("s") ? "https" : "http";
  const mistyped = start > 0 || whole.toLowerCase() !== `${scheme}://`;
  return { scheme, end: start + whole.length, next: "authority", mistyped };
}

/** Of "http://https://x" the inner scheme counts: the outer one came from a form that always adds it. */
function innermostWebOpening(text: string): Opening | undefined {
  let opening = webOpeningAt(WEB_OPENING, text, 0) ?? webOpeningAt(INNER_OPENING, text, 0);
  while (opening && isHttp(opening.scheme)) {
    const inner = webOpeningAt(INNER_OPENING, text, opening.end);
    if (!inner) break;
    opening = inner;
  }
  return opening;
}

/** Undefined when the text has no scheme. */
export function readOpening(text: string): Opening | undefined {
  const web = innermostWebOpening(text);
  if (web) return web;

  const file = FILE_OPENING.exec(text);
  if (file) {
    const end = file[0].length;
    const hasAuthority = file[1] !== undefined && !DRIVE_LETTER.test(text.slice(end));
    return { scheme: "file", end, next: hasAuthority ? "authority" : "path", mistyped: false };
  }

  const [whole, name] = ANY_OPENING.exec(text) ?? WELL_KNOWN_OPENING.exec(text) ?? [];
  if (whole === undefined || name === undefined) return undefined;
  const next = whole.endsWith("/") ? "authority" : "path";
  return { scheme: name.toLowerCase(), end: whole.length, next, mistyped: false };
}

import { isProse } from "./bare-names";
import { matchAt, UNSPACED } from "./characters";
import { linkEnd } from "./link-end";
import { read } from "../read/reader";
import type { Reading } from "../read/reading";
import { domainOf, hasCommonEnding, hasKnownEnding } from "../read/suffix";
import { AT_MARK, DISGUISED_SCHEME, DOT_MARK, refang } from "../text/refang";

/** Something in free text that has a host. Offsets point into that text. */
export interface Mention {
  /** A "name" reads as a host but is likelier a file, a handle or prose. A "mailbox" is the part after an "@". */
  kind: "link" | "mailbox" | "name";
  start: number;
  pathStart: number;
  end: number;
  isDefanged: boolean;
}

/** Line breaks and tabs as JSON and Excel's file format write them. */
const WRITTEN_BREAK = /\\[nrt]|_x000[9ad]_/gi;
const DOT = String.raw`(?:\.| ?${DOT_MARK}(?: (?!\p{Lu}))?| ${DOT_MARK} )`;
const SLASHES = String.raw`(?::|\[:\])?(?:\\?/){2}|:/|\[://\]|:\[//\]`;
const SCHEME = String.raw`(?:(?:${DISGUISED_SCHEME}|http)(?:s|\[s\])?|\b(?:htps?|ttps?|s?ftps?|wss?))(?:${SLASHES})`;
const LETTER = String.raw`(?:[a-z\d]|(?![${UNSPACED}\0-\x7f])[\p{L}\p{M}\p{Nd}])`;
const LABEL = String.raw`(?:${LETTER}(?:[-_]*(?!https?:)${LETTER})*|[${UNSPACED}]+)`;
const IPV4 = String.raw`\d{1,3}(?:${DOT}\d{1,3}){3}(?!(?:${DOT})?[a-z\d]|-[a-z])`;

/** A scheme, or a word with those that dots join to it. Every word is matched, so that none is scanned twice. */
const TOKEN = new RegExp(`(${SCHEME}|//|www(?=${DOT}))|${IPV4}|${LABEL}(?:${DOT}(?!${SCHEME})${LABEL})*`, "giu");
const USER_INFO = /[^\s/\\?#@<>"()[\],|]{1,100}@/y;
/** After a scheme or www, a host may mix scripts and hold symbols. */
const ANNOUNCED_HOST = new RegExp(
  String.raw`\[[\da-f:.]{2,45}\]|(?:[\w-]|[^\0-\x7f\p{P}\p{Z}\p{C}｜]|${DOT}(?!${SCHEME})(?=[\w-]|[^\0-\x7f\p{P}\p{Z}])){1,300}`,
  "iuy",
);
const PORT = /(?::|\[:\])\d{1,5}(?![a-z\d])/iy;
const REST_OF_MAILBOX = new RegExp(String.raw`[\w.+%'-]{0,64}(?:@| ?${AT_MARK} ?)[\p{L}\d]`, "uy");
const AFTER_AT = new RegExp(String.raw`(?:@|${AT_MARK} ?)$`);
const ANY_DOT = /[.[({]/;
const LAST_LABEL = new RegExp(String.raw`${DOT}[^.\])}]+$`, "u");
/** An ending or an IP address, and then a word of another script or a symbol. */
const ENDING_BEFORE_WORD = /(?!^www\.)[^.]\.([a-z]{2,24}|\d{1,3})(?=[^\0-\u024f])/gi;
const LEADING_WORD = new RegExp(String.raw`^[${UNSPACED}]+\.`);
const MISPLACED_DASH = /(?:^|\.)[-_]|[-_](?:\.|$)/;
const LETTERS_LAST = /\.(?:[^\d._-]{2,}|xn--[\w-]+)$/;

/** A host that may have run into the words after it, cut back to where it ends. */
function withoutFollowingWords(host: string): string {
  for (const { 0: whole, 1: ending = "", index } of host.matchAll(ENDING_BEFORE_WORD)) {
    const cut = host.slice(0, index + whole.length);
    if (!/^www\.[^.]+$/i.test(cut) && (/^[\d.]{7,}$/.test(cut) || hasKnownEnding(ending.toLowerCase()))) return cut;
  }
  const trimmed = host.slice(0, host.search(/[-_]{0,9}$/));
  const last = LAST_LABEL.exec(trimmed);
  if (!last || hasCommonEnding(trimmed.toLowerCase())) return trimmed;

  // "example.com.It went well": a sentence starts after a whole host.
  const shorter = trimmed.slice(0, last.index);
  const startsSentence =
    /^\.(?:\p{Lu}(?:\p{Ll}|$)|\p{Lo})/u.test(last[0]) && /\.(?:com|org|net|[a-z]{2}\.[a-z]{2})$/.test(shorter);
  return startsSentence && !/^www\.[^.]+$/.test(shorter) ? shorter : trimmed;
}

/** The reader takes hosts that no one can register, which in free text are something else. */
function isRegistrable(reading: Reading): boolean {
  const { host, hostType, port } = reading;
  if (hostType !== "name") return hostType === "address";
  if (MISPLACED_DASH.test(host)) return false;
  return !host.includes(".") || port >= 0 || (LETTERS_LAST.test(host) && !domainOf(reading, false).includes("_"));
}

function kindOf(text: string, start: number, end: number, reading: Reading): Mention["kind"] | undefined {
  if (reading.scheme !== "") return "link";
  const before = text.slice(Math.max(start - 8, 0), start);
  const at = AFTER_AT.exec(before);
  if (at) return /[\p{L}\d_+"-] ?$/u.test(before.slice(0, at.index)) && !before.endsWith(" @") ? "mailbox" : "name";
  // A folder of some other path, or the host of a scheme that is not the web's.
  if (/[/\\]$/.test(before)) return undefined;
  const isCode =
    before.endsWith("$") ||
    (text[end] === "(" &&
      !hasCommonEnding(reading.host) &&
      text[end + 1] !== " " &&
      /^\([)"']/.test(text.slice(end, end + 2)));
  return isCode || isProse(reading) ? "name" : "link";
}

/** Every link, email address and host name in free text, in order. */
export function scanText(written: string): Mention[] {
  const text = written.replace(WRITTEN_BREAK, (mark) => " ".repeat(mark.length));
  const mentions: Mention[] = [];
  TOKEN.lastIndex = 0;
  for (let token; (token = TOKEN.exec(text));) {
    const { 0: word, 1: opening } = token;
    let start = token.index;
    let hostStart = start;
    let host = word;
    if (opening) {
      if (opening === "//" && /[\w:/]/.test(text.charAt(start - 1))) continue;
      if (opening.includes("/")) hostStart += opening.length + matchAt(USER_INFO, text, start + opening.length).length;
      host = matchAt(ANNOUNCED_HOST, text, hostStart);
      // Of "http://https://example.com" the inner scheme counts.
      if (host === "" || text.startsWith("://", hostStart + host.length)) continue;
    } else {
      if (!ANY_DOT.test(word)) continue;
      const leading = LEADING_WORD.exec(word)?.[0] ?? "";
      if (leading && domainOf(read(word), false).length < word.length) host = word.slice(leading.length);
      start = hostStart += word.length - host.length;
    }

    host = withoutFollowingWords(host);
    const hostEnd = hostStart + host.length;
    TOKEN.lastIndex = Math.max(hostEnd, start + 1);
    if (hostStart === start && matchAt(REST_OF_MAILBOX, text, hostEnd)) continue;
    const pathStart = hostEnd + matchAt(PORT, text, hostEnd).length;
    const authority = text.slice(start, pathStart).replace(/\\\//g, "/");
    const refanged = refang(authority);
    const reading = read(refanged);
    if (reading.kind !== "url" || !isRegistrable(reading)) continue;
    if (opening === "//" && !hasKnownEnding(reading.asciiHost) && reading.hostType === "name") continue;

    const opener = text.endsWith("&lt;", start) ? "<" : text.charAt(start - 1);
    const end = linkEnd(text, start, pathStart, opener);
    const kind = kindOf(text, start, end, end > pathStart ? read(`${refanged}/`) : reading);
    if (!kind) continue;
    mentions.push({ kind, start, pathStart, end, isDefanged: refanged !== authority });
    TOKEN.lastIndex = kind === "link" ? end : pathStart;
  }
  return mentions;
}

import { isProse } from "./bare-names";
import { matchAt, UNSPACED } from "./characters";
import { linkEnd } from "./link-end";
import { asciiStandIn, canEndHost, isRegistrable, withoutFollowingWords, withoutPrecedingWords } from "./text-host";
import { isAscii } from "../read/international";
import { read } from "../read/reader";
import type { Reading } from "../read/reading";
import { hasKnownEnding } from "../read/suffix";
import { AT_MARK, DISGUISED_SCHEME, DOT_MARK, refang } from "../text/refang";

/** Something in free text that has a host. Offsets point into that text. */
export interface Mention {
  /** A "name" reads as a host but is likelier a file, a handle or prose. A "mailbox" is the part after an "@". */
  kind: "link" | "mailbox" | "name";
  start: number;
  pathStart: number;
  end: number;
}

/** Validating an international host takes tens of microseconds, and a cell can hold six thousand. */
const MAX_INTERNATIONAL_HOSTS = 100;

/** Line breaks and tabs as JSON and Excel's file format write them. */
const WRITTEN_BREAK = /\\[nrt]|_x000[9adAD]_/g;
const DOT = String.raw`(?:\.|${DOT_MARK}(?: (?=[a-z\d]))?| ${DOT_MARK} ?)`;
const SLASHES = String.raw`(?::|\[:\])?(?:\\?/){2}|:/|\[://\]|:\[//\]`;
const SCHEME = new RegExp(
  String.raw`(?:${DISGUISED_SCHEME})(?:s|\[s\])? ?(?:${SLASHES}) ?|https? ?\[://\] ?|(?:https?|htps?|ttps?|s?ftps?|wss?)(?:${SLASHES})|//`,
  "iy",
);
/** A scheme may touch the word before it. */
const BEFORE_SCHEME = String.raw`(?![hH](?:tt|xx|TT|XX)[pP][sS]?[:[])`;
const LETTER = String.raw`(?:${BEFORE_SCHEME}[a-zA-Z\d]|(?![${UNSPACED}\0-\x7f])[\p{L}\p{M}\p{Nd}])`;
const LABEL = String.raw`(?:${LETTER}(?:[-_]*${LETTER})*|[${UNSPACED}]+)`;
const IPV4 = String.raw`\d{1,3}(?:${DOT}\d{1,3}){3}(?!(?:${DOT})?[a-zA-Z\d]|-[a-zA-Z])`;

/** Words and punctuation that cannot start a link, to be skipped at once. */
const PLAIN_WORDS = /(?:[a-z]*[,.]? (?![[({:])|[^a-z\d/\x80-\uffff])*/iy;
/** A word with those that dots join to it. */
const BARE_HOST = new RegExp(`${IPV4}|${LABEL}(?:${DOT}${LABEL})*`, "uy");
/** After a scheme or www, a host may mix scripts and hold symbols. */
const HOST_CHARACTER = String.raw`(?:${BEFORE_SCHEME}[\w-]|[^\0-\x7f\p{P}\p{Z}\p{C}｜])`;
const ANNOUNCED_HOST = new RegExp(String.raw`\[[\da-fA-F:.]{2,45}\]|(?:${DOT}?${HOST_CHARACTER}){1,260}`, "uy");
const WWW = /www[.[({]/iy;
const USER_INFO = new RegExp(String.raw`(?:[^\s/\\?#@<>"()[\],;|\u3000-\uffef]|${DOT_MARK}){1,100}@`, "y");
const PORT = /(?::|\[:\])\d{1,5}(?![a-z\d])/iy;
const REST_OF_MAILBOX = new RegExp(String.raw`[\w.+%'-]{0,64}(?:@| ?${AT_MARK} ?)[\p{L}\d]`, "uy");
const AFTER_MAILBOX_NAME = new RegExp(String.raw`[\p{L}\d_+"-](?:@| ?${AT_MARK} ?)$`, "u");
/** What leads to a handle, a name in code, a folder, another scheme's host, or the tail of an oddly defanged host. */
const BEFORE_OTHER_NAME = /(?:[@$/\\]|[\\[\])}]\.|\.\])$/;
const UNSPACED_LETTER = new RegExp(`[${UNSPACED}]`, "y");
const ANY_DOT = /[.[({]/;
const ESCAPE = /%[2-7][\da-f]/iy;
/** The brackets of a call, or the column after a line number: "Date.now()", "main.js:4:24". */
const AFTER_CODE = /\([)"']|:\d/y;

/** What the text around a host makes of it. Only a link's path is scanned, as that of anything else is searched on. */
function mentionAt(text: string, start: number, pathStart: number, reading: Reading): Mention {
  const hostAlone = (kind: Mention["kind"]): Mention => ({ kind, start, pathStart, end: pathStart });
  if (reading.scheme === "") {
    const before = text.slice(Math.max(start - 8, 0), start);
    if (AFTER_MAILBOX_NAME.test(before)) return hostAlone("mailbox");
    if (BEFORE_OTHER_NAME.test(before) || matchAt(AFTER_CODE, text, pathStart)) return hostAlone("name");
  }
  if (!isRegistrable(reading)) return hostAlone("name");
  const end = linkEnd(text, start, pathStart);
  if (end > pathStart) return { kind: "link", start, pathStart, end };
  // In "微软有.net和" nothing shows where a name would start.
  const isInsideWords = matchAt(UNSPACED_LETTER, text, start) && matchAt(UNSPACED_LETTER, text, end);
  return hostAlone(isInsideWords || isProse(reading) ? "name" : "link");
}

/** Where a link would start if there is one at `index`, and where its host would end. Else, where to look next. */
function locateHost(text: string, index: number): [start: number, hostEnd: number] | number {
  const scheme = matchAt(SCHEME, text, index);
  if (scheme === "//" && /[\w:/]/.test(text.charAt(index - 1))) return index + scheme.length;
  if (scheme || matchAt(WWW, text, index)) {
    const afterScheme = index + scheme.length;
    const hostStart = afterScheme + (scheme && matchAt(USER_INFO, text, afterScheme)).length;
    const host = withoutFollowingWords(matchAt(ANNOUNCED_HOST, text, hostStart), true);
    // Of "http://https://example.com" the inner scheme counts.
    return host === "" || matchAt(SCHEME, text, hostStart) ? hostStart : [index, hostStart + host.length];
  }
  const word = matchAt(BARE_HOST, text, index);
  if (!ANY_DOT.test(word)) return index + (word.length || 1);
  // The end of a percent-encoded link, as in "%2Fexample.com".
  if (matchAt(ESCAPE, text, index - 1)) return index + word.length;
  const host = withoutPrecedingWords(word);
  const start = index + word.length - host.length;
  const hostEnd = start + withoutFollowingWords(host, false).length;
  return canEndHost(text.slice(start, hostEnd)) || text[hostEnd] === ":" ? [start, hostEnd] : hostEnd;
}

/** Every link, email address and host name in free text, in order. */
export function scanText(written: string): Mention[] {
  const text = written.replace(WRITTEN_BREAK, (mark) => " ".repeat(mark.length));
  const mentions: Mention[] = [];
  let internationalHosts = 0;
  for (let index = 0; (index += matchAt(PLAIN_WORDS, text, index).length) < text.length;) {
    const located = locateHost(text, index);
    if (typeof located === "number") {
      index = located;
      continue;
    }
    const [start, hostEnd] = located;
    const pathStart = hostEnd + matchAt(PORT, text, hostEnd).length;
    index = Math.max(pathStart, index + 1);

    const authority = refang(text.slice(start, pathStart).replace(/\\/g, ""));
    const isOverLimit = !isAscii(authority) && ++internationalHosts > MAX_INTERNATIONAL_HOSTS;
    const reading = read(isOverLimit ? asciiStandIn(authority) : authority);
    if (reading.kind !== "url") continue;
    if (reading.scheme === "" && matchAt(REST_OF_MAILBOX, text, hostEnd)) continue;
    // A comment in code starts with "//" too.
    if (authority.startsWith("//") && reading.hostType === "name" && !hasKnownEnding(reading.asciiHost)) continue;

    const mention = mentionAt(text, start, pathStart, reading);
    mentions.push(mention);
    index = mention.end;
  }
  return mentions;
}

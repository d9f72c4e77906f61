import { isFileName } from "./bare-names";
import { linkText } from "./find-links";
import { withTagsInQuery } from "./move-tags";
import { rootOf } from "./resolve";
import { scanText } from "./scan-text";
import { pathOf } from "../read/path";
import { read } from "../read/reader";
import { NO_PORT, type Reading } from "../read/reading";
import { isHttp } from "../read/scheme";
import { hasKnownEnding } from "../read/suffix";
import { hasUtmTag, UTM_TAG, utmFinding } from "../read/utm-tags";
import { refang } from "../text/refang";
import { WHITESPACE } from "../text/spacing";

/** Schemes that run code or hold content, mail, and slips for "http" that the reader does not mend. */
const UNUSABLE_SCHEME = /script$|^(?:data|blob|mailto|www|h.{1,2}ps?)$|ht[tp]|ttp/;
const ESCAPED_AMPERSAND = /&(?:amp;|#0*38;|#x26;)+/gi;
const SPACES = new RegExp(WHITESPACE, "g");
const TAG_AFTER_HOST = new RegExp(`^([^?#&]*)&(?=${UTM_TAG})`, "i");
/** After a folder, a list's separator or a full stop, a space starts a remark. Elsewhere it is part of a name. */
const REMARK = /^[^?#\s]*(?:[/,;]\s|\s[-–|]\s(?!.*\.\w{2,4}$))/;
/** Text that touches a link in these ways is the rest of it, broken off by a slip: "www.my shop.com", "AT&T.com". */
const BROKEN_START = /(?:\b(?:www|https?)\b\S{0,40} ?\S{0,40}|\w[&'’,+%*!]|\w\. )$/i;
const BROKEN_END = /^(?:[,&'’+:]\w|\\\w| [./]\w|\. ?(?:com?|org|net|[a-z]{2})\s*$)/i;

function hasUsableHost({ host, asciiHost, hostType }: Reading): boolean {
  return hostType !== "name" || host === "localhost" || (host.includes(".") && hasKnownEnding(asciiHost));
}

/** "http://jane@example.com" is an email address that was typed into a field for websites. */
function isEmailAddress({ scheme, userInfo, port, text, pathStart }: Reading): boolean {
  if (userInfo === "") return false;
  return (
    scheme === "" || (isHttp(scheme) && !userInfo.includes(":") && port === NO_PORT && text.length <= pathStart + 1)
  );
}

function withEncodedSpaces(text: string): string {
  return text.replace(SPACES, encodeURIComponent);
}

function writeOut(reading: Reading): string {
  const { scheme, text } = reading;
  if (reading.kind !== "url") return "";
  if (scheme !== "" && !isHttp(scheme)) {
    if (UNUSABLE_SCHEME.test(scheme)) return "";
    if (reading.host === "") return withEncodedSpaces(text);
  }
  if (!hasUsableHost(reading) || isEmailAddress(reading) || isFileName(reading)) return "";

  const unescaped = text.replace(ESCAPED_AMPERSAND, "&");
  if (unescaped !== text) return writeOut(read(unescaped));
  const root = rootOf(reading);
  if (!hasUtmTag(text)) return root + withEncodedSpaces(pathOf(reading) + text.slice(reading.pathEnd));

  const { pathEnd, queryEnd } = reading;
  const link =
    root + withEncodedSpaces(withTagsInQuery(pathOf(reading), text.slice(pathEnd, queryEnd), text.slice(queryEnd)));
  return utmFinding(read(link)).startsWith("UTM tags") ? "" : link;
}

/** The only link in some text, or "" if there are several or it may be a piece of a broken one. */
function repairOnlyLink(text: string): string {
  let only = "";
  for (const link of scanText(text)) {
    if (link.kind !== "link") continue;
    const { start, end, pathStart } = link;
    const reading = read(linkText(text, link));
    const isBroken =
      (reading.scheme === "" && BROKEN_START.test(text.slice(Math.max(start - 90, 0), start))) ||
      (end === pathStart && BROKEN_END.test(text.slice(end)));
    const repaired = link.isDefanged || isBroken ? "" : writeOut(reading);
    if (repaired === "" || (only !== "" && repaired !== only)) return "";
    only = repaired;
  }
  return only;
}

/** A link that works, with the slips that have one meaning mended and all else as written. "" rather than a guess. */
export function repair(reading: Reading): string {
  const { kind, text } = reading;
  if (kind === "unreadable") {
    const marked = text.replace(TAG_AFTER_HOST, "$1?");
    return (marked !== text && writeOut(read(marked))) || repairOnlyLink(text);
  }
  if (typeof reading.cell === "string" && refang(reading.cell) !== reading.cell) return "";
  const repaired = writeOut(reading);
  if (repaired === "" || !WHITESPACE.test(text)) return repaired;
  const path = pathOf(reading);
  const hasSecondLink = scanText(path).some(
    ({ kind, start }) => kind === "link" && WHITESPACE.test(path.charAt(start - 1)),
  );
  return hasSecondLink || REMARK.test(path) ? repairOnlyLink(text) : repaired;
}

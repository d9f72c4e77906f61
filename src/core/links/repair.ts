import { isFileName } from "./bare-names";
import { linkText } from "./find-links";
import { withTagsInQuery } from "./move-tags";
import { scanText, type Mention } from "./scan-text";
import { encodeAroundPlaceholders } from "../query/placeholders";
import { rootOf } from "../read/origin";
import { pathOf } from "../read/path";
import { read } from "../read/reader";
import { NO_PORT, type Reading } from "../read/reading";
import { isHttp } from "../read/scheme";
import { hasKnownEnding } from "../read/suffix";
import { hasUtmTag, UTM_TAG, utmFinding } from "../read/utm-tags";
import { WHITESPACE } from "../text/spacing";

/** A link, and the same again as its caption. */
const MAX_MENTIONS = 2;
/** Schemes that run code or hold content, mail, and slips for "http" that the reader does not mend. */
const UNUSABLE_SCHEME = /script$|^(?:data|blob|mailto|www|h.{1,2}ps?)$|ht[tp]|ttp/;
const SCRIPT = /^\w*script\s*:|<script/i;
const ESCAPED_AMPERSAND = /&(?:amp;|#0*38;|#x26;)+/gi;
/** In "\%20" and "\_" the backslash is likelier left over from LaTeX or Markdown than meant as a slash. */
const STRAY_BACKSLASH = /\\[%_&~]/;
const SPACES = new RegExp(WHITESPACE, "g");
const TAG_AFTER_HOST = new RegExp(`^([^?#&]*)&(?=${UTM_TAG})`, "i");
const SEPARATOR = /[\s,;|]/;
/** A separator, or the end of a link that the next was pasted onto. */
const BEFORE_NEXT_LINK = /[\s,;|a-z\d.]/i;
/**
 * A space starts a remark after a folder, a page's extension or a comma, or before a dash, or before a bracket other
 * than in a wiki's title. Elsewhere it is in a name.
 */
const REMARK =
  /^(?:\S*(?:(?:[/,;]|\.(?:html?|php|aspx?|pdf))\s|\s[-–|]\s)|(?!\/wiki\/)\S*\s\()(?!.*(?:\/|\.\w{2,4}$))/i;
/** What is left at the end of a link that was copied out of JSON or HTML. */
const LEFTOVER = /(?:\\[nr]|&(?:nbsp|quot|[lg]t);|^[^"]*")$/;
/** Text that touches a link in these ways is the rest of it, broken off by a slip: "www.my shop.com", "AT&T.com". */
const BROKEN_START = /(?:\b(?:www|https?)\b\S{0,40} ?\S{0,40}|\w[&'’,+%*!]|^\w+\. )$/i;
const BROKEN_END = /^(?:[,&'’+:\\]\w| [./]\w|\. ?(?:com?|org|net|[a-z]{2})\s*$)/i;

function hasUsableHost({ host, asciiHost, hostType }: Reading): boolean {
  return hostType !== "name" || host === "localhost" || (host.includes(".") && hasKnownEnding(asciiHost));
}

/** "http://jane@example.com" is an email address that was typed into a field for websites. */
function isEmailAddress({ scheme, userInfo, port, text, pathStart }: Reading): boolean {
  if (userInfo === "") return false;
  const isAddressAlone = !userInfo.includes(":") && port === NO_PORT && text.length <= pathStart + 1;
  return scheme === "" || (isHttp(scheme) && isAddressAlone);
}

function isRefused(reading: Reading): boolean {
  const { scheme } = reading;
  if (reading.kind !== "url" || reading.isDefanged) return true;
  if (scheme !== "" && !isHttp(scheme)) return UNUSABLE_SCHEME.test(scheme);
  if (reading.hasBackslashesForSlashes && STRAY_BACKSLASH.test(reading.text.slice(0, reading.pathEnd))) return true;
  return !hasUsableHost(reading) || isEmailAddress(reading) || isFileName(reading);
}

function withEncodedSpaces(text: string): string {
  return WHITESPACE.test(text)
    ? encodeAroundPlaceholders(text, (piece) => piece.replace(SPACES, encodeURIComponent))
    : text;
}

function writeOut(reading: Reading): string {
  if (isRefused(reading)) return "";
  const { text, pathEnd, queryEnd } = reading;
  const unescaped = text.replace(ESCAPED_AMPERSAND, "&");
  if (unescaped !== text) return writeOut(read(unescaped));
  if (reading.host === "") return withEncodedSpaces(text);

  const path = pathOf(reading);
  if (!hasUtmTag(text)) return rootOf(reading) + withEncodedSpaces(path + text.slice(pathEnd));
  const tagged = withTagsInQuery(path, text.slice(pathEnd, queryEnd), text.slice(queryEnd));
  const link = rootOf(reading) + withEncodedSpaces(tagged);
  // In "/saleutm_source=news" there is no telling where the path ends.
  const finding = utmFinding(read(link));
  // Nor is there any telling which of two tags is meant, once one has been moved beside the other.
  return finding.startsWith("UTM tags") || (finding !== "" && finding !== utmFinding(reading)) ? "" : link;
}

function linksIn(text: string): Mention[] {
  return scanText(text).filter(({ kind }) => kind === "link");
}

function repairFound(text: string, link: Mention): string {
  const { start, pathStart, end } = link;
  const reading = read(linkText(text, link));
  const isBroken =
    (reading.scheme === "" && BROKEN_START.test(text.slice(Math.max(start - 90, 0), start))) ||
    (end === pathStart && BROKEN_END.test(text.slice(end)));
  return isBroken ? "" : writeOut(reading);
}

/** The only link in some text, or "" if there are several or it may be a piece of a broken one. */
function repairOnly(text: string, links: Mention[]): string {
  if (links.length > MAX_MENTIONS) return "";
  const [first = "", second = first] = links.map((link) => repairFound(text, link));
  return first === second ? first : "";
}

/** A link that works, with the slips that have one meaning mended and all else as written. "" rather than a guess. */
export function repair(reading: Reading): string {
  const { text } = reading;
  if (reading.kind === "unreadable") {
    if (SCRIPT.test(text)) return "";
    const marked = text.replace(TAG_AFTER_HOST, "$1?");
    return (marked !== text && writeOut(read(marked))) || repairOnly(text, linksIn(text));
  }
  const repaired = writeOut(reading);
  if (repaired === "") return "";
  if (LEFTOVER.test(text)) return repairOnly(text, linksIn(text));
  if (!SEPARATOR.test(text) && !text.includes("://", reading.pathStart)) return repaired;

  // The reader takes a list, or a link and a remark, for one link with a long path.
  const links = linksIn(text);
  const isList = links.some(
    ({ start }) =>
      start > reading.pathStart &&
      BEFORE_NEXT_LINK.test(text.charAt(start - 1)) &&
      (start < reading.pathEnd || /^(?:http|www\.)/i.test(text.slice(start, start + 4))),
  );
  return isList || REMARK.test(pathOf(reading)) ? repairOnly(text, links) : repaired;
}

import { withoutWww } from "./host";
import type { Reading } from "./reading";
import { decode } from "../text/percent";

/** A way in which another program stores a link inside a cell's text. */
interface Format {
  /** The link, if the text has this format. */
  linkIn(text: string): string | undefined;
  /** Whether the link, rather than the text as it stands, is what the cell means. */
  isMeant(inner: Reading, outer: Reading): boolean;
}

const ANY_FORMAT_MARK = /[<#%\]\\]/;
const NAME_AND_ADDRESS = /^(?:"(?:[^"\\]|\\.)*"\s*|([^"<>\n]*))<([^<>]+)>[,;]?$/;
const MARKDOWN =
  /^!?\[(?:[^[\]\n]|\[[^[\]\n]*\])*\]\( ?(<[^<>]+>|(?:[^\s()]|\([^\s()]*\))+)(?: "[^"]*"| '[^']*')? ?\)$/;
/** caption#address#subaddress#screen tip, of which the last may be left out. */
const ACCESS = /^[^#\n]*#([^#]+)#([^#]*)(?:#[^#]*)?$/;
/** An encoded link has no bare delimiter, except that some encoders spare ":" or "/". */
const PERCENT_ENCODED = /^(?:(?:https?|ftp|mailto)(?:%(?:25)?3a|:%(?:25)?2f)|[\w.-]*%(?:25)?2f)[^\s?#&]*$/i;
/** Before any query, there is a slash and every slash is escaped. */
const ESCAPED_SLASHES = /^[^/\\?#]*(?:\\\/[^/\\?#]*|\\u[^/\\?#]*)+(?:[?#]|$)/;
const JSON_ESCAPE = /\\(?:\/|u([\da-f]{4}))/gi;

/** Outside quotes, a name with another address or a link in it makes a list. */
function addressAfterName(text: string): string | undefined {
  const [, name = "", address] = NAME_AND_ADDRESS.exec(text) ?? [];
  if (address === undefined) return undefined;
  const mailbox = address.toLowerCase().replace(/^mailto:/, "");
  return /@|:\/\//.test(name.toLowerCase().replace(mailbox, "")) ? undefined : address;
}

function accessLink(text: string): string | undefined {
  const [, address, subaddress] = ACCESS.exec(text) ?? [];
  return subaddress ? `${address}#${subaddress}` : address;
}

/** Access often repeats the link as its caption. Any other URL before a "#" is where a browser would go. */
function isAccessLink(inner: Reading, outer: Reading): boolean {
  if (inner.kind !== "url" || (inner.scheme === "" && !inner.host.startsWith("www."))) return false;
  if (outer.kind !== "url") return !outer.isReadable || outer.isMailbox || outer.text.startsWith("#");
  const isBareHost = outer.scheme === "" && outer.pathStart === outer.queryEnd;
  return outer.text.endsWith("#") && (isBareHost || withoutWww(outer.host) === withoutWww(inner.host));
}

function unescapedJson(text: string): string | undefined {
  if (!text.includes("\\/") || !ESCAPED_SLASHES.test(text)) return undefined;
  return text.replace(JSON_ESCAPE, (_escape, code?: string) => (code ? String.fromCharCode(parseInt(code, 16)) : "/"));
}

const FORMATS: readonly Format[] = [
  { linkIn: addressAfterName, isMeant: (inner, outer) => inner.isMailbox && !outer.isReadable },
  { linkIn: (text) => MARKDOWN.exec(text)?.[1], isMeant: (inner) => inner.isReadable },
  { linkIn: accessLink, isMeant: isAccessLink },
  { linkIn: (text) => (PERCENT_ENCODED.test(text) ? decode(text) : undefined), isMeant: (inner) => inner.isReadable },
  { linkIn: unescapedJson, isMeant: (inner) => inner.isReadable },
];

/** The link inside `Name <address>`, Markdown, an Access hyperlink, percent-encoding or a JSON string. */
export function innerLinkOf(outer: Reading, parse: (text: string) => Reading): Reading | undefined {
  if (!ANY_FORMAT_MARK.test(outer.text)) return undefined;
  for (const { linkIn, isMeant } of FORMATS) {
    const link = linkIn(outer.text);
    const inner = link === undefined ? undefined : parse(link);
    if (inner && isMeant(inner, outer)) return inner;
  }
  return undefined;
}

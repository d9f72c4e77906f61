import { matchAt, UNSPACED } from "./characters";

const OPENERS = "([{（";
const CLOSERS = ")]}）";
/** What follows a bracket that never closes is scanned again, so this bounds the work. */
const MAX_OPEN_BRACKETS = 4;
/** How far back the opening mark of emphasis is sought. */
const LONGEST_EMPHASIS = 200;

const MARKUP = "*~_#";
const PUNCTUATION = ".,;:!?'’–|\\";
const OWN_FINAL_MARK = /(?:&amp;|='[^']*')$/;

const PATH_START = /\\?\/|[?#](?=[!-~])|\[\/\]/y;
const CLOSING_TAG = /\[\/[a-z]/iy;
/** Characters that need no thought, taken as a run. */
const ORDINARY = /(?:[\w/.%=+@$!^-]+|:(?!\/\/))+/y;
/** A link that was pasted straight after another. One that a link carries follows a delimiter, or its escape. */
const GLUED_SCHEME = /(%[\da-f]|\\u[\da-f]{3})?[a-z\d.](https?)$/i;
/** Spaces, invisible characters, markup, emoji, the punctuation of prose, and an entity other than one for "&". */
const ALWAYS_ENDS =
  /[\s\p{Cc}\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069<>`“”„«»…—、。〈-】！，：；？｜،؛؟\p{Emoji_Presentation}]|\\["']|&(?!amp;|#0*38;|#x26;)(?:[a-z]{2,8}|#x?[\da-f]{1,6});/iuy;
const SCHEME = /(?:h(?:tt|xx)ps?|ftp)(?::\\?\/|\[:)|www[.[]/iy;
const LISTED_HOST = /[\w.@-]{1,80}\.(?:(?:com|org|net|edu|gov)(?![\w.-])|[a-z]{2}\/)/iy;
/** As in a wiki's {{cite web|url=…|title=…}}. */
const TEMPLATE_FIELD = /\| ?[\w-]+ ?= ?$/;
const QUOTED_VALUE = /"[\p{L}\d][^\s"<>]{0,100}"/uy;

const UNSPACED_WORD = new RegExp(`[${UNSPACED}]+`, "y");
/** Japanese and Korean particles that follow a link and that hardly any word starts with. */
const PARTICLE = /を|から|より|です|にて|[にへ](?:アクセス|て)|で(?:ご|確認|公開)|에서|을|를|으로|입니다/y;
const DATE_UNIT = /\d[年月日년월]/y;
/** More of a link after a word: an extension, a folder, a parameter, or the rest of a slug. */
const LINK_GOES_ON = /\d*(?:\.[a-z\d]{2,5}(?![a-z\d.])|[/_+%-]|[?&]\w+=)/iy;

/** Such a word belongs to a link as a whole folder, value or title, and is prose when it touches the end of one. */
function isFollowingText(text: string, start: number, end: number, isTitle: boolean): boolean {
  if (matchAt(PARTICLE, text, start)) return true;
  if (isTitle || matchAt(LINK_GOES_ON, text, end) || matchAt(DATE_UNIT, text, start - 1)) return false;
  return /[a-z\d.,;!)]/i.test(text.charAt(start - 1));
}

/** Where the path, query and fragment stop, with any punctuation of the sentence still on them. */
function scan(text: string, pathStart: number, opener: string): number {
  const openBrackets: number[] = [];
  let isInPath = true;
  // The titles of wiki pages mix scripts freely, and so does a folder or value that began in an unspaced one.
  const isWiki = text.startsWith("/wiki/", pathStart);
  let wordEnd = -1;
  let index = pathStart;
  while ((index += matchAt(ORDINARY, text, index).length) < text.length && !matchAt(ALWAYS_ENDS, text, index)) {
    const character = text.charAt(index);
    const previous = text.charAt(index - 1);
    const word = matchAt(UNSPACED_WORD, text, index);
    if (word) {
      const continuesWord = wordEnd >= 0 && !/[/=]/.test(text.slice(wordEnd, index));
      if (isFollowingText(text, index, index + word.length, isWiki || continuesWord)) break;
      index = wordEnd = index + word.length;
      if (matchAt(SCHEME, text, index) || matchAt(LISTED_HOST, text, index)) break;
      continue;
    }

    if (OPENERS.includes(character)) {
      if ((character === "（" && !isWiki) || matchAt(CLOSING_TAG, text, index)) break;
      if (matchAt(SCHEME, text, index + 1) && previous !== "=") break;
      if (openBrackets.push(index) > MAX_OPEN_BRACKETS) break;
    } else if (CLOSERS.includes(character)) {
      if (openBrackets.pop() === undefined) break;
    } else if (character === ":") {
      const [, escape, scheme] = GLUED_SCHEME.exec(text.slice(Math.max(index - 11, pathStart), index)) ?? [];
      if (scheme !== undefined && escape === undefined) return openBrackets[0] ?? index - scheme.length;
    } else if (character === "?" || character === "#") {
      isInPath = false;
    } else if (character === '"') {
      const quoted = previous === "=" ? matchAt(QUOTED_VALUE, text, index) : "";
      if (!quoted) break;
      index += quoted.length - 1;
    } else if (",;|".includes(character)) {
      if (matchAt(SCHEME, text, index + 1) || (isInPath && matchAt(LISTED_HOST, text, index + 1))) break;
      const isPlaceholder = previous === "*" || text[index + 1] === "*";
      if (character === "|" && !isPlaceholder && /[[<|]$/.test(opener)) break;
    } else if (opener.endsWith(character) && !/[a-z\d]/i.test(text.charAt(index + 1))) {
      if ("'*~".includes(character) && previous !== "|") break;
    }
    index++;
  }
  return openBrackets[0] ?? index;
}

/** Whether a mark at the end of a link closes emphasis, or the "#" of Access's format, that was opened before it. */
function closesMarkup(text: string, start: number, mark: string): boolean {
  if (mark === "#") return text[start - 1] === mark;
  const before = ` ${text.slice(Math.max(start - LONGEST_EMPHASIS, 0), start)}x`;
  const opened = before.lastIndexOf(mark);
  return opened > 0 && /[\s(*~_]/.test(before.charAt(opened - 1)) && /\S/.test(before.charAt(opened + 1));
}

function withoutFinalMarks(text: string, start: number, pathStart: number, scanned: number): number {
  let end = scanned;
  while (end > pathStart) {
    const last = text.charAt(end - 1);
    if (text.endsWith("**", end)) end -= 2;
    else if (MARKUP.includes(last) && closesMarkup(text, start, last)) end--;
    else if (PUNCTUATION.includes(last) && !OWN_FINAL_MARK.test(text.slice(Math.max(end - 60, pathStart), end))) end--;
    else break;
  }
  return end;
}

/** The character that opens the markup which a link is in. */
function openerBefore(text: string, start: number): string {
  if (text.endsWith("&lt;", start)) return "<";
  return TEMPLATE_FIELD.test(text.slice(Math.max(start - 30, 0), start)) ? "|" : text.charAt(start - 1);
}

/** Where a link in free text ends, given where it starts and where its host and port end. */
export function linkEnd(text: string, start: number, pathStart: number): number {
  if (!matchAt(PATH_START, text, pathStart)) return pathStart;
  return withoutFinalMarks(text, start, pathStart, scan(text, pathStart, openerBefore(text, start)));
}

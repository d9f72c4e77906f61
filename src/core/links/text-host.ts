import { UNSPACED } from "./characters";
import { isAscii } from "../read/international";
import { NO_PORT, type Reading } from "../read/reading";
import { domainOf, hasCommonEnding, hasKnownEnding } from "../read/suffix";
import { refang } from "../text/refang";

/** An ending or the last number of an address, and then a word of another script or a symbol. */
const ENDING_BEFORE_WORD = /\.([a-z]{2,24}|\d{1,3})(?=[^\0-\u024f])/gi;
const UNSPACED_ENDING = new RegExp(`^[${UNSPACED}]+$`);
const UNSPACED_ENDING_LENGTHS = [4, 3, 2];
const NUMBERS = /^[\d.]{7,}$/;
const WWW_AND_NAME = /^www\.[^.]+$/i;
const FINAL_DASHES = /[-_]{1,9}$/;
const WHOLE_HOST = /\.(?:com|org|net|co\.[a-z]{2})$/;
const SENTENCE_START = /^(?:\p{Lu}(?:\p{Ll}|$)|\p{Lo})/u;
/** "日本語.co.jp" has its name in front, whereas in "확인하세요.example.com" a sentence ends there. */
const SENTENCE_END = new RegExp(
  String.raw`^[${UNSPACED}]+\.(?!(?:[a-z]{2}|com|net|org|gov|edu)\.[a-z]{2}$)(?=[^.]+\.)`,
);
const MISPLACED_DASH = /(?:^|\.)[-_]|[-_](?:\.|$)/;
const LETTERS_LAST = /\.(?:[^\d._-]{2,}|xn--[\w-]+)$/;

export function withoutPrecedingWords(host: string): string {
  return host.replace(SENTENCE_END, "");
}

function beforeOtherScript(host: string): string {
  for (const { 0: whole, 1: ending = "", index } of host.matchAll(ENDING_BEFORE_WORD)) {
    const cut = host.slice(0, index + whole.length);
    if (!WWW_AND_NAME.test(cut) && (NUMBERS.test(cut) || hasKnownEnding(ending.toLowerCase()))) return cut;
  }
  return host;
}

/** A host that may have run into the words after it, cut back. An announced one follows a scheme or is under www. */
export function withoutFollowingWords(written: string, isAnnounced: boolean): string {
  const host = (isAnnounced && !isAscii(written) ? beforeOtherScript(written) : written).replace(FINAL_DASHES, "");
  const dot = host.lastIndexOf(".");
  const last = host.slice(dot + 1);
  if (dot < 0 || !SENTENCE_START.test(last) || hasCommonEnding(host.toLowerCase())) return host;

  const shorter = host.slice(0, dot);
  if (WHOLE_HOST.test(refang(shorter)) && !WWW_AND_NAME.test(shorter)) return shorter;
  if (!isAnnounced || !UNSPACED_ENDING.test(last) || hasKnownEnding(last)) return host;
  const ending = UNSPACED_ENDING_LENGTHS.map((length) => last.slice(0, length)).find(hasKnownEnding);
  return `${shorter}.${ending ?? last}`;
}

/** Most dotted words are turned away by their ending alone, which is much cheaper than reading them. */
export function canEndHost(word: string): boolean {
  const ending = word.slice(word.lastIndexOf(".") + 1);
  return /[\d\])}]/.test(ending) || hasKnownEnding(ending.toLowerCase());
}

/** An ASCII host of the same shape, which is quick to read. */
export function asciiStandIn(authority: string): string {
  return authority.replace(/[^\0-\x7f]+/g, "io");
}

/** The reader takes hosts that no one can register, which in free text are something else. */
export function isRegistrable(reading: Reading): boolean {
  const { host, hostType, port } = reading;
  if (hostType !== "name") return hostType === "address";
  if (MISPLACED_DASH.test(host)) return false;
  if (!host.includes(".") || port !== NO_PORT) return true;
  return LETTERS_LAST.test(host) && !(host.includes("_") && domainOf(reading, false).includes("_"));
}

import { toUnicodeHost } from "./international";
import { parseText } from "./parse";
import { pathOf } from "./path";
import type { Finding, Reading } from "./reading";
import { isHttp } from "./scheme";
import { strip, WHITESPACE } from "../text/spacing";
import { hasKnownEnding } from "./suffix";
import { utmFinding } from "./utm-tags";

const SENTENCE_PUNCTUATION = /["'“”‘’<>(),;!]/;
/** No word is a URL without one of these, which spares reading most words of a sentence. */
const URL_MARK = /[.:。．｡]|\/\/|localhost/i;
/** An international word takes tens of microseconds to read, and a cell can hold eight thousand. */
const MAX_WORDS_READ = 500;
const LATIN = /[a-z\xdf-\u024f]/;
const CYRILLIC_OR_GREEK = /[\u0370-\u052f\u1f00-\u1fff]/;
const INNER_URL = /https?:\/\//i;

function findingOfWords(text: string): Finding {
  const candidates = text.split(WHITESPACE).filter((word) => URL_MARK.test(word));
  let urls = 0;
  for (const word of candidates.slice(0, MAX_WORDS_READ)) {
    if (parseText(strip(word, SENTENCE_PUNCTUATION)).kind === "url" && ++urls === 2) return "More than one URL";
  }
  return urls === 1 ? "Text around the URL" : "Not a URL";
}

function mixesAlphabets(host: string): boolean {
  const unicode = toUnicodeHost(host);
  if (!CYRILLIC_OR_GREEK.test(unicode)) return false;
  return unicode.split(".").some((label) => LATIN.test(label) && CYRILLIC_OR_GREEK.test(label));
}

/** The first thing wrong with a cell, or "" if it is blank or sound. */
export function findingOf(reading: Reading, needsScheme = false): Finding | "" {
  const { kind, flaw, text, scheme, userInfo, host } = reading;
  if (flaw) return flaw === "several words" ? findingOfWords(text) : flaw;
  if (kind === "blank") return "";

  const isName = reading.hostType === "name" && host !== "localhost";
  const hasEnding = host.includes(".");
  if (isName && hasEnding && !hasKnownEnding(reading.asciiHost)) return "Unknown domain ending";
  if (kind === "relative") return "No host";
  if (kind === "email") return "Email address";
  if (needsScheme && scheme === "") return "No scheme";
  if (reading.mistypedScheme) return "Mistyped scheme";
  if (WHITESPACE.test(text)) return "Contains spaces";
  if (isName && !hasEnding) return "No domain ending";
  if (userInfo !== "") {
    if (/:./.test(userInfo)) return "Contains a password";
    if (userInfo !== ":" && (scheme === "" || isHttp(scheme))) return "Contains a user name";
  }
  if (mixesAlphabets(host)) return "Mixed alphabets in host";
  if (host !== "" && INNER_URL.test(pathOf(reading))) return "URL inside the path";
  return utmFinding(reading);
}

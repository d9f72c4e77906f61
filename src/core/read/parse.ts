import { applyAuthority, splitAuthority } from "./authority";
import { readDefanged } from "./defanged";
import { innerLinkOf } from "./inner-link";
import { BLANK, Reading, unreadable, type Flaw } from "./reading";
import { isWebScheme, readOpening, type Opening } from "./scheme";
import { readMailbox, readSchemeless } from "./schemeless";
import { LINE_BREAK, SPACE, trim, unquote } from "../text/spacing";

/** A caption around a link that was encoded twice. */
const MAX_LAYERS = 3;
const ANOTHER_URL = new RegExp(String.raw`${SPACE}(?:https?://|www\.)`, "i");

function readAfterScheme(reading: Reading, { scheme, end, next, mistyped }: Opening): Flaw | undefined {
  reading.scheme = scheme;
  reading.mistypedScheme = mistyped;
  if (next === "authority") {
    const authority = splitAuthority(reading.text, end, scheme);
    return authority ? applyAuthority(reading, authority) : "several words";
  }
  reading.pathStart = end;
  if (scheme === "mailto") readMailbox(reading);
  return undefined;
}

function parseAsWritten(cell: string, text: string): Reading {
  const reading = new Reading("url", cell, text);

  const opening = readOpening(text);
  // "http:// www.example.com" has a space before "www.", and is one URL all the same.
  if (LINE_BREAK.test(text) || ANOTHER_URL.test(text.slice(opening?.end))) return unreadable(reading, "several words");
  const flaw = opening ? readAfterScheme(reading, opening) : readSchemeless(reading);
  if (flaw) return unreadable(reading, flaw);
  if (reading.kind === "email") reading.pathStart = text.length;
  reading.hasBackslashesForSlashes = reading.kind === "url" && isWebScheme(reading.scheme) && text.includes("\\");
  return reading;
}

function parseLayers(cell: string, text: string, layers: number): Reading {
  const outer = parseAsWritten(cell, text);
  const parseInner = (inner: string): Reading => parseLayers(cell, unquote(trim(inner)), layers + 1);
  const inner = layers < MAX_LAYERS ? innerLinkOf(outer, parseInner) : undefined;
  return inner ?? readDefanged(outer, (live) => parseAsWritten(cell, live)) ?? outer;
}

/** The full reader, for any text. */
export function parseText(cell: string): Reading {
  const trimmed = trim(cell);
  return trimmed === "" ? BLANK : parseLayers(cell, unquote(trimmed), 0);
}

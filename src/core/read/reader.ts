import { findingOf } from "./check";
import { parseText } from "./parse";
import { readPlainUrl } from "./plain-url";
import { BLANK, unreadable, type Reading } from "./reading";
import { trim, unquote, WHITESPACE } from "../text/spacing";

/** What a strict reading refuses: a missing, mistyped or defanged scheme, and whitespace inside the cell. */
export interface Strictness {
  scheme: boolean;
  spaces: boolean;
}

function readOtherValue(cell: unknown): Reading {
  // Some builds of Excel pass an empty cell as 0.
  if (cell === null || cell === undefined || cell === 0) return BLANK;
  const value = typeof cell === "number" || typeof cell === "boolean" ? cell : "";
  return unreadable({ cell: value, text: "" }, "Not a URL");
}

function readUntidyText(cell: string): Reading {
  const text = unquote(trim(cell));
  return (text.length < cell.length ? readPlainUrl(cell, text) : undefined) ?? parseText(cell);
}

function tighten(reading: Reading, strict: Strictness): Reading {
  const isRefused =
    (strict.scheme && (reading.scheme === "" || reading.mistypedScheme || reading.isDefanged)) ||
    (strict.spaces && WHITESPACE.test(reading.text));
  if (!isRefused || !reading.isReadable) return reading;
  return unreadable(reading, findingOf(reading, strict.scheme) || "Not a URL");
}

/** Reads any cell. It never throws: a cell that is not a URL gives a reading with no parts. */
export function read(cell: unknown, strict?: Strictness): Reading {
  if (typeof cell !== "string") return readOtherValue(cell);
  const reading = readPlainUrl(cell, cell) ?? readUntidyText(cell);
  return strict ? tighten(reading, strict) : reading;
}

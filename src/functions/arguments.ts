import { findPart, PARTS, shown, trim, type CellValue, type Part, type Strictness } from "../core";
import { errorIn, invalid, plainValue, type CellError } from "./errors";
import { asRange, type Range } from "./ranges";

/** Excel passes null for an omitted argument, so a default in a signature would never apply. */
export function isOmitted(argument: unknown): argument is null | undefined {
  return argument === null || argument === undefined;
}

/** A single value as a function should return it. An error in it fails the call. */
export function singleValue(argument: unknown): unknown {
  const error = errorIn(argument);
  if (error) throw error;
  return plainValue(argument) ?? "";
}

export function text(cell: unknown): string {
  return typeof cell === "string" ? cell : shown(singleValue(cell) as CellValue);
}

/** A cell of the text that a function works on. Some builds of Excel pass an empty cell as 0. */
export function cellText(cell: unknown): string {
  return cell === 0 ? "" : text(cell);
}

/** Converts each cell of a second range. An error stays in its place, so that only its own results are errors. */
export function eachCell<Value>(argument: Range, convert: (cell: unknown) => Value): Range<Value | CellError> {
  return asRange(argument).map((row) => row.map((cell) => errorIn(cell) ?? convert(cell)));
}

function normalised(argument: unknown): string {
  return trim(text(argument)).toLowerCase();
}

export function flag(name: string, argument: unknown): boolean {
  if (isOmitted(argument) || typeof argument === "boolean" || typeof argument === "number") return Boolean(argument);
  const word = normalised(argument);
  if (word !== "true" && word !== "false" && word !== "") throw invalid(`${name} must be TRUE or FALSE.`);
  return word === "true";
}

/** One of some words, or the first of them if none is given. */
export function keyword<Word extends string>(name: string, argument: unknown, words: readonly [Word, ...Word[]]): Word {
  const word = isOmitted(argument) ? "" : normalised(argument);
  const found = word === "" ? words[0] : words.find((candidate) => candidate === word);
  if (found === undefined) throw invalid(`${name} must be one of: ${words.join(", ")}.`);
  return found;
}

export function strictness(argument: unknown): Strictness | undefined {
  if (isOmitted(argument)) return undefined;
  const word = normalised(argument);
  if (word === "" || word === "false" || word === "0") return undefined;
  if (word === "true" || word === "1") return { scheme: true, spaces: true };
  if (word === "scheme" || word === "spaces") return { scheme: word === "scheme", spaces: word === "spaces" };
  throw invalid('strict must be TRUE, FALSE, "scheme" or "spaces".');
}

export function wholeNumber(argument: unknown, problem: string): number {
  const value = Number(singleValue(argument));
  if (!Number.isInteger(value)) throw invalid(problem);
  return value;
}

/** Places in a list, counted from 1 at its start or from -1 at its end. */
export function positions(name: string, argument: Range): [name: string, range: Range<number | CellError>] {
  const problem = `${name} must be a whole number: 1 for the first, 2 for the second, or -1 for the last.`;
  const position = (cell: unknown): number => {
    const value = wholeNumber(cell, problem);
    if (value === 0) throw invalid(problem);
    return value;
  };
  return [name, eachCell(argument, position)];
}

/** The cells of a list. An error in it fails the call, as it belongs to no one row. */
export function texts(argument: Range): Range<string> {
  return asRange(argument).map((row) => row.map(text));
}

/** The entries of a range, or of text with commas between them. Blanks are skipped. */
export function entries(cells: Range<string>): string[] {
  return cells.flatMap((row) => row.flatMap((cell) => cell.split(",").map(trim))).filter((entry) => entry !== "");
}

export function part(name: string, written: string): Part {
  const found = findPart(written);
  if (found) return found;
  const names = PARTS.map((known) => known.name).join(", ");
  throw invalid(
    `${name}: "${written.slice(0, 40)}" is not a part. Use ?name for a parameter, /1 for a folder, /1:2 for several, or: ${names}.`,
  );
}

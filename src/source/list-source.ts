import { MAX_CELL_LENGTH, read, trim } from "../core";
import { counted, formatCount, JobError } from "../workbook";
import { findHeader } from "./header";
import { holdsAddress, rowOf } from "./rows";
import { SAMPLE_SIZE } from "./sheet-source";
import type { ListSource } from "./types";

const MOST_LINES = 100_000;
const MOST_HEADING_LINES = 3;
const LINE = /[^\n\r\x85\u2028\u2029]+/g;
/** A date or a content type, whose slashes are not those of a path. */
const WHOLE_FIELD = /^(?:\d{1,4}\/\d\d?\/\d{1,4}(?: [\d:]+.*)?|(?:text|image|application)\/[\w+-]+)$/;

function refuse(message: string): never {
  throw new JobError("source", message);
}

function linesOf(text: string): string[] {
  const lines: string[] = [];
  for (const [padded] of text.matchAll(LINE)) {
    const line = trim(padded!);
    if (line.length > MAX_CELL_LENGTH) refuse("A line is longer than a cell can hold; put one address on each line.");
    if (line !== "" && lines.push(line) > MOST_LINES + MOST_HEADING_LINES) break;
  }
  return lines;
}

/** Has a comma or a semicolon that parts fields, rather than one inside an address. */
function isDelimited(line: string): boolean {
  const [first = "", ...rest] = line.split(/[,;]/).map(trim);
  const fields = rest.filter((field) => field !== "");
  if (fields.length === 0) return false;
  const { isReadable, kind } = read(line);
  const startsAnew = /[,;](?: \S+$|https?:\/\/)|^\/[^?#]*[,;]\//i.test(line);
  if (!isReadable || kind === "email" || startsAnew) return [first, ...fields].some((field) => read(field).isReadable);
  // A query may well end in "ids=1,2", and a map's path in "@48.8,2.3,12z".
  const endsInList =
    /[=@][^=&/]*$/.test(first) && fields.every((field) => /^-?\d/.test(field) === /[=@]-?\d/.test(first));
  const goesOn = (field: string): boolean =>
    !WHOLE_FIELD.test(field) && (/[/=&]|^_/.test(field) || (field.includes("_") && first.includes("_")));
  return !endsInList && !fields.some(goesOn) && !/\.[a-z]{2,5}$/i.test(line);
}

function hasColumns(lines: string[]): boolean {
  const most = (test: (line: string) => boolean): boolean => lines.filter(test).length > lines.length / 2;
  const fieldCount = (line: string): number => line.replace(/"[^"]*"/g, "").split(/[,;]/).length;
  const [first = "", ...rest] = lines;
  const columns = fieldCount(first);
  const hasHeaders = columns > 1 && !first.split(/[,;]/).some((field) => read(field).isReadable) && rest.length > 0;
  return (
    most((line) => line.includes("\t")) ||
    most(isDelimited) ||
    (hasHeaders && most((line) => fieldCount(line) >= columns) && fieldCount(rest[0]!) >= columns)
  );
}

/** The lines down to a header. They hold no address, so leaving them out loses none. */
function headingOf(start: string[]): string[] {
  const rows = start.map((line, index) => rowOf(index, [line]));
  const header = rows.some(holdsAddress) ? findHeader(rows)?.row.index : undefined;
  const above = rows.slice(0, header ?? 0);
  return header === undefined || header >= MOST_HEADING_LINES || above.some(holdsAddress)
    ? []
    : start.slice(0, header + 1);
}

/** One address a line. A heading is left out unless it is kept, so that a list gives the same sheet with or without one. */
export function listSource(text: string, keepsHeading = false): ListSource {
  const all = linesOf(text);
  if (all.length === 0) throw new JobError("empty", "Paste web addresses here, one on each line.");
  const start = all.slice(0, SAMPLE_SIZE);
  if (hasColumns(start)) refuse("This list has several columns; paste only the one with the web addresses.");
  const heading = headingOf(start);
  const lines = keepsHeading ? all : all.slice(heading.length);
  if (lines.length > MOST_LINES || all.length > MOST_LINES + MOST_HEADING_LINES) {
    refuse(`A list can have ${formatCount(MOST_LINES)} lines at most; paste it into a column and split that.`);
  }
  const under = lines.length === all.length ? "" : ` under the heading “${all[heading.length - 1]!.slice(0, 40)}”`;
  return {
    kind: "list",
    label: `Pasted list, ${counted(lines.length, "row")}${under}`,
    header: "URL",
    rowCount: lines.length,
    sample: lines.slice(0, SAMPLE_SIZE),
    sampleLinks: 0,
    lines,
    heading,
  };
}

import { MAX_CELL_LENGTH, read, trim } from "../core";
import { counted, formatCount, JobError } from "../workbook";
import { findHeader } from "./header";
import { SAMPLE_SIZE } from "./sheet-source";
import type { ListSource } from "./types";

const MOST_LINES = 100_000;
const MOST_HEADING_LINES = 3;
const LINE = /[^\n\r\x85\u2028\u2029]+/g;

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

/** One address a line. A heading is left out, so that a list gives the same sheet with or without one. */
export function listSource(text: string): ListSource {
  const all = linesOf(text);
  if (all.length === 0) throw new JobError("empty", "Paste web addresses here, one on each line.");
  const start = all.slice(0, SAMPLE_SIZE);
  if (start.filter((line) => line.includes("\t")).length > start.length / 2) {
    refuse("This list has several columns; paste only the one with the web addresses.");
  }
  const headingRows = start.slice(0, MOST_HEADING_LINES).map((line) => [line]);
  const heading = start.some((line) => read(line).isReadable) ? findHeader(start, headingRows) : undefined;
  const lines = all.slice((heading ?? -1) + 1);
  if (lines.length > MOST_LINES || all.length > MOST_LINES + MOST_HEADING_LINES) {
    refuse(`A list can have ${formatCount(MOST_LINES)} lines at most; paste it into a column and split that.`);
  }
  const under = heading === undefined ? "" : ` under the heading “${all[heading]!.slice(0, 40)}”`;
  return {
    kind: "list",
    label: `Pasted list, ${counted(lines.length, "row")}${under}`,
    header: "URL",
    rowCount: lines.length,
    sample: lines.slice(0, SAMPLE_SIZE),
    sampleLinks: 0,
    lines,
  };
}

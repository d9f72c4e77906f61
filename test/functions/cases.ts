import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EXAMPLES } from "../../src/reference/examples";
import { FINDING_EXAMPLES } from "../../src/reference/families/parts";
import type { FunctionCall, ResultCell } from "../host/calculator";

/** A bare value is one cell, an array of rows is a range, and null is an omitted argument or an empty cell. */
export type Case = [...FunctionCall, expected: unknown];

const FOLDER = join(__dirname, "../cases");

function casesIn(file: string): Case[] {
  return readFileSync(join(FOLDER, file), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** The case files, and every example that the reference shows. */
export const CASES: Case[] = [
  ...readdirSync(FOLDER).flatMap(casesIn),
  ...Object.entries(EXAMPLES).flatMap(([id, examples]) => examples.map(({ args, result }): Case => [id, args, result])),
  ...FINDING_EXAMPLES.map(({ finding, cell }): Case => ["CHECK", [cell, finding === "No scheme"], finding]),
];

/** A result in the notation of the cases. */
export function asWritten(rows: ResultCell[][]): unknown {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "object" ? { error: cell.error } : cell)));
  return cells.length === 1 && cells[0]!.length === 1 ? cells[0]![0] : cells;
}

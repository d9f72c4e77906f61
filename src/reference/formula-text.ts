import { shown, type CellValue } from "../core";
import { examplesOf } from "./examples";
import type { Cells, Example } from "./family";
import { NAMESPACE } from "./metadata";

export function rowsOf(cells: Cells): CellValue[][] {
  return Array.isArray(cells) ? cells : [[cells]];
}

function literal(cells: Cells | null): string {
  if (cells === null) return "";
  if (Array.isArray(cells)) return `{${cells.map((row) => row.map(literal).join(",")).join(";")}}`;
  return typeof cells === "string" ? `"${cells.replace(/"/g, '""')}"` : shown(cells);
}

function call(id: string, args: string[]): string {
  return `=${NAMESPACE}.${id}(${args.join(", ")})`;
}

/** An example as it would be typed. */
export function formulaOf(id: string, { args }: Example): string {
  return call(id, args.map(literal));
}

/** The function's first example, pointed at a cell. */
export function formulaFor(id: string, cellAddress: string): string {
  const otherArguments = examplesOf(id)[0]?.args.slice(1) ?? [];
  return call(id, [cellAddress, ...otherArguments.map(literal)]);
}

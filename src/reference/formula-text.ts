import { shown, textLiteral, type CellValue } from "../core";
import { examplesOf } from "./examples";
import type { Cells, Example } from "./family";
import { NAMESPACE, type FunctionInfo } from "./metadata";

export function rowsOf(cells: Cells): CellValue[][] {
  return Array.isArray(cells) ? cells : [[cells]];
}

function literal(cells: Cells | null): string {
  if (cells === null) return "";
  if (Array.isArray(cells)) return `{${cells.map((row) => row.map(literal).join(",")).join(";")}}`;
  return typeof cells === "string" ? textLiteral(cells) : shown(cells);
}

function call(id: string, args: string[]): string {
  return `=${NAMESPACE}.${id}(${args.join(", ")})`;
}

/** An example as it would be typed. */
export function formulaOf(id: string, { args }: Example): string {
  return call(id, args.map(literal));
}

/** A function with the arguments that follow the cell that it is tried on. */
export interface Usage {
  info: FunctionInfo;
  otherArguments: Example["args"];
}

/** The function as its first example calls it. */
export function plainestUsage(info: FunctionInfo): Usage {
  return { info, otherArguments: examplesOf(info.id)[0]?.args.slice(1) ?? [] };
}

export function formulaFor({ info, otherArguments }: Usage, cellAddress: string): string {
  return call(info.id, [cellAddress, ...otherArguments.map(literal)]);
}

import { shown, type CellValue } from "../core";
import * as formulas from "../functions";
import { examplesOf } from "./examples";

type Formula = (...args: unknown[]) => unknown[][];

function shownResult(result: unknown): string {
  return result instanceof CustomFunctions.Error ? String(result.code) : shown(result as CellValue);
}

/** What `formulaFor` would show for a cell, as rows of text. */
export function tryOnCell(id: string, cell: unknown): string[][] {
  const formula = (formulas as Record<string, unknown>)[id.toLowerCase()] as Formula;
  const otherArguments = examplesOf(id)[0]?.args.slice(1) ?? [];
  try {
    return formula([[cell]], ...otherArguments).map((row) => row.map(shownResult));
  } catch (error) {
    if (error instanceof CustomFunctions.Error) return [[shownResult(error)]];
    throw error;
  }
}

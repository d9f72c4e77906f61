import { shown, type CellValue } from "../core";
import * as formulas from "../functions";
import type { Usage } from "./formula-text";
import type { FunctionInfo } from "./metadata";

type Formula = (...args: unknown[]) => unknown[][];

function shownResult(result: unknown): string {
  return result instanceof CustomFunctions.Error ? String(result.code) : shown(result as CellValue);
}

/** Such a function looks past its arguments' values into the workbook, so only the spreadsheet can call it. */
function needsAddresses(info: FunctionInfo & { options?: { requiresParameterAddresses?: boolean } }): boolean {
  return info.options?.requiresParameterAddresses === true;
}

/** What `formulaFor` would show for a cell, as rows of text; undefined if the cell's value does not decide it. */
export function tryOnCell(
  { info, otherArguments }: Usage,
  cell: CellValue | { error: string },
): string[][] | undefined {
  if (needsAddresses(info)) return undefined;
  const formula = (formulas as Record<string, unknown>)[info.id.toLowerCase()] as Formula;
  const asExcelSendsIt = typeof cell === "object" ? { type: "Error", basicValue: cell.error } : cell;
  try {
    return formula([[asExcelSendsIt]], ...otherArguments).map((row) => row.map(shownResult));
  } catch (error) {
    if (error instanceof CustomFunctions.Error) return [[shownResult(error)]];
    throw error;
  }
}

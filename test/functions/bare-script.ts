import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../support/site";

export type Formula = (...args: unknown[]) => unknown;

/**
 * The built functions.js inside the least of Office that it needs, leaving its functions in the global `registered`.
 * As in Excel, CustomFunctions.Error appears only after the script has run.
 */
export function bareScript(): string {
  return `
    globalThis.registered = {};
    globalThis.CustomFunctions = { associate(id, formula) { registered[id] = formula; } };
    ${readFileSync(join(DIST, "functions.js"), "utf8")};
    CustomFunctions.Error = class { constructor(code, message) { this.code = code; this.message = message; } };
    CustomFunctions.ErrorCode = {
      invalidValue: "#VALUE!", notAvailable: "#N/A", divisionByZero: "#DIV/0!", invalidNumber: "#NUM!",
      nullReference: "#NULL!", invalidName: "#NAME?", invalidReference: "#REF!",
    };`;
}

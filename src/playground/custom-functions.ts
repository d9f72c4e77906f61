// The little of Office's CustomFunctions object that functions.js uses, so that the shipped file runs as it is.

export type Implementation = (...parameters: unknown[]) => unknown;

export class FormulaError {
  constructor(
    readonly code: string,
    readonly message = "",
  ) {}
}

export const ERROR_CODES = {
  invalidValue: "#VALUE!",
  notAvailable: "#N/A",
  divisionByZero: "#DIV/0!",
  invalidNumber: "#NUM!",
  nullReference: "#NULL!",
  invalidName: "#NAME?",
  invalidReference: "#REF!",
};

/** Runs functions.js, and gives what it registers, by id. */
export function loadImplementations(): Promise<Map<string, Implementation>> {
  const implementations = new Map<string, Implementation>();
  const associate = (id: string, implementation: Implementation): void => void implementations.set(id, implementation);
  Object.assign(window, { CustomFunctions: { associate, Error: FormulaError, ErrorCode: ERROR_CODES } });

  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = "functions.js";
    script.onload = () =>
      implementations.size > 0 ? resolve(implementations) : reject(new Error("functions.js is damaged."));
    script.onerror = () => reject(new Error("functions.js could not be fetched."));
    document.head.append(script);
  });
}

import { createContext, runInContext } from "node:vm";
import { bareScript, type Formula } from "./bare-script";

/** The built functions, in a context with no DOM and no Office but what `globals` adds. */
export function loadBareAddIn(globals: object = {}): Record<string, Formula> {
  const context = createContext({ URL, TextEncoder, TextDecoder, atob, ...globals });
  runInContext(bareScript(), context);
  return context.registered;
}

/** What a formula returns or throws. */
export function outcomeOf(formula: Formula, ...args: unknown[]): unknown {
  try {
    return formula(...args);
  } catch (error) {
    return error;
  }
}

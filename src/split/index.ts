export { addressOf, columnLetters, parseAddress } from "./address";
export * from "./choices";
export { asSplitError, SplitError, type SplitErrorCode } from "./error";
export type * from "./types";
export * from "./workbook";

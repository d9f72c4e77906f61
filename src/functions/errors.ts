export type CellError = CustomFunctions.Error;

// CustomFunctions.Error does not exist until this script has run, so nothing here touches it at the top level.
const errorsByCode = new Map<string, CellError>();

/** #VALUE!, with a message that Excel shows beside the cell. */
export function invalid(message: string): CellError {
  return new CustomFunctions.Error(CustomFunctions.ErrorCode.invalidValue, message);
}

/** Errors are slow to make, so each kind is made once. One that a function may not return, such as #REF!, is #VALUE!. */
function errorWithCode(code: string): CellError {
  let error = errorsByCode.get(code);
  if (!error) {
    const { notAvailable, invalidNumber, divisionByZero, nullReference, invalidValue } = CustomFunctions.ErrorCode;
    const returnable = [notAvailable, invalidNumber, divisionByZero, nullReference].find((known) => known === code);
    errorsByCode.set(code, (error = new CustomFunctions.Error(returnable ?? invalidValue)));
  }
  return error;
}

/** How Excel passes an error, a linked data type or a formatted number. */
interface RichCell {
  type?: string;
  code?: string;
  text?: string;
  basicValue?: unknown;
}

/** The error in a cell, in whichever of its two forms Excel passed it. */
export function errorIn(cell: unknown): CellError | undefined {
  if (typeof cell !== "object" || cell === null) return undefined;
  const { type, code, basicValue } = cell as RichCell;
  if (type === "Error") return errorWithCode(String(basicValue));
  return code === undefined ? undefined : errorWithCode(code);
}

/** What a cell shows, if it holds a data type. */
export function plainValue(cell: unknown): unknown {
  if (typeof cell !== "object" || cell === null) return cell;
  const { text, basicValue } = cell as RichCell;
  return text ?? basicValue;
}

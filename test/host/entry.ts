import type { Cell } from "../../src/workbook";
import type { Beliefs } from "./beliefs";
import { refuse } from "./refusal";

export type Entered = { value: Cell; format?: string } | { formula: string };

const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?%?\s*$/i;
const ERROR = /^#(N\/A|VALUE!|REF!|NAME\?|DIV\/0!|NUM!|NULL!)$/;
const DATE = /^(?:(\d{4})-)?(\d\d?)[-/](\d\d?)$/;

export function serialOf1970({ firstYear }: Beliefs): number {
  return firstYear === 1900 ? 25_569 : 24_107;
}

/** What Excel makes of a value entered in a cell of this number format. */
export function interpret(entry: string | number | boolean, format: string, beliefs: Beliefs): Entered {
  if (typeof entry !== "string" || entry === "") return { value: entry };
  const marked = entry.startsWith("'") && beliefs.apostrophe === "marker";
  if (entry.length - Number(marked) > 32_767) refuse("InvalidArgument");

  if (format === "@" && beliefs.textFormat !== "ignored") {
    if (beliefs.textFormat === "runs-formulas" && entry.startsWith("=")) return { formula: entry };
    return { value: marked && beliefs.textFormat === "drops-apostrophe" ? entry.slice(1) : entry };
  }
  if (marked) return { value: entry.slice(1) };
  if (NUMBER.test(entry)) {
    return { value: Number(parseFloat(entry).toPrecision(15)) / (entry.includes("%") ? 100 : 1) };
  }
  if (/^[=+@-]./.test(entry)) return { formula: entry.startsWith("=") ? entry : `=${entry}` };
  if (/^(true|false)$/i.test(entry)) return { value: entry.length === 4 };
  if (ERROR.test(entry)) return { value: { error: entry } };
  const date = DATE.exec(entry);
  if (!date) return { value: entry };
  const days = Date.UTC(Number(date[1] ?? 2026), Number(date[2]) - 1, Number(date[3])) / 86_400_000;
  return { value: days + serialOf1970(beliefs), format: "d-mmm" };
}

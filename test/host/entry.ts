import type { Cell } from "../../src/workbook";
import { refuse } from "./refusal";

/** Where Excel's behaviour is undocumented or differs between builds, tests can have it either way. */
export interface Beliefs {
  /** What a cell in the Text format does with a string. */
  textFormat: "keeps-all" | "drops-apostrophe" | "runs-formulas" | "ignored";
  /** Whether a leading apostrophe marks the rest as text or is a character like any other. */
  apostrophe: "marker" | "literal";
  /** What a function gets for an empty cell where it takes `any`. */
  blankArgument: null | 0 | "";
  /** Whether an error among a function's results stays in its own cell. */
  errorsPerElement: boolean;
  /** Which hidden rows a block write skips, so that its values land too far down. */
  writesSkip: "filtered-rows" | "hidden-rows" | "nothing";
  /** Whether a link's fragment can be read at all. */
  linksKeepFragment: boolean;
  /** A function that is given more cells is not called, as is said of Excel on the web. */
  mostCellsInArgument: number;
  /** The workbook's date system. */
  firstYear: 1900 | 1904;
}

export const DEFAULT_BELIEFS: Beliefs = {
  textFormat: "keeps-all",
  apostrophe: "marker",
  blankArgument: null,
  errorsPerElement: true,
  writesSkip: "filtered-rows",
  linksKeepFragment: true,
  mostCellsInArgument: Infinity,
  firstYear: 1900,
};

export type Entered = { value: Cell; format?: string } | { formula: string };

const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?%?\s*$/i;
const ERROR = /^#(N\/A|VALUE!|REF!|NAME\?|DIV\/0!|NUM!|NULL!)$/;
const DATE = /^(?:(\d{4})-)?(\d\d?)[-/](\d\d?)$/;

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
  return { value: days + (beliefs.firstYear === 1900 ? 25_569 : 24_107), format: "d-mmm" };
}

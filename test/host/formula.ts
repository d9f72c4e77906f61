import { columnLetters, parseAddress, type Rectangle } from "../../src/workbook";

export type Argument = string | number | boolean | null | Rectangle;

export interface Call {
  name: string;
  arguments: Argument[];
  /** The call is followed by `&""`. */
  asText: boolean;
}

const TEXT = `"(?:[^"]|"")*"`;
const CELL = String.raw`\$?[A-Z]{1,3}\$?\d+`;
const ARGUMENT = new RegExp(String.raw`\s*(${TEXT}|${CELL}(?::${CELL})?|-?[\d.]+|TRUE|FALSE|)\s*(,|$)`, "y");

function parseArgument(text: string): Argument {
  if (text === "") return null;
  if (text.startsWith('"')) return text.slice(1, -1).replaceAll('""', '"');
  if (text === "TRUE" || text === "FALSE") return text === "TRUE";
  return /^[-\d.]/.test(text) ? Number(text) : parseAddress(text);
}

/** The only formulas understood: one call, with literals and references as its arguments. */
export function parseCall(formula: string): Call | undefined {
  const [, name, list, asText] = /^=([A-Z.]+)\((.*)\)(&"")?$/s.exec(formula) ?? [];
  if (name === undefined || list === undefined) return undefined;
  const parsed: Argument[] = [];
  ARGUMENT.lastIndex = 0;
  for (let match = ARGUMENT.exec(list); match; match = ARGUMENT.exec(list)) {
    parsed.push(parseArgument(match[1]!));
    if (match[2] === "") return { name, arguments: parsed, asText: asText !== undefined };
  }
  return undefined;
}

interface Reference {
  row: number;
  column: number;
  fixedColumn: boolean;
}

/** Rewrites each cell reference. One that `move` gives no place for becomes #REF!. */
export function moveReferences(formula: string, move: (reference: Reference) => Reference | undefined): string {
  return formula.replace(new RegExp(`${TEXT}|${CELL}`, "g"), (token) => {
    if (token.startsWith('"')) return token;
    const moved = move({ ...parseAddress(token), fixedColumn: token.startsWith("$") });
    return moved ? `${moved.fixedColumn ? "$" : ""}${columnLetters(moved.column)}${moved.row + 1}` : "#REF!";
  });
}

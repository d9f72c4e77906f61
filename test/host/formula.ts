import { parseReference, REFERENCE, TEXT, type Reference } from "./references";

export type Argument = string | number | boolean | null | Reference;

export interface Call {
  name: string;
  arguments: Argument[];
  /** The call is followed by `&""`. */
  asText: boolean;
  /** The call is inside a TEXTSPLIT by this text. */
  splitAt?: string;
}

const ARGUMENT = new RegExp(String.raw`\s*(${TEXT}|${REFERENCE}|-?[\d.]+|TRUE|FALSE|)\s*(,|$)`, "yu");

export function isReference(argument: Argument | undefined): argument is Reference {
  return typeof argument === "object" && argument !== null;
}

function parseArgument(text: string): Argument {
  if (text === "") return null;
  if (text.startsWith('"')) return text.slice(1, -1).replaceAll('""', '"');
  if (text === "TRUE" || text === "FALSE") return text === "TRUE";
  return parseReference(text) ?? Number(text);
}

/** The only formulas understood: one call, with literals and references as its arguments, perhaps in a TEXTSPLIT. */
export function parseCall(formula: string): Call | undefined {
  const [, inner, splitAt] = /^=TEXTSPLIT\((.*\)),"(.)"\)$/.exec(formula) ?? [];
  const split = inner && parseCall(`=${inner}`);
  if (split) return { ...split, splitAt };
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

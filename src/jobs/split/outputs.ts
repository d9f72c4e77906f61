import { ALL_INSTANCES, findPart, parameterPart, read, type Part, type Reading } from "../../core";
import type { Source } from "../../source";
import { textOf, type Entry } from "../../workbook";
import type { SplitChoices, ValueType } from "./choices";
import { formulaFor, type FormulaMaker } from "./formulas";

/** One column of results. */
export interface Output {
  /** Its header, without the prefix. */
  name: string;
  /** Before any conversion to `type`. */
  get(reading: Reading): Entry;
  type: ValueType;
  /** It gives numbers or TRUE and FALSE by itself. */
  isGeneral: boolean;
  formula: FormulaMaker | undefined;
}

const INSTANCES = { first: 1, last: -1, all: ALL_INSTANCES };
const GENERAL_PARTS = ["port", "depth", "valid"];

function nameOf({ name }: Part): string {
  if (name.startsWith("?")) return name.slice(1);
  if (name === "/-1") return "path_last";
  return name.replace(/^\/-/, "path_last_").replace(/^\//, "path_");
}

function partOutput(part: Part, choices: SplitChoices): Output {
  const get = (reading: Reading): Entry => part.get(reading, choices.hosted);
  const formula = formulaFor(part, choices);
  const output: Output = {
    name: nameOf(part),
    get,
    type: "text",
    isGeneral: GENERAL_PARTS.includes(part.name),
    formula,
  };
  if (part.name !== "port" || !choices.portAsText) return output;
  return {
    ...output,
    get: (reading) => String(get(reading)),
    isGeneral: false,
    formula: formula && ((address) => `${formula(address)}&""`),
  };
}

/** The columns of the two modes that write one row for each source row. */
export function outputsOf(choices: SplitChoices): Output[] {
  if (choices.mode === "parts") {
    const parts = [...new Set(choices.parts)].flatMap((name) => findPart(name) ?? []);
    return parts.map((part) => partOutput(part, choices));
  }
  const instance = INSTANCES[choices.repeated];
  return choices.parameters
    .filter(({ name }) => name.trim() !== "")
    .map(({ name, type }) => {
      const part = parameterPart(name, instance);
      return { ...partOutput(part, choices), type, formula: formulaFor(part, choices, instance) };
    });
}

/** The first value of a part in the source's sample, or "". */
export function exampleOf(source: Source, partName: string, choices: SplitChoices): string {
  const part = findPart(partName);
  for (const cell of part ? source.sample : []) {
    const reading = read(cell, choices.strict);
    const value = reading.isReadable || partName === "check" ? part!.get(reading, choices.hosted) : "";
    if (value !== "") return textOf(value);
  }
  return "";
}

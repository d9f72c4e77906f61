import { ALL_INSTANCES, findPart, read, type Part } from "../../core";
import type { Source } from "../../source";
import { textOf } from "../../workbook";
import type { Output, ValueType } from "../../writing";
import type { SplitChoices } from "./choices";
import { formulaFor } from "./formulas";
import { foundParameterPart } from "./scan";

const INSTANCES = { first: 1, last: -1, all: ALL_INSTANCES };

/** As values. Its `formula`, if a formula can give the same cells, is used only if the user asks for formulas. */
function outputOf(part: Part, choices: SplitChoices, type?: ValueType, instance?: number): Output {
  const { hosted } = choices;
  return {
    key: part.name,
    name: part.columnName,
    kind: type ?? (part.givesText ? "text" : "general"),
    get: (reading) => part.get(reading, hosted),
    formula: formulaFor(part, choices, instance),
  };
}

function asText({ get, formula, ...output }: Output): Output {
  return {
    ...output,
    kind: "text",
    get: (reading, offset) => textOf(get(reading, offset)),
    formula: formula && ((address) => `${formula(address)}&""`),
  };
}

export function partOutputs(choices: SplitChoices): Output[] {
  const parts = new Map(choices.parts.flatMap((name) => findPart(name) ?? []).map((part) => [part.name, part]));
  return [...parts.values()].map((part) => {
    const output = outputOf(part, choices);
    return part.name === "port" && choices.portAsText ? asText(output) : output;
  });
}

export function parameterOutputs(choices: SplitChoices): Output[] {
  const instance = INSTANCES[choices.repeated];
  return choices.parameters
    .filter(({ name }) => name.trim() !== "")
    .map((parameter) => {
      const output = outputOf(foundParameterPart(parameter, instance), choices, parameter.type, instance);
      return parameter.exactCase || parameter.isPadded ? { ...output, formula: undefined } : output;
    });
}

/** The first value of a part in the source's sample, or "". */
export function exampleOf(source: Source, partName: string, choices: SplitChoices): string {
  const part = findPart(partName);
  for (const cell of source.sample) {
    const reading = read(cell, choices.strict);
    const value = part && (reading.isReadable || partName === "check") ? part.get(reading, choices.hosted) : "";
    if (value !== "") return textOf(value);
  }
  return "";
}

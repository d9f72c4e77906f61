import type { Part } from "../../core";
import type { SplitChoices } from "./choices";

/** Makes the formula for the source cell at an address. */
export type FormulaMaker = (address: string) => string;

const LONGEST_LITERAL = 255;

/** Parts that a function gives with a second argument. */
const WITH_ARGUMENT: Record<string, [id: string, argument: string]> = {
  host_no_www: ["HOST", "TRUE"],
  site_key: ["KEY", '"site"'],
  referrer_name: ["REFERRER", '"name"'],
};

function quoted(text: string): string {
  return `"${text.replace(/"/g, '""')}"`;
}

function call(id: string, ...rest: string[]): FormulaMaker {
  while (rest[rest.length - 1] === "") rest.pop();
  return (address) => `=URL.${id}(${[address, ...rest].join(",")})`;
}

function strictArgument({ scheme, spaces }: SplitChoices["strict"]): string {
  return scheme && spaces ? "TRUE" : scheme ? '"scheme"' : spaces ? '"spaces"' : "";
}

/** The plainest formula that gives a part; undefined if none can. */
export function formulaFor(part: Part, choices: SplitChoices, instance = 1): FormulaMaker | undefined {
  const { name, functionId } = part;
  const strict = strictArgument(choices.strict);
  const hosted = choices.hosted && part.followsHosted ? "TRUE" : "";
  if (name.length > LONGEST_LITERAL) return undefined;
  if (functionId === "ISVALID" || functionId === "CHECK") return call(functionId, strict);

  if (strict === "") {
    if (functionId) return call(functionId, hosted);
    if (name.startsWith("?")) return call("PARAM", quoted(name.slice(1)), "", instance === 1 ? "" : String(instance));
    if (name.startsWith("/")) return call("SEGMENT", name.slice(1));
    if (WITH_ARGUMENT[name]) return call(...WITH_ARGUMENT[name]);
  }
  // PARTS gives first values only, and takes its names as a list that it cuts at commas and trims.
  if (instance !== 1 || name.includes(",") || name !== name.trim()) return undefined;
  return call("PARTS", quoted(name), "", strict, hosted);
}

/** What stays the same in one of our formulas when its source moves, or Excel spells it in its own way. */
export function essenceOf(formula: string): string {
  return formula.replace(/^=@?(?:_xldudf_)?URL[._](\w+)\([^,)]*/, "$1(");
}

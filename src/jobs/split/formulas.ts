import { textLiteral, type Part } from "../../core";
import type { Source } from "../../source";
import { formatCount } from "../../workbook";
import type { Output } from "../../writing";
import type { SplitChoices } from "./choices";
import type { Scan } from "./scan";

const LONGEST_LITERAL = 255;
const MOST_FORMULAS = 20_000;

function call(id: string, ...rest: string[]): Output["formula"] {
  while (rest[rest.length - 1] === "") rest.pop();
  return (address) => `=URL.${id}(${[address, ...rest].join(",")})`;
}

function strictArgument({ scheme, spaces }: SplitChoices["strict"]): string {
  return scheme && spaces ? "TRUE" : scheme ? '"scheme"' : spaces ? '"spaces"' : "";
}

/** The plainest formula that gives a part; undefined if none can. */
export function formulaFor(part: Part, choices: SplitChoices, instance = 1): Output["formula"] {
  const { name, formula } = part;
  const strict = strictArgument(choices.strict);
  const hosted = choices.hosted && part.followsHosted ? "TRUE" : "";
  if (name.length > LONGEST_LITERAL) return undefined;
  if (formula?.id === "ISVALID" || formula?.id === "CHECK") return call(formula.id, strict);
  if (formula && strict === "") return call(formula.id, ...(formula.args ?? []), hosted);
  // PARTS gives first values only, and takes its names as a list that it cuts at commas and trims.
  if (instance !== 1 || name.includes(",") || name !== name.trim()) return undefined;
  return call("PARTS", textLiteral(name), "", strict, hosted);
}

/** Why formulas could not give the same cells as values, as far as is known of the source. */
export function whyNoFormulas(
  source: Source,
  outputs: Output[],
  found?: Pick<Scan, "links" | "errors">,
): string | undefined {
  if (source.rowCount * outputs.length > MOST_FORMULAS) {
    return `Formulas are limited to ${formatCount(MOST_FORMULAS)} cells, since more would slow the workbook down.`;
  }
  if (outputs.some(({ kind }) => kind !== "text" && kind !== "general")) {
    return "Formulas give text, so they cannot fill a typed column.";
  }
  if (source.sampleLinks > 0 || found?.links) return "Formulas cannot see the address behind a link's caption.";
  if (source.sample.some((cell) => typeof cell === "object") || found?.errors) {
    return "Some cells hold an error such as #N/A, which formulas would repeat in every new column.";
  }
  const beyond = outputs.find(({ formula }) => !formula);
  return beyond && `No single formula gives “${beyond.name.slice(0, 40)}” with these options.`;
}

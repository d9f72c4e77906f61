import { shown } from "../core";
import { examplesOf, NOTES } from "./examples";
import type { Cells } from "./family";
import { formulaOf, rowsOf } from "./formula-text";
import { code, table } from "./markdown-table";
import { NAMESPACE, signatureOf, type FunctionInfo } from "./metadata";
import { RULES_FOR_ALL } from "./rules";

function resultText(result: Cells): string {
  return rowsOf(result)
    .map((row) => row.map((value) => (value === "" ? "*empty*" : code(shown(value)))).join(" · "))
    .join("<br>");
}

function section(info: FunctionInfo): string {
  const { id, name, description, parameters } = info;
  return [
    `## <a id="${id.toLowerCase()}"></a>${NAMESPACE}.${name}`,
    code(signatureOf(info)),
    description,
    parameters.map((parameter) => `- ${code(parameter.name)}: ${parameter.description}`).join("\n"),
    table(
      ["Example", "Result"],
      examplesOf(id).map((example) => [code(formulaOf(id, example)), resultText(example.result)]),
    ),
    ...(NOTES[id] ? [NOTES[id]] : []),
  ].join("\n\n");
}

/** The function reference. It is docs/functions.md as it stands, and help.html once rendered. */
export function referenceMarkdown(functions: readonly FunctionInfo[]): string {
  const sections = [
    "<!-- Written by `npm run docs` from the functions' JSDoc and src/reference. Edit those. -->",
    "# URL Tools functions",
    functions.map(({ id, name }) => `[${name}](#${id.toLowerCase()})`).join(" · "),
    RULES_FOR_ALL,
    ...functions.map(section),
  ];
  return `${sections.join("\n\n")}\n`;
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { usePlayground } from "../playground/session";

declare const univerAPI;

function cellsOf(table: string): (string | number)[][] {
  return table
    .split("\n")
    .filter((line) => line.startsWith("|") && !line.includes("---"))
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => (/^ \d+ $/.test(cell) ? Number(cell) : cell.trim())),
    );
}

const recipes = readFileSync(join(__dirname, "../../docs/recipes.md"), "utf8")
  .split("\n## ")
  .slice(1)
  .map((section) => {
    const [before = "", formula = "", after = ""] = section.split(/```(?:excel)?/);
    return {
      title: before.split("\n")[0],
      sheet: cellsOf(before),
      formula: formula.trim(),
      result: cellsOf(after).slice(1),
    };
  });

const playground = usePlayground();

test.each(recipes)("$title", async ({ sheet, formula, result }) => {
  await playground.page.evaluate(
    ({ sheet, formula }) => {
      const cells = univerAPI.getActiveWorkbook().insertSheet();
      cells
        .getRange(0, 0, sheet.length, sheet[0].length)
        .setValues(sheet.map((row) => row.map((v) => ({ v: v || null }))));
      cells.getRange("H1").setFormula(formula);
    },
    { sheet, formula },
  );
  // One row and one column more, to see that nothing else spills.
  const shown = await playground.values(`H1:${"HIJK"[result[0]!.length]}${result.length + 1}`);
  expect(shown).toEqual([...result, result[0]!.map(() => "")].map((row) => [...row, ""]));
});

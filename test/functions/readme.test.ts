import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bootOffice } from "../host/node";

test("the README's formulas give the results it shows", async () => {
  const readme = readFileSync(join(__dirname, "../../README.md"), "utf8");
  const examples = [...readme.matchAll(/^\| `(=URL\..+)` \| `(.+)` \|/gm)];
  const { book } = await bootOffice({ functions: true });
  const sheet = book.sheet();
  sheet.set("A2", [[/^With `(.+)` in A2/m.exec(readme)![1]!]]);
  examples.forEach(([, formula], row) => book.calculator.enter(sheet, row, 1, formula!));
  await book.calculator.settled();
  expect(examples).not.toHaveLength(0);
  expect(sheet.values(`B1:B${examples.length}`)).toEqual(examples.map(([, , result]) => [result]));
});

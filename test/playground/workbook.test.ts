import { join } from "node:path";
import { buildSync } from "esbuild";
import { WORKBOOK_CONTRACT } from "../workbook/contract";
import { usePlayground } from "./session";

const playground = usePlayground();

beforeAll(async () => {
  const entryPoints = [join(__dirname, "../workbook/contract.ts")];
  const [script] = buildSync({ entryPoints, bundle: true, write: false, globalName: "contract" }).outputFiles;
  await playground.page.evaluate(`${script.text}; window.contract = contract`);
});

// Each case holds its own assertions, and throws.
test.each(WORKBOOK_CONTRACT.map(({ name }, index) => [name, index]))("%s", async (_, index) => {
  await playground.page.evaluate(`contract.WORKBOOK_CONTRACT[${index}].run(workbook)`);
});

import { runSplit } from "../../src/jobs/split";
import type { Source } from "../../src/source";
import type { WritingOptions } from "../../src/writing";
import { host, ORDERS, plan, seed, sheet, split, workbook } from "../support/office";
import { changeALink, type Scenario } from "./scenarios";

/** Sets a scenario up as far as its preview, and returns the way to run it. */
export async function prepare({ choices, arrange, replaces }: Scenario, source?: Source) {
  seed(ORDERS, "B2");
  arrange?.(sheet);
  if (replaces) {
    await (await split({ parts: ["host"] })).dismiss();
    changeALink(sheet);
  }
  const shown = await plan(choices, source);
  host.requests = [];
  host.waits = 0;
  return (options?: WritingOptions) => runSplit(workbook, shown, options);
}

import type { Mode } from "./choices";
import { parameterOutputs, partOutputs } from "./outputs";
import { planToColumns } from "./to-columns";
import { planToRows } from "./to-rows";
import type { SplitInput, SplitPlan } from "./types";

const MODES: Record<Mode, (input: SplitInput) => SplitPlan> = {
  parts: (input) => planToColumns(input, partOutputs(input.choices)),
  columns: (input) => planToColumns(input, parameterOutputs(input.choices)),
  rows: planToRows,
};

/** What a split would write, from what is already known. It asks the workbook nothing. */
export function planSplit(input: SplitInput): SplitPlan {
  return MODES[input.choices.mode](input);
}

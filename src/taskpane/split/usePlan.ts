import { useCallback } from "react";
import {
  checkSplit,
  previewSplit,
  type ParameterChoice,
  type Preview,
  type Scan,
  type SplitChoices,
} from "../../jobs/split";
import type { Source } from "../../source";
import type { JobError } from "../../workbook";
import { useSession } from "../session";
import { columnKey } from "../source/column-key";
import { useScan } from "../source/useScan";
import type { TabProps } from "../tab-props";
import { useLoad } from "../useLoad";
import { useScopedState } from "../useScopedState";

/** How many of the most frequent parameters are ticked until the user picks their own. */
const TICKED_AT_FIRST = 10;

/** Ticking several boxes in a row asks Excel once. */
const CHECK_DELAY_MS = 250;

/** The split that the button would run now. */
export interface Plan {
  source: Source;
  choices: SplitChoices;
  preview: Preview;
  /** Why it cannot be run as chosen. With `needs-new-sheet`, the choices and the preview are already for a new sheet. */
  refusal?: JobError;
  scan?: Scan;
  scanError?: JobError;
  setParameters(parameters: ParameterChoice[]): void;
  setReplaceOwn(headers: string[]): void;
}

function mostFrequent(scan: Scan | undefined): ParameterChoice[] {
  return (scan?.parameters ?? []).slice(0, TICKED_AT_FIRST).map(({ name }) => ({ name, type: "text" }));
}

function withPreview(source: Source, choices: SplitChoices, scan?: Scan): Pick<Plan, "choices" | "preview"> {
  const preview = previewSplit(source, choices, scan);
  return { preview, choices: { ...choices, formulas: choices.formulas && preview.formulasOff === undefined } };
}

/** Asks in the background whether the split would be refused, so that the user knows before pressing the button. */
function useRefusal(source: Source | undefined, choices: SplitChoices, enabled: boolean): JobError | undefined {
  const { workbook, revision, mayRead } = useSession();
  // Compared as text, because the choices are put together anew at every render.
  const asText = JSON.stringify(choices);
  const check = useCallback(
    async (signal: AbortSignal) => {
      await new Promise((resolve) => setTimeout(resolve, CHECK_DELAY_MS));
      if (!source || signal.aborted) return undefined;
      return { column: columnKey(source), refusal: await checkSplit(workbook, source, JSON.parse(asText)) };
    },
    [workbook, source, asText],
  );
  const checked = useLoad(check, enabled && mayRead, revision).value;
  // The last answer stands until the next is in, so that the notice does not blink at every tick.
  const applies = enabled && checked?.column === columnKey(source);
  return applies && checked.refusal?.code !== "editing" ? checked.refusal : undefined;
}

export function usePlan({ source: state, preferences, isActive }: TabProps, wantsScan: boolean): Plan | undefined {
  const source = state.value;
  const column = columnKey(source);
  const [parameters, setParameters] = useScopedState<ParameterChoice[] | undefined>(column, undefined);
  const [replaceOwn, setReplaceOwn] = useScopedState<string[]>(column, []);

  // Formulas need the scan too: one captioned link anywhere in the column rules them out.
  const needsScan = wantsScan || preferences.mode === "columns" || preferences.formulas;
  const { value: scan, error: scanError } = useScan(source, preferences.strict, isActive && needsScan);

  const prefix = preferences.prefix?.column === column ? preferences.prefix.text : null;
  const choices: SplitChoices = { ...preferences, prefix, replaceOwn, parameters: parameters ?? mostFrequent(scan) };
  const wished = source && withPreview(source, choices, scan);
  const hasColumns = wished !== undefined && wished.preview.headers.length > 0;
  const refusal = useRefusal(source, wished?.choices ?? choices, isActive && hasColumns);
  if (!wished) return undefined;

  const planned =
    refusal?.code === "needs-new-sheet" ? withPreview(source, { ...choices, destination: "sheet" }, scan) : wished;
  return { ...planned, source, refusal, scan, scanError, setParameters, setReplaceOwn };
}

import { parameterPart } from "../../core";
import { planSplit, type ParameterChoice, type Scan, type SplitChoices, type SplitPlan } from "../../jobs/split";
import type { JobError } from "../../workbook";
import { CONVERTIBLE_TYPES, earlierKinds, type ColumnRecord, type Kind, type ValueType } from "../../writing";
import { columnKey } from "../source/column-key";
import { useScan } from "../source/useScan";
import type { TabProps } from "../tab-props";
import { useScopedState } from "../useScopedState";

/** How many of the most frequent parameters are ticked until the user picks their own. */
const TICKED_AT_FIRST = 10;

/** The split that the button would run now. With the refusal `needs-new-sheet`, it is already one to a new sheet. */
export interface Plan extends SplitPlan {
  /** Changes with the list of URLs. */
  listKey: string;
  scanError?: JobError;
  /** What it writes depends on a scan that has not finished. */
  awaitsScan: boolean;
  /** Why it writes values, though the user asked for formulas. */
  whyValues?: string;
  /** The type that a parameter has when it is ticked: that of its column, if it has one. */
  typeOf(name: string): ValueType;
  setParameters(parameters: ParameterChoice[]): void;
  setReplaceOwn(headers: string[]): void;
}

interface PlanContext {
  record: ColumnRecord | undefined;
  wantsScan: boolean;
  /** How the last run failed. */
  failure: JobError | undefined;
  /** The user has changed one of the choices that are kept here. */
  onChange(): void;
}

function asValueType(kind: Kind | undefined): ValueType {
  return CONVERTIBLE_TYPES.find((type) => type === kind) ?? "text";
}

/** As the scan spells each, and says it is to be matched. Its commonest spelling may change as more rows are read. */
function asFound(parameters: ParameterChoice[], scan: Scan | undefined): ParameterChoice[] {
  const found = new Map(scan?.parameters.map((each) => [each.exactCase ? each.name : each.name.toLowerCase(), each]));
  const choices = parameters.map(({ name: picked, type }): ParameterChoice => {
    const { name = picked, exactCase, isPadded } = found.get(picked) ?? found.get(picked.toLowerCase()) ?? {};
    return { name, type, exactCase, isPadded };
  });
  return [...new Map(choices.map((choice) => [choice.name, choice])).values()];
}

export function usePlan({ source: state, preferences, isActive }: TabProps, context: PlanContext): Plan | undefined {
  const { record, wantsScan, failure, onChange } = context;
  const source = state.value;
  const listKey = columnKey(source);
  const [picked, setPicked] = useScopedState<ParameterChoice[] | undefined>(listKey, undefined);
  const [replaceOwn, setReplaceOwn] = useScopedState<string[]>(listKey, []);
  const prefix = preferences.prefix?.column === listKey ? preferences.prefix.text : null;
  const choices: SplitChoices = { ...preferences, prefix, replaceOwn, parameters: [] };

  // Formulas need the scan too: one captioned link or error anywhere in the column rules them out.
  const mayWriteFormulas =
    choices.formulas && !!source && !!record && !planSplit({ source, record, choices }).preview.formulasOff;
  const needsScan = wantsScan || choices.mode === "columns" || mayWriteFormulas;
  const { value: scan, error: scanError } = useScan(source, preferences.strict, isActive && needsScan);
  if (!source || !record) return undefined;

  const kindOf = earlierKinds(source, record);
  const kindOfParameter = (name: string): Kind | undefined => kindOf(parameterPart(name).name);
  const typeOf = (name: string): ValueType => asValueType(kindOfParameter(name));
  // Those that already have a column are ticked too, so that it does not go stale.
  const usual = (scan?.parameters ?? []).filter(({ name }, rank) => rank < TICKED_AT_FIRST || kindOfParameter(name));
  const parameters = asFound(picked ?? usual.map(({ name }) => ({ name, type: typeOf(name) })), scan);

  const planFor = (choices: SplitChoices): SplitPlan => {
    const plan = planSplit({ source, record, choices, scan });
    return choices.formulas && plan.preview.formulasOff !== undefined ? planFor({ ...choices, formulas: false }) : plan;
  };
  const wished = planFor({ ...choices, parameters });
  const refusal =
    wished.preview.headers.length === 0 ? undefined : failure?.code === "needs-new-sheet" ? failure : wished.refusal;
  const planned = refusal?.code === "needs-new-sheet" ? planFor({ ...wished.choices, destination: "sheet" }) : wished;
  return {
    ...planned,
    ...{ listKey, refusal, scanError, typeOf },
    awaitsScan: (choices.mode === "columns" || planned.choices.formulas) && !scan?.done && !scanError,
    whyValues: choices.formulas ? planned.preview.formulasOff : undefined,
    setParameters(parameters) {
      onChange();
      setPicked(parameters);
    },
    setReplaceOwn(headers) {
      onChange();
      setReplaceOwn(headers);
    },
  };
}

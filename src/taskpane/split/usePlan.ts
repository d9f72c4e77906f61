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
  scanError?: JobError;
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
}

function asValueType(kind: Kind | undefined): ValueType {
  return CONVERTIBLE_TYPES.find((type) => type === kind) ?? "text";
}

/** With how the scan says each is to be matched. */
function asFound(parameters: ParameterChoice[], scan: Scan | undefined): ParameterChoice[] {
  const found = new Map(scan?.parameters.map((parameter) => [parameter.name, parameter]));
  return parameters.map(({ name, type }) => {
    const { exactCase, isPadded } = found.get(name) ?? {};
    return { name, type, exactCase, isPadded };
  });
}

export function usePlan({ source: state, preferences, isActive }: TabProps, context: PlanContext): Plan | undefined {
  const { record, wantsScan, failure } = context;
  const source = state.value;
  const column = columnKey(source);
  const [picked, setParameters] = useScopedState<ParameterChoice[] | undefined>(column, undefined);
  const [replaceOwn, setReplaceOwn] = useScopedState<string[]>(column, []);

  // Formulas need the scan too: one captioned link anywhere in the column rules them out.
  const needsScan = wantsScan || preferences.mode === "columns" || preferences.formulas;
  const { value: scan, error: scanError } = useScan(source, preferences.strict, isActive && needsScan);
  if (!source || !record) return undefined;

  const kindOf = earlierKinds(source, record);
  const kindOfParameter = (name: string): Kind | undefined => kindOf(parameterPart(name).name);
  const typeOf = (name: string): ValueType => asValueType(kindOfParameter(name));
  // Those that already have a column are ticked too, so that it does not go stale.
  const usual = (scan?.parameters ?? []).filter(({ name }, rank) => rank < TICKED_AT_FIRST || kindOfParameter(name));
  const parameters = asFound(picked ?? usual.map(({ name }) => ({ name, type: typeOf(name) })), scan);
  const prefix = preferences.prefix?.column === column ? preferences.prefix.text : null;

  const planFor = (choices: SplitChoices): SplitPlan => {
    const plan = planSplit({ source, record, choices, scan });
    return choices.formulas && plan.preview.formulasOff !== undefined ? planFor({ ...choices, formulas: false }) : plan;
  };
  const wished = planFor({ ...preferences, prefix, replaceOwn, parameters });
  const refusal =
    wished.preview.headers.length === 0 ? undefined : failure?.code === "needs-new-sheet" ? failure : wished.refusal;
  const planned = refusal?.code === "needs-new-sheet" ? planFor({ ...wished.choices, destination: "sheet" }) : wished;
  return { ...planned, refusal, scanError, typeOf, setParameters, setReplaceOwn };
}

import { DEFAULT_CHOICES } from "../../jobs/split";
import type { SummaryChoices } from "../../jobs/summary";
import type { Source } from "../../source";
import type { JobError } from "../../workbook";
import { columnKey } from "../source/column-key";
import { useScan } from "../source/useScan";
import type { TabProps } from "../tab-props";
import { useScopedState } from "../useScopedState";

const MOST_PARAMETERS = 200;

/** A drop-down list whose options depend on the source. */
interface Picker {
  options: Record<string, string>;
  value: string;
  onChange(value: string): void;
}

export interface SummaryForm {
  /** Absent while there is no parameter to count by. */
  choices?: SummaryChoices;
  measure: Picker;
  /** Present when counting by a parameter. Its values are names of parts, such as `?id`. */
  parameter?: Picker;
  hasNoParameters: boolean;
  error?: JobError;
}

/** The user's pick if this source offers it, else the first option. */
function usePicker(source: Source | undefined, options: Record<string, string>): Picker {
  const [picked, onChange] = useScopedState(columnKey(source), "");
  return { options, onChange, value: picked in options ? picked : (Object.keys(options)[0] ?? "") };
}

export function useSummaryChoices({ source: { value: source }, preferences, isActive }: TabProps): SummaryForm {
  const { summaryBy, hosted } = preferences;
  const isByParameter = summaryBy === "parameter";
  const { value: scan, error } = useScan(source, DEFAULT_CHOICES.strict, isActive && isByParameter);
  const names = scan?.parameters.slice(0, MOST_PARAMETERS).map(({ name }) => name) ?? [];
  const parameter = usePicker(source, Object.fromEntries(names.map((name) => [`?${name}`, name])));

  const others = source?.kind === "sheet" ? source.columns.filter(({ index }) => index !== source.area.column) : [];
  const sums = others.map(({ index, label }) => [`sum of ${index}`, `Sum of ${label}`]);
  const measure = usePicker(source, { count: "Count of rows", ...Object.fromEntries(sums) });
  const weightColumn = others.find(({ index }) => measure.value === `sum of ${index}`)?.index ?? null;

  const part = isByParameter ? parameter.value : summaryBy;
  return {
    choices: part === "" ? undefined : { part, weightColumn, hosted },
    measure,
    parameter: isByParameter && part !== "" ? parameter : undefined,
    hasNoParameters: part === "" && scan?.done === true,
    error,
  };
}

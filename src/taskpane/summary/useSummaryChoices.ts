import { useMemo } from "react";
import { DEFAULT_CHOICES, type Scan } from "../../jobs/split";
import { foundParameterPart, type FoundParameter } from "../../jobs/split/scan";
import type { SummaryChoices } from "../../jobs/summary";
import type { DataColumn, Source } from "../../source";
import { columnLetters, type JobError } from "../../workbook";
import { matches } from "../controls/SearchField";
import { BY_PARAMETER } from "../preferences";
import { columnKey } from "../source/column-key";
import { useScan } from "../source/useScan";
import type { TabProps } from "../tab-props";
import { useScopedState } from "../useScopedState";

/** A longer list would be sluggish; the search reaches the rest. */
const MOST_PARAMETERS = 200;
const FEW_PARAMETERS = 10;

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
  /** Present when there are many parameters. */
  search?: Omit<Picker, "options">;
  scan?: Scan;
  error?: JobError;
}

/** The user's pick if it is on offer, else the first option. */
function usePicker(scope: string, options: Record<string, string>): Picker {
  const [picked, onChange] = useScopedState(scope, "");
  return { options, onChange, value: picked in options ? picked : (Object.keys(options)[0] ?? "") };
}

/** The columns that can be added up, by what each is known as wherever it moves: its header, or else its first cells. */
function summableColumns(source: Source | undefined): Map<string, DataColumn> {
  const columns = new Map<string, DataColumn>();
  if (source?.kind !== "sheet") return columns;
  for (const column of source.columns) {
    const { index, label, sample } = column;
    const isNamed = label !== `Column ${columnLetters(index)}`;
    if (index === source.area.column || (!isNamed && sample.every((cell) => cell === ""))) continue;
    let key = `sum of ${JSON.stringify(isNamed ? label : sample)}`;
    while (columns.has(key)) key += "+";
    columns.set(key, column);
  }
  return columns;
}

/** The name as typed comes first. One that the scan had no room for can be typed in full. */
function parametersMatching(
  scan: Scan | undefined,
  search: string,
): Pick<FoundParameter, "name" | "exactCase" | "isPadded">[] {
  const typed = search.trim().replace(/^\?/, "");
  const found = (scan?.parameters ?? []).filter(({ name }) => matches(typed, name));
  const exact = found.filter(({ name }) => name === typed);
  if (found.length === 0 && typed !== "" && scan?.moreParameters) return [{ name: typed }];
  return [...new Set([...exact, ...found])].slice(0, MOST_PARAMETERS);
}

export function useSummaryChoices({ source: { value: source }, preferences, isActive }: TabProps): SummaryForm {
  const { summaryBy, hosted } = preferences;
  const isByParameter = summaryBy === BY_PARAMETER;
  const { value: scan, error } = useScan(source, DEFAULT_CHOICES.strict, isActive && isByParameter);
  const [typed, setTyped] = useScopedState(columnKey(source), "");
  const found = parametersMatching(scan, typed);
  const parameter = usePicker(columnKey(source), Object.fromEntries(found.map(({ name }) => [`?${name}`, name])));
  const { name, exactCase, isPadded } = found.find((each) => `?${each.name}` === parameter.value) ?? {};

  const columns = summableColumns(source);
  const sums = [...columns].map(([key, { label }]) => [key, `Sum of ${label}`]);
  const sheetId = source?.kind === "sheet" ? source.area.sheetId : "";
  const measure = usePicker(sheetId, { count: "Count of rows", ...Object.fromEntries(sums) });
  const weightColumn = columns.get(measure.value)?.index ?? null;

  const choices = useMemo(() => {
    if (!isByParameter) return { part: summaryBy, weightColumn, hosted };
    return name === undefined
      ? undefined
      : { part: foundParameterPart({ name, exactCase, isPadded }), weightColumn, hosted };
  }, [isByParameter, summaryBy, name, exactCase, isPadded, weightColumn, hosted]);
  const hasMany = typed !== "" || (scan?.parameters.length ?? 0) > FEW_PARAMETERS;
  return {
    choices,
    measure,
    parameter: name === undefined ? undefined : parameter,
    search: scan && hasMany ? { value: typed, onChange: setTyped } : undefined,
    scan,
    error,
  };
}

import type { ReactElement } from "react";
import type { Mode } from "../../jobs/split";
import { ErrorNotice } from "../controls/Notice";
import { Section } from "../controls/Section";
import { Segments } from "../controls/Segments";
import { useCommonStyles } from "../controls/styles";
import type { ChangePreferences, Preferences } from "../preferences";
import { ParameterPicker } from "./ParameterPicker";
import { PartPicker } from "./PartPicker";
import type { Plan } from "./usePlan";

const MODES: Record<Mode, string> = { parts: "Parts", columns: "Parameters to columns", rows: "Parameters to rows" };

interface WhatToAddProps {
  plan: Plan;
  preferences: Preferences;
  onChange: ChangePreferences;
  showsAllParts: boolean;
  setShowsAllParts(showsAll: boolean): void;
}

export function WhatToAdd({ plan, preferences, onChange, ...list }: WhatToAddProps): ReactElement {
  const common = useCommonStyles();
  const { mode } = preferences;
  return (
    <Section title="What to add">
      <Segments label="Way to split" options={MODES} value={mode} onChange={(mode) => onChange({ mode })} />
      {mode === "parts" && (
        <PartPicker
          plan={plan}
          onChange={(parts) => onChange({ parts })}
          showsAll={list.showsAllParts}
          setShowsAll={list.setShowsAllParts}
        />
      )}
      {mode === "columns" && <ParameterPicker key={plan.listKey} plan={plan} />}
      {mode === "rows" && (
        <p className={common.hint}>
          A new sheet with one row for each parameter: its name, its value and the other columns of its row. Ready for a
          PivotTable.
        </p>
      )}
      <ErrorNotice error={plan.scanError} />
    </Section>
  );
}

import { makeStyles, mergeClasses, ToggleButton, tokens } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { findPart, type Part } from "../../core";
import { exampleOf, MORE_PRESETS, PRESETS, type Preset } from "../../jobs/split";
import { FORCED_COLOURS, useCommonStyles } from "../controls/styles";
import { TextButton } from "../controls/TextButton";
import { TickRow } from "../controls/TickRow";
import { AllParts } from "./AllParts";
import type { Plan } from "./usePlan";

const useStyles = makeStyles({
  presets: { display: "flex", flexWrap: "wrap", gap: "4px" },
  preset: { minWidth: 0, padding: "3px 7px", fontWeight: tokens.fontWeightRegular },
  currentPreset: {
    "@media not all and (forced-colors: active)": {
      border: `1px solid ${tokens.colorBrandStroke1}`,
      backgroundColor: tokens.colorBrandBackground2,
      color: tokens.colorBrandForeground2,
    },
    [FORCED_COLOURS]: { fontWeight: tokens.fontWeightSemibold },
  },
  list: { display: "flex", flexDirection: "column" },
  example: { flex: "1 1 0", paddingLeft: "8px", textAlign: "end" },
});

interface PartPickerProps {
  plan: Plan;
  onChange(parts: string[]): void;
  showsAll: boolean;
  setShowsAll(showsAll: boolean): void;
}

export function PartPicker({ plan, onChange, showsAll, setShowsAll }: PartPickerProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { source, choices, scan } = plan;
  // An unticked part keeps its row, and its place among the columns, until another preset is chosen.
  const [listed, setListed] = useState(choices.parts);

  function choosePreset(parts: string[]): void {
    setListed(parts);
    onChange(parts);
  }

  function tick(name: string, isTicked: boolean): void {
    const names = listed.includes(name) ? listed : [...listed, name];
    setListed(names);
    onChange(names.filter((other) => (other === name ? isTicked : choices.parts.includes(other))));
  }

  const rowOf = ({ name, label, description }: Part): ReactElement => (
    <TickRow
      key={name}
      label={label}
      title={description}
      checked={choices.parts.includes(name)}
      onChange={(isTicked) => tick(name, isTicked)}
    >
      <span className={mergeClasses(common.hint, common.oneLine, styles.example)}>
        {exampleOf(source, name, choices).slice(0, 100)}
      </span>
    </TickRow>
  );
  const listedParts = listed.flatMap((name) => findPart(name) ?? []);
  const isChosen = ({ parts }: Preset): boolean => JSON.stringify(parts) === JSON.stringify(choices.parts);
  const presets = [...PRESETS, ...MORE_PRESETS.filter((preset) => showsAll || isChosen(preset))];

  return (
    <>
      <div role="group" aria-label="Presets" className={styles.presets}>
        {presets.map((preset) => {
          const { label, parts } = preset;
          const isCurrent = isChosen(preset);
          return (
            <ToggleButton
              key={label}
              size="small"
              shape="circular"
              checked={isCurrent}
              className={mergeClasses(styles.preset, isCurrent && styles.currentPreset)}
              onClick={() => choosePreset(parts)}
            >
              {label}
            </ToggleButton>
          );
        })}
      </div>
      <div className={styles.list}>
        {showsAll ? (
          <AllParts listed={listedParts} scan={scan} rowOf={rowOf} onPick={({ name }) => tick(name, true)} />
        ) : (
          <ul aria-label="Parts" className={common.plainList}>
            {listedParts.map(rowOf)}
          </ul>
        )}
        <TextButton aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer parts" : "Show all parts"}
        </TextButton>
      </div>
    </>
  );
}

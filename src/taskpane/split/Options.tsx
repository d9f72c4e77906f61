import { Field, Input } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { findPart } from "../../core";
import type { SplitChoices } from "../../jobs/split";
import type { Destination } from "../../writing";
import { Choice } from "../controls/Choice";
import { Fold } from "../controls/Fold";
import { PRIVATE_TEXT } from "../controls/SearchField";
import { Toggle } from "../controls/Toggle";
import type { ChangePreferences, Preferences } from "../preferences";
import { columnKey } from "../source/column-key";
import { HostedToggle } from "../source/HostedToggle";
import type { Plan } from "./usePlan";

const DESTINATIONS: Record<Destination, string> = {
  after: "After the last column",
  beside: "Next to the source",
  sheet: "On a new sheet",
};

const REPEATED: Record<SplitChoices["repeated"], string> = {
  first: "Take the first value",
  last: "Take the last value",
  all: "Join all values",
};

const BESIDE_WARNING = "Columns to the right will move, so a formula such as VLOOKUP(…,3) may pick another column.";

/** Names the options in force that differ from the default, so that a remembered one takes nobody by surprise. */
function digestOf({ mode, parts, strict, ...choices }: SplitChoices): string {
  const unusual = {
    formulas: choices.formulas,
    "strict reading": strict.scheme || strict.spaces,
    "hosted sites apart": mode === "parts" && choices.hosted && parts.some((name) => findPart(name)?.followsHosted),
    "port as text": mode === "parts" && choices.portAsText && parts.includes("port"),
    [`${choices.repeated} of repeated values`]: mode === "columns" && choices.repeated !== "first",
    "only URLs with parameters": mode === "rows" && !choices.keepWithoutParameters,
  };
  return Object.keys(unusual)
    .filter((option) => unusual[option])
    .join(", ");
}

interface OptionsProps {
  plan: Plan;
  preferences: Preferences;
  onChange: ChangePreferences;
}

export function Options({ plan, preferences, onChange }: OptionsProps): ReactElement {
  const { source, choices, preview } = plan;
  const { mode, strict, destination } = preferences;
  return (
    <Fold title="Options" digest={digestOf(choices)}>
      {preview.writesHeaders && (
        <Field label="Prefix for the new headers">
          <Input
            {...PRIVATE_TEXT}
            placeholder="None"
            value={choices.prefix ?? preview.defaultPrefix}
            onChange={(_, { value }) => onChange({ prefix: { text: value, column: columnKey(source) } })}
          />
        </Field>
      )}
      {source.kind === "sheet" && mode !== "rows" && (
        <Field label="Where" hint={destination === "beside" ? BESIDE_WARNING : undefined}>
          <Choice options={DESTINATIONS} value={destination} onChange={(destination) => onChange({ destination })} />
        </Field>
      )}
      {mode === "columns" && (
        <Field label="When a name is repeated">
          <Choice options={REPEATED} value={choices.repeated} onChange={(repeated) => onChange({ repeated })} />
        </Field>
      )}
      <div>
        {mode === "rows" && (
          <Toggle
            label="Keep URLs without parameters"
            checked={choices.keepWithoutParameters}
            onChange={(keepWithoutParameters) => onChange({ keepWithoutParameters })}
          />
        )}
        <Toggle
          label="Write formulas"
          hint={preview.formulasOff ?? "They follow edits, but work only for people who have the add-in."}
          checked={choices.formulas}
          disabled={preview.formulasOff !== undefined}
          onChange={(formulas) => onChange({ formulas })}
        />
        {mode === "parts" && choices.parts.includes("port") && (
          <Toggle
            label="Write the port as text"
            checked={choices.portAsText}
            onChange={(portAsText) => onChange({ portAsText })}
          />
        )}
        <Toggle
          label="Require a scheme"
          hint="Skips example.com, which lacks https://."
          checked={strict.scheme}
          onChange={(scheme) => onChange({ strict: { ...strict, scheme } })}
        />
        <Toggle
          label="Refuse spaces"
          hint="Skips links with a space inside."
          checked={strict.spaces}
          onChange={(spaces) => onChange({ strict: { ...strict, spaces } })}
        />
        {mode === "parts" && <HostedToggle preferences={preferences} onChange={onChange} />}
      </div>
    </Fold>
  );
}

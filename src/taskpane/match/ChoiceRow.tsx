import { Field, makeStyles } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { Choice } from "../controls/Choice";

const useStyles = makeStyles({ field: { gridTemplateColumns: "80px minmax(0, 1fr)" } });

interface ChoiceRowProps<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

/** A drop-down list with its label on the left. */
export function ChoiceRow<Value extends string>({ label, ...choice }: ChoiceRowProps<Value>): ReactElement {
  return (
    <Field orientation="horizontal" className={useStyles().field} label={label}>
      <Choice {...choice} />
    </Field>
  );
}

import { makeStyles, Select, type SelectProps } from "@fluentui/react-components";
import type { ReactElement } from "react";

const useStyles = makeStyles({ select: { minWidth: 0, width: "100%", textOverflow: "ellipsis" } });

interface ChoiceProps<Value extends string> extends Omit<SelectProps, "value" | "onChange"> {
  /** Each value with its label. */
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

/** A drop-down list of typed values. */
export function Choice<Value extends string>({ options, onChange, ...rest }: ChoiceProps<Value>): ReactElement {
  const styles = useStyles();
  return (
    <Select {...rest} select={{ className: styles.select }} onChange={(_, { value }) => onChange(value as Value)}>
      {(Object.keys(options) as Value[]).map((option) => (
        <option key={option} value={option}>
          {options[option]}
        </option>
      ))}
    </Select>
  );
}

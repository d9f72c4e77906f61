import { makeStyles, mergeClasses, Switch } from "@fluentui/react-components";
import { useId, type ReactElement } from "react";
import { useCommonStyles } from "./styles";

const useStyles = makeStyles({
  toggle: { marginLeft: "-8px" },
  label: { paddingRight: 0 },
  hint: { margin: "-6px 0 0 52px" },
});

interface ToggleProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

/** A switch with a line that explains it. */
export function Toggle({ label, hint, onChange, ...state }: ToggleProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const hintId = useId();
  return (
    <div>
      <Switch
        {...state}
        className={styles.toggle}
        label={{ children: label, className: styles.label }}
        aria-describedby={hint && hintId}
        onChange={(_, { checked }) => onChange(checked)}
      />
      {hint && (
        <p id={hintId} className={mergeClasses(common.hint, styles.hint)}>
          {hint}
        </p>
      )}
    </div>
  );
}

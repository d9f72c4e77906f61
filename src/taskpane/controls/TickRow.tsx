import { Checkbox, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { useCommonStyles } from "./styles";

const useStyles = makeStyles({
  box: { flexShrink: 1, minWidth: 0, marginRight: "auto" },
  indicator: { margin: "5px 4px 5px 0" },
  label: { padding: "3px 0 3px 4px", margin: 0, color: tokens.colorNeutralForeground1 },
  input: { width: "24px" },
});

interface TickRowProps {
  label: string;
  /** The tooltip. */
  title: string;
  checked: boolean;
  onChange(checked: boolean): void;
  /** Shown at the end of the row. */
  children?: ReactNode;
}

/** A compact row of a list of checkboxes. */
export function TickRow({ label, title, checked, onChange, children }: TickRowProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <li className={common.row} title={title}>
      <Checkbox
        className={styles.box}
        input={{ className: styles.input }}
        indicator={{ className: styles.indicator }}
        label={{ children: label, className: mergeClasses(common.oneLine, styles.label) }}
        checked={checked}
        onChange={() => onChange(!checked)}
      />
      {children}
    </li>
  );
}

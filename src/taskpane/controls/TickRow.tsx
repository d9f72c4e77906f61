import { Checkbox, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { shortened } from "./shortened";
import { useCommonStyles } from "./styles";

const SHOWN_CHARACTERS = 120;

const useStyles = makeStyles({
  row: { flexWrap: "wrap", justifyContent: "flex-end", gap: "0 6px" },
  box: { flexShrink: 1, minWidth: 0, marginRight: "auto" },
  indicator: { margin: "5px 4px 5px 0" },
  label: { padding: "3px 0 3px 4px", margin: 0, color: tokens.colorNeutralForeground1, overflowWrap: "anywhere" },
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

/** A compact row of a list of checkboxes. A long label takes the whole line, and moves the rest to the next. */
export function TickRow({ label, title, checked, onChange, children }: TickRowProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <li className={mergeClasses(common.row, styles.row)} title={title}>
      <Checkbox
        className={styles.box}
        input={{ className: styles.input }}
        indicator={{ className: styles.indicator }}
        label={{ children: shortened(label, SHOWN_CHARACTERS), className: styles.label }}
        checked={checked}
        onChange={() => onChange(!checked)}
      />
      {children}
    </li>
  );
}

import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { useId, type ReactElement } from "react";
import { FOCUS_RING, FORCED_COLOURS } from "./styles";

const useStyles = makeStyles({
  group: {
    display: "flex",
    gap: "2px",
    padding: "2px",
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground3,
  },
  segment: { position: "relative", display: "flex", flex: "1 1 0" },
  input: {
    position: "absolute",
    width: "100%",
    height: "100%",
    margin: 0,
    opacity: 0,
    cursor: "pointer",
    ":hover:not(:checked) + span": { color: tokens.colorNeutralForeground1 },
    ":focus-visible + span": FOCUS_RING,
    ":checked + span": {
      border: `1px solid ${tokens.colorBrandStroke1}`,
      backgroundColor: tokens.colorNeutralBackground1,
      color: tokens.colorBrandForeground1,
      fontWeight: tokens.fontWeightSemibold,
      [FORCED_COLOURS]: { forcedColorAdjust: "none", backgroundColor: "Highlight", color: "HighlightText" },
    },
  },
  face: {
    ...typographyStyles.caption1,
    display: "flex",
    flexGrow: 1,
    alignItems: "center",
    justifyContent: "center",
    padding: "3px 2px",
    border: "1px solid transparent",
    borderRadius: tokens.borderRadiusMedium,
    color: tokens.colorNeutralForeground2,
    textAlign: "center",
  },
});

interface SegmentsProps<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

/** Radio buttons drawn side by side, which takes a third of the height. */
export function Segments<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentsProps<Value>): ReactElement {
  const styles = useStyles();
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.group}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option} className={styles.segment}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
            className={styles.input}
          />
          <span className={styles.face}>{options[option]}</span>
        </label>
      ))}
    </div>
  );
}

import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { formatCount } from "../../workbook";
import { FORCED_COLOURS, useCommonStyles } from "../controls/styles";
import { formatShare } from "../share";

const useStyles = makeStyles({
  line: { ...typographyStyles.caption1, marginBottom: "2px" },
  total: { fontWeight: tokens.fontWeightSemibold, fontVariantNumeric: "tabular-nums" },
  share: { flexShrink: 0, width: "34px", textAlign: "end", color: tokens.colorNeutralForeground3 },
  bar: {
    height: "8px",
    minWidth: "2px",
    borderRadius: tokens.borderRadiusSmall,
    backgroundColor: tokens.colorCompoundBrandBackground,
    [FORCED_COLOURS]: { backgroundColor: "Highlight" },
  },
  muted: { backgroundColor: tokens.colorNeutralStroke1, [FORCED_COLOURS]: { backgroundColor: "GrayText" } },
  negative: { backgroundColor: tokens.colorPaletteRedBorder2, [FORCED_COLOURS]: { backgroundColor: "GrayText" } },
});

interface BarChartProps {
  label: string;
  /** A muted bar stands for the rows that have no value. */
  bars: readonly { value: string; total: number; isMuted: boolean }[];
  /** What the shares are of. Left out when shares would mislead, as with negative sums. */
  whole?: number;
}

/** A list with a bar under each entry: long values stay readable in a narrow pane, and screen readers get the figures. */
export function BarChart({ label, bars, whole }: BarChartProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const longest = Math.max(...bars.map(({ total }) => Math.abs(total))) || 1;
  return (
    <ol aria-label={label} className={mergeClasses(common.plainList, common.stack)}>
      {bars.map(({ value, total, isMuted }) => (
        <li key={value}>
          <div className={mergeClasses(common.row, styles.line)}>
            <span className={mergeClasses(common.grow, common.oneLine)} title={value}>
              {value}
            </span>
            <span className={styles.total}>{formatCount(total)}</span>
            {whole !== undefined && <span className={styles.share}>{formatShare(total, whole)}</span>}
          </div>
          <div
            className={mergeClasses(styles.bar, isMuted && styles.muted, total < 0 && styles.negative)}
            style={{ width: `${(100 * Math.abs(total)) / longest}%` }}
          />
        </li>
      ))}
    </ol>
  );
}

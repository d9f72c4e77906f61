import { mergeClasses } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { PLACEHOLDER_GROUPS } from "../../core";
import type { Summary } from "../../jobs/summary";
import { counted, formatCount, textOf } from "../../workbook";
import { Notice } from "../controls/Notice";
import { Section } from "../controls/Section";
import { useCommonStyles } from "../controls/styles";
import { TextButton } from "../controls/TextButton";
import { BarChart } from "./BarChart";

const MOST_BARS = 10;

function isPlaceholder(value: unknown): boolean {
  return PLACEHOLDER_GROUPS.includes(value as string);
}

export function SummaryChart({ summary, onRefresh }: { summary: Summary; onRefresh(): void }): ReactElement {
  const common = useCommonStyles();
  const { rows, total, skippedWeights, skippedTotals, hasHiddenRows } = summary;
  const bars = rows
    .slice(0, MOST_BARS)
    .map(([value, total]) => ({ value: textOf(value), total, isMuted: isPlaceholder(value) }));
  const distinct = rows.reduce((count, [value]) => count + Number(!isPlaceholder(value)), 0);
  const hasShares = total > 0 && rows.every(([, sum]) => sum >= 0);
  return (
    <Section title={counted(distinct, "distinct value")} aside={`Total ${formatCount(total)}`}>
      <BarChart label="Top values" bars={bars} whole={hasShares ? total : undefined} />
      <div className={common.row}>
        <p className={mergeClasses(common.hint, common.grow)}>
          {rows.length > bars.length && `${formatCount(rows.length - bars.length)} more in the full table`}
        </p>
        <TextButton onClick={onRefresh}>Count again</TextButton>
      </div>
      {hasHiddenRows && <Notice intent="info">Hidden and filtered-out rows are included.</Notice>}
      {skippedTotals > 0 && <Notice intent="info">Left out {counted(skippedTotals, "row")} of totals.</Notice>}
      {skippedWeights > 0 && (
        <Notice intent="warning">Counted {counted(skippedWeights, "cell")} without a number as 0.</Notice>
      )}
    </Section>
  );
}

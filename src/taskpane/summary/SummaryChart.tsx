import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";

import { counted, formatCount, textOf, type Summary } from "../../split";
import { Notice } from "../controls/Notice";
import { Section } from "../controls/Section";
import { useCommonStyles } from "../controls/styles";
import { BarChart } from "./BarChart";

const MOST_BARS = 10;

function isPlaceholder(value: unknown): boolean {
  return value === "(none)" || value === "(not a URL)";
}

export function SummaryChart({ summary, onRefresh }: { summary: Summary; onRefresh(): void }): ReactElement {
  const common = useCommonStyles();
  const { rows, total, skippedWeights } = summary;
  const bars = rows
    .slice(0, MOST_BARS)
    .map(([value, total]) => ({ value: textOf(value), total, isMuted: isPlaceholder(value) }));
  const distinct = rows.reduce((count, [value]) => count + Number(!isPlaceholder(value)), 0);
  const hasShares = total > 0 && rows.every(([, sum]) => sum >= 0);
  return (
    <Section title={counted(distinct, "distinct value")} aside={`Total ${formatCount(total)}`}>
      <BarChart label="Top values" bars={bars} whole={hasShares ? total : undefined} />
      <p className={common.hint}>
        {rows.length > bars.length && `The top ${bars.length} are shown. `}
        <Link inline className={common.smallLink} onClick={onRefresh}>
          Count again
        </Link>
      </p>
      {skippedWeights > 0 && (
        <Notice intent="warning">Counted {counted(skippedWeights, "cell")} without a number as 0.</Notice>
      )}
    </Section>
  );
}

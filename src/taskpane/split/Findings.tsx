import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { ChevronLeft16Regular } from "@fluentui/react-icons/svg/chevron-left";
import { ChevronRight16Regular } from "@fluentui/react-icons/svg/chevron-right";
import { useState, type ReactElement, type ReactNode } from "react";
import type { SplitResult } from "../../jobs/split";
import { asJobError, counted, formatCount, type JobError } from "../../workbook";
import { ErrorNotice } from "../controls/Notice";
import { Section } from "../controls/Section";
import { THIN_LINE, useCommonStyles } from "../controls/styles";
import { TextButton } from "../controls/TextButton";
import { useLostFocus } from "../controls/useLostFocus";

const useStyles = makeStyles({
  finding: { padding: "4px 0", borderBottom: THIN_LINE },
  count: { fontWeight: tokens.fontWeightSemibold, fontVariantNumeric: "tabular-nums" },
});

/** Selects each row that is not a URL in turn. */
function BadRows({ result }: { result: SplitResult }): ReactElement {
  const common = useCommonStyles();
  const { badRows, notUrls } = result.counts;
  const [index, setIndex] = useState<number>();
  const [visit, setVisit] = useState<{ index: number; address?: string; error?: JobError }>();
  const next = useLostFocus<HTMLButtonElement>(index !== undefined);

  function goTo(wanted: number): void {
    const index = (wanted + badRows.length) % badRows.length;
    setIndex(index);
    result.selectRow(badRows[index]!).then(
      (address) => setVisit({ index, address }),
      (error) => setVisit({ index, error: asJobError(error) }),
    );
  }

  if (index === undefined) {
    return (
      <TextButton size="medium" onClick={() => goTo(0)}>
        {notUrls === 1
          ? "Go to the row that is not a URL"
          : `Go through the ${counted(notUrls, "row")} that are not URLs`}
      </TextButton>
    );
  }
  const shown = visit?.index ?? index;
  return (
    <>
      <div className={mergeClasses(common.card, common.row)}>
        <div role="status" aria-label="Selected row" className={common.grow}>
          <p className={common.paragraph}>
            {visit?.address && <b>{visit.address}: </b>}
            {badRows[shown]?.finding}
          </p>
          <p className={common.hint}>
            {formatCount(shown + 1)} of {badRows.length < notUrls && "the first "}
            {formatCount(badRows.length)}
          </p>
        </div>
        <Button aria-label="Previous row" icon={<ChevronLeft16Regular />} onClick={() => goTo(index - 1)} />
        <Button aria-label="Next row" ref={next} icon={<ChevronRight16Regular />} onClick={() => goTo(index + 1)} />
      </div>
      <ErrorNotice error={visit?.error} />
    </>
  );
}

export function Findings({ result }: { result: SplitResult }): ReactNode {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { findings, badRows } = result.counts;
  if (findings.length === 0 && badRows.length === 0) return null;
  return (
    <Section title="Findings" aside="Rows">
      <ul aria-label="Findings" className={common.plainList}>
        {findings.map(({ finding, count }) => (
          <li key={finding} className={mergeClasses(common.row, styles.finding)}>
            <span className={common.grow}>{finding}</span>
            <span className={styles.count}>{formatCount(count)}</span>
          </li>
        ))}
      </ul>
      {badRows.length > 0 && <BadRows result={result} />}
    </Section>
  );
}

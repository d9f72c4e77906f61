import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { ChevronLeft16Regular } from "@fluentui/react-icons/svg/chevron-left";
import { ChevronRight16Regular } from "@fluentui/react-icons/svg/chevron-right";
import { useState, type ReactElement, type ReactNode } from "react";
import { canUpdate, updateSplit, type SplitResult, type Visit } from "../../jobs/split";
import { asJobError, counted, formatCount, type JobError } from "../../workbook";
import { ErrorNotice } from "../controls/Notice";
import { Section } from "../controls/Section";
import { THIN_LINE, useCommonStyles } from "../controls/styles";
import { TextButton } from "../controls/TextButton";
import { useLostFocus } from "../controls/useLostFocus";
import { useSession } from "../session";
import type { Writing } from "../writing/useWriting";

const useStyles = makeStyles({
  finding: { padding: "4px 0", borderBottom: THIN_LINE },
  update: { alignSelf: "flex-start" },
  count: { fontWeight: tokens.fontWeightSemibold, fontVariantNumeric: "tabular-nums" },
});

interface FindingsProps {
  result: SplitResult;
  writing: Writing<SplitResult>;
}

/** Selects each row that is not a URL in turn. */
function BadRows({ result }: Pick<FindingsProps, "result">): ReactElement {
  const common = useCommonStyles();
  const { notUrls } = result.counts;
  const [step, setStep] = useState<{ visit?: Visit; error?: JobError }>();
  const next = useLostFocus<HTMLButtonElement>(step !== undefined);

  function go(by: 1 | -1): void {
    result.badRows.step(by).then(
      (visit) => setStep({ visit }),
      (error) => setStep((last) => ({ ...last, error: asJobError(error) })),
    );
  }

  if (!step) {
    return (
      <TextButton size="medium" onClick={() => go(1)}>
        {notUrls === 1
          ? "Go to the row that is not a URL"
          : `Go through the ${counted(notUrls, "row")} that are not URLs`}
      </TextButton>
    );
  }
  const { visit, error } = step;
  return (
    <>
      <div className={mergeClasses(common.card, common.row)}>
        <div role="status" aria-label="Selected row" className={common.grow}>
          {visit && (
            <>
              <p className={common.paragraph}>
                <b>{visit.address}: </b>
                {visit.finding}
              </p>
              <p className={common.hint}>
                {formatCount(visit.index + 1)} of {visit.listed < visit.count && "the first "}
                {formatCount(visit.listed)}
              </p>
            </>
          )}
          {!visit && !error && <p className={common.paragraph}>No such row is left.</p>}
        </div>
        <Button aria-label="Previous row" icon={<ChevronLeft16Regular />} onClick={() => go(-1)} />
        <Button aria-label="Next row" ref={next} icon={<ChevronRight16Regular />} onClick={() => go(1)} />
      </div>
      <ErrorNotice error={error} />
    </>
  );
}

export function Findings({ result, writing }: FindingsProps): ReactNode {
  const { workbook } = useSession();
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
      {badRows.length > 0 && <BadRows key={result.rows.anchor} result={result} />}
      {canUpdate(result) && (
        <Button
          size="small"
          className={styles.update}
          onClick={() => writing.run("Updating", (edited, options) => updateSplit(workbook, result, edited, options))}
        >
          Update results of retyped rows
        </Button>
      )}
    </Section>
  );
}

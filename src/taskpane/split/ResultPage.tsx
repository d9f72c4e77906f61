import { Button, makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import { ArrowUndo16Regular } from "@fluentui/react-icons/svg/arrow-undo";
import { CheckmarkCircle24Filled } from "@fluentui/react-icons/svg/checkmark-circle";
import type { ReactElement } from "react";
import type { Counts, SplitResult } from "../../jobs/split";
import { counted } from "../../workbook";
import { JobProgress } from "../controls/JobProgress";
import { ErrorNotice, Notice } from "../controls/Notice";
import { Page } from "../controls/Page";
import { useCommonStyles } from "../controls/styles";
import { useLostFocus } from "../controls/useLostFocus";
import { Findings } from "./Findings";
import type { Splitting } from "./useSplit";

const useStyles = makeStyles({
  outcome: { alignItems: "flex-start", outlineStyle: "none" },
  icon: { flexShrink: 0, color: tokens.colorBrandForeground1 },
  title: { ...typographyStyles.subtitle2, margin: "1px 0 4px", overflowWrap: "anywhere" },
  button: { flex: "1 1 0" },
});

function notesOn({ links, keptAsText }: Counts): string[] {
  return [
    links > 0 && `Read ${counted(links, "cell")} by the link behind the caption.`,
    keptAsText > 0 &&
      `${counted(keptAsText, "value")} stayed text, because the column's type would have changed the value.`,
  ].filter((note) => note !== false);
}

export function ResultPage({ result, splitting }: { result: SplitResult; splitting: Splitting }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { job, undo, close } = splitting;
  const { tooLong } = result.counts;
  const outcome = useLostFocus<HTMLDivElement>(!job.running);

  const footer = job.running ? (
    <JobProgress running={job.running} />
  ) : (
    <>
      <ErrorNotice error={job.error} />
      <div className={common.row}>
        {result.undo && (
          <Button icon={<ArrowUndo16Regular />} className={styles.button} onClick={undo}>
            Undo
          </Button>
        )}
        <Button appearance="primary" className={styles.button} onClick={close}>
          Done
        </Button>
      </div>
    </>
  );

  return (
    <Page footer={footer} isLocked={job.running !== undefined}>
      <div
        ref={outcome}
        role="status"
        aria-label="Result"
        tabIndex={-1}
        className={mergeClasses(common.row, styles.outcome)}
      >
        <CheckmarkCircle24Filled className={styles.icon} />
        <div className={common.grow}>
          <h2 className={styles.title}>{result.outcome}</h2>
          <p className={common.paragraph}>{result.headline}</p>
          {notesOn(result.counts).map((note) => (
            <p key={note} className={common.hint}>
              {note}
            </p>
          ))}
        </div>
      </div>
      {tooLong > 0 && (
        <Notice intent="warning">Wrote #VALUE! for {counted(tooLong, "value")} too long for a cell.</Notice>
      )}
      <Findings result={result} />
    </Page>
  );
}

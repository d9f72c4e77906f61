import { Button, makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import { ArrowUndo16Regular } from "@fluentui/react-icons/svg/arrow-undo";
import { CheckmarkCircle24Filled } from "@fluentui/react-icons/svg/checkmark-circle";
import type { ReactElement, ReactNode } from "react";
import { counted } from "../../workbook";
import { describeOutcome, type Written } from "../../writing";
import { JobProgress } from "../controls/JobProgress";
import { ErrorNotice, Notice } from "../controls/Notice";
import { Page } from "../controls/Page";
import { useCommonStyles } from "../controls/styles";
import { useLostFocus } from "../controls/useLostFocus";
import { Ask } from "./Ask";
import type { Writing } from "./useWriting";

const useStyles = makeStyles({
  outcome: { alignItems: "flex-start", outlineStyle: "none" },
  icon: { flexShrink: 0, color: tokens.colorBrandForeground1 },
  title: { ...typographyStyles.subtitle2, margin: "1px 0 4px", overflowWrap: "anywhere" },
  button: { flex: "1 1 0" },
});

function notesOn({ links, keptAsText }: Written): string[] {
  return [
    links > 0 && `Read ${counted(links, "cell")} by the link behind the caption.`,
    keptAsText > 0 &&
      `${counted(keptAsText, "value")} stayed text, because the column's type would have changed the value.`,
  ].filter((note) => note !== false);
}

interface ResultPageProps {
  result: Written;
  /** Such as "2,048 rows: 2,011 read, 25 blank, 12 not URLs". */
  headline: string;
  writing: Omit<Writing<unknown>, "run">;
  children?: ReactNode;
}

/** What a job wrote, with Undo and Done. */
export function ResultPage({ result, headline, writing, children }: ResultPageProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { running, error, question, undo, close } = writing;
  const { tooLong } = result;
  const outcome = useLostFocus<HTMLDivElement>(!running && !question);

  const footer = running ? (
    <JobProgress running={running} />
  ) : question ? (
    <Ask question={question} />
  ) : (
    <>
      <ErrorNotice error={error} />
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
    <Page footer={footer} isLocked={running !== undefined}>
      <div
        ref={outcome}
        role="status"
        aria-label="Result"
        tabIndex={-1}
        className={mergeClasses(common.row, styles.outcome)}
      >
        <CheckmarkCircle24Filled className={styles.icon} />
        <div className={common.grow}>
          <h2 className={styles.title}>{describeOutcome(result.outcome)}</h2>
          <p className={common.paragraph}>{headline}</p>
          {notesOn(result).map((note) => (
            <p key={note} className={common.hint}>
              {note}
            </p>
          ))}
        </div>
      </div>
      {tooLong > 0 && (
        <Notice intent="warning">Wrote #VALUE! for {counted(tooLong, "value")} too long for a cell.</Notice>
      )}
      {children}
    </Page>
  );
}

import { Button, makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import { ArrowDown16Regular } from "@fluentui/react-icons/svg/arrow-down";
import type { ReactElement } from "react";
import { addSampleSheet } from "../../jobs/sample";
import type { JobError } from "../../workbook";
import { ErrorNotice, Notice } from "../controls/Notice";
import { THIN_LINE, useCommonStyles } from "../controls/styles";
import { useSession } from "../session";
import { useJob } from "../useJob";

const useStyles = makeStyles({
  welcome: { display: "flex", flexDirection: "column", gap: "12px", margin: "auto 0", textAlign: "center" },
  title: { ...typographyStyles.subtitle2, margin: 0 },
  picture: {
    ...typographyStyles.caption1,
    display: "grid",
    justifyItems: "center",
    gap: "4px",
    color: tokens.colorNeutralForeground3,
    "@media (max-height: 460px)": { display: "none" },
  },
  cells: { display: "flex", gap: "4px", marginBottom: "8px" },
  cell: { padding: "4px 8px", border: THIN_LINE, borderRadius: tokens.borderRadiusMedium },
  newCell: { backgroundColor: tokens.colorBrandBackground2, color: tokens.colorBrandForeground2 },
  buttons: { width: "100%", maxWidth: "240px", margin: "4px auto 0" },
});

interface WelcomeProps {
  /** Why the selection is not a source. */
  problem: JobError;
  onPaste(): void;
}

/** The first screen, shown while nothing useful is selected. */
export function Welcome({ problem, onPaste }: WelcomeProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { workbook, refresh } = useSession();
  const job = useJob();
  const isAboutSelection = problem.code === "empty" || problem.code === "source";
  return (
    <div className={styles.welcome}>
      <div aria-hidden className={styles.picture}>
        <span className={styles.cell}>https://example.com/shoes?size=9</span>
        <ArrowDown16Regular />
        <div className={styles.cells}>
          {["example.com", "/shoes", "9"].map((text) => (
            <span key={text} className={mergeClasses(styles.cell, styles.newCell)}>
              {text}
            </span>
          ))}
        </div>
      </div>
      <h2 className={styles.title}>Turn links into a table</h2>
      <p className={common.paragraph}>
        Select a column of web addresses to split it into domains, paths and parameters.
      </p>
      {problem.code !== "empty" && !job.error && <Notice intent="warning">{problem.message}</Notice>}
      <ErrorNotice error={job.error} onDismiss={job.clearError} />
      <div className={mergeClasses(common.stack, styles.buttons)}>
        {isAboutSelection ? (
          <Button
            appearance="primary"
            disabledFocusable={job.running !== undefined}
            onClick={() => job.start("Adding sample data", () => addSampleSheet(workbook))}
          >
            Try sample data on a new sheet
          </Button>
        ) : (
          <Button appearance="primary" onClick={refresh}>
            Try again
          </Button>
        )}
        <Button onClick={onPaste}>Paste a list</Button>
      </div>
    </div>
  );
}

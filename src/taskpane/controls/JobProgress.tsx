import { Button, makeStyles, ProgressBar, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { Progress } from "../../workbook";
import type { Running } from "../useJob";
import { Notice } from "./Notice";
import { useCommonStyles } from "./styles";
import { useLostFocus } from "./useLostFocus";
import { NO_ANSWER, useIsStalled } from "./Waiting";

const PHASES: Record<Progress["phase"], string> = {
  reading: "Reading the URLs",
  writing: "Writing the results",
  checking: "Checking that the rows have not moved",
  finishing: "Finishing",
  removing: "Removing what was added",
  waiting: "Waiting for you to finish editing the cell",
};

const useStyles = makeStyles({ track: { backgroundColor: tokens.colorNeutralStroke2 } });

interface JobProgressProps {
  running: Running;
  /** False for work that starts by itself, not from a button that this replaces. */
  takesFocus?: boolean;
}

export function JobProgress({ running: { title, progress, cancel }, takesFocus }: JobProgressProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const isStalled = useIsStalled(progress) && progress?.phase !== "waiting";
  const percent = Math.floor(100 * (progress?.fraction ?? 0));
  const canCancel = cancel !== undefined && progress?.phase !== "finishing" && progress?.phase !== "removing";
  return (
    <div className={common.stack}>
      <div className={common.row}>
        <div className={common.grow}>
          <p className={common.heading}>
            {title}… {percent}%
          </p>
          <p role="status" className={common.hint}>
            {progress ? PHASES[progress.phase] : "Starting"}
            {/* Read out by quarters: every step would drown everything else. */}
            <span className={common.forScreenReaders}>, {percent - (percent % 25)}% done</span>
          </p>
        </div>
        <Button ref={useLostFocus<HTMLButtonElement>(takesFocus)} disabledFocusable={!canCancel} onClick={cancel}>
          Cancel
        </Button>
      </div>
      <ProgressBar aria-label={title} thickness="large" className={styles.track} max={100} value={percent} />
      {isStalled && <Notice intent="warning">{NO_ANSWER}</Notice>}
    </div>
  );
}

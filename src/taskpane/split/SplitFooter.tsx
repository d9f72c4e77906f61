import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { Preview } from "../../jobs/split";
import { counted } from "../../workbook";
import { JobProgress } from "../controls/JobProgress";
import { ErrorNotice, Notice } from "../controls/Notice";
import { useCommonStyles } from "../controls/styles";
import { useLostFocus } from "../controls/useLostFocus";
import type { Plan } from "./usePlan";
import type { Splitting } from "./useSplit";

const useStyles = makeStyles({ replaced: { maxHeight: "18vh", overflowY: "auto" } });

function Replaced({ preview: { headers, replaces } }: { preview: Preview }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const added = headers.length - replaces.length;
  return (
    <p tabIndex={0} className={mergeClasses(common.hint, styles.replaced)}>
      Replaces {replaces.join(", ")}
      {added > 0 && `, and adds ${counted(added, "column")}`}. This cannot be undone.
    </p>
  );
}

function labelOf({ preview, refusal }: Plan): string {
  if (refusal?.code === "needs-new-sheet") return "Split to a new sheet";
  return preview.replaces.length > 0 ? `Replace ${counted(preview.replaces.length, "column")}` : "Split";
}

function SplitButton({ plan, splitting }: { plan: Plan; splitting: Splitting }): ReactElement {
  // A refusal does not disable it: its cause may be gone by now, and the run checks again.
  return (
    <Button
      ref={useLostFocus<HTMLButtonElement>(splitting.hasRun)}
      appearance="primary"
      disabled={plan.preview.headers.length === 0}
      onClick={() => splitting.run(plan)}
    >
      {labelOf(plan)}
    </Button>
  );
}

/** The main button, under whatever the user should know before pressing it. */
export function SplitFooter({ plan, splitting }: { plan?: Plan; splitting: Splitting }): ReactElement {
  const { job, isUndone, forget } = splitting;
  if (job.running) return <JobProgress running={job.running} />;
  return (
    <>
      <ErrorNotice error={job.error} onDismiss={forget} />
      {isUndone && (
        <Notice intent="success" onDismiss={forget}>
          The split was undone.
        </Notice>
      )}
      {plan?.refusal && !job.error && <Notice intent="warning">{plan.refusal.message}</Notice>}
      {plan && plan.preview.replaces.length > 0 && <Replaced preview={plan.preview} />}
      {plan && <SplitButton plan={plan} splitting={splitting} />}
    </>
  );
}

import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { counted, formatCount, type JobError } from "../../workbook";
import { canBeUndone, labelOf, listed, MOST_CELLS_TO_RESTORE, type ColumnPlan, type Kind } from "../../writing";
import { JobProgress } from "../controls/JobProgress";
import { ErrorNotice, Notice } from "../controls/Notice";
import { useCommonStyles } from "../controls/styles";
import { useLostFocus } from "../controls/useLostFocus";
import { Ask } from "./Ask";
import type { Writing } from "./useWriting";

const KINDS: Record<Kind, string> = {
  text: "text",
  general: "numbers",
  integer: "integers",
  decimal: "decimals",
  boolean: "TRUE/FALSE",
  date: "dates",
  formula: "formulas",
};

const useStyles = makeStyles({ replaced: { maxHeight: "18vh", overflowY: "auto" } });

/** A sentence for each way in which columns will come to hold another kind of thing. */
function kindChanges(plan: ColumnPlan): string[] {
  const changes = new Map<string, string[]>();
  for (const column of plan.columns) {
    const [before, after] = [column.target?.kind, column.output.kind];
    if (before === undefined || before === after) continue;
    const change = `${before === "formula" ? "values" : KINDS[after]} in place of ${KINDS[before]}`;
    changes.set(change, [...(changes.get(change) ?? []), labelOf(plan, column)]);
  }
  return [...changes].map(([change, labels]) => `${listed(labels)} will hold ${change}.`);
}

function Replaced({ plan }: { plan: ColumnPlan }): ReactNode {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const labels = plan.columns.filter(({ target }) => target).map((column) => labelOf(plan, column));
  const added = plan.columns.length - labels.length;
  const changes = kindChanges(plan);
  if (labels.length === 0) return null;
  return (
    <>
      {changes.length > 0 && <Notice intent="warning">{changes.join(" ")}</Notice>}
      <p tabIndex={0} className={mergeClasses(common.hint, styles.replaced)}>
        {!canBeUndone(plan) && (
          <b>This cannot be undone, since it is over {formatCount(MOST_CELLS_TO_RESTORE)} cells. </b>
        )}
        Replaces {labels.join(", ")}
        {added > 0 && `, and adds ${counted(added, "column")}`}.
      </p>
    </>
  );
}

/** What the main button would do. */
export interface Action {
  /** Such as "Split". The button says "Replace 6 columns" instead where that is what it does. */
  label: string;
  /** Undefined unless it writes a cell for each row. */
  columns: ColumnPlan | undefined;
  /** It does not disable the button: its cause may be gone by now, and the run checks again. */
  refusal: JobError | undefined;
  isReady: boolean;
  /** Says what it is waiting for, while it is not ready. */
  waiting?: string;
  run(): void;
}

function MainButton({ action, writing }: { action: Action; writing: WriteFooterProps["writing"] }): ReactElement {
  const replaced = action.columns?.columns.filter(({ target }) => target).length ?? 0;
  // After a failure the user may want to press it again. Otherwise a stray Enter must not replace anything.
  const takesFocus = action.isReady && (writing.error !== undefined || (writing.isUndone && replaced === 0));
  return (
    <Button
      ref={useLostFocus<HTMLButtonElement>(takesFocus)}
      appearance="primary"
      disabled={!action.isReady}
      onClick={action.run}
    >
      {replaced > 0 ? `Replace ${counted(replaced, "column")}` : action.label}
    </Button>
  );
}

interface WriteFooterProps {
  writing: Omit<Writing<unknown>, "run">;
  action?: Action;
  /** Such as "The split was undone." */
  undone: string;
}

/** The main button, under whatever the user should know before pressing it. */
export function WriteFooter({ writing, action, undone }: WriteFooterProps): ReactElement {
  const common = useCommonStyles();
  const { running, error, question, isUndone, forget } = writing;
  if (running) return <JobProgress running={running} />;
  if (question) return <Ask question={question} onDismiss={forget} />;
  return (
    <>
      <ErrorNotice error={error} onDismiss={forget} />
      {isUndone && (
        <Notice intent="success" onDismiss={forget}>
          {undone}
        </Notice>
      )}
      {action?.refusal && !error && <Notice intent="warning">{action.refusal.message}</Notice>}
      {action?.columns && <Replaced plan={action.columns} />}
      {action?.waiting && (
        <p role="status" className={common.hint}>
          {action.waiting}
        </p>
      )}
      {action && <MainButton action={action} writing={writing} />}
    </>
  );
}

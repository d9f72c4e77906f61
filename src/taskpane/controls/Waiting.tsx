import { Spinner } from "@fluentui/react-components";
import { useEffect, useState, type ReactElement } from "react";
import { Notice } from "./Notice";

const PATIENCE_MS = 10_000;

export const NO_ANSWER =
  "Excel has not answered yet. Finish editing the cell or close any open dialog, and this will go on.";

/** Whether `progress` has stayed the same for longer than Excel should take to answer. */
export function useIsStalled(progress?: unknown): boolean {
  const [stalledAt, setStalledAt] = useState<{ progress: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setStalledAt({ progress }), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [progress]);
  return stalledAt !== undefined && stalledAt.progress === progress;
}

/** A spinner that skips short waits, and gives way to advice in long ones. */
export function Waiting({ label }: { label: string }): ReactElement {
  return useIsStalled() ? (
    <Notice intent="warning">{NO_ANSWER}</Notice>
  ) : (
    <Spinner size="tiny" delay={300} label={label} />
  );
}

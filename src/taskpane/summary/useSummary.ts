import { useCallback, useRef, useState } from "react";
import { summarize, type Summary, type SummaryChoices } from "../../jobs/summary";
import type { Source } from "../../source";
import type { Progress, JobError } from "../../workbook";
import { useSession } from "../session";
import { columnKey } from "../source/column-key";
import { useLoad } from "../useLoad";

export interface SummaryState {
  /** Of this column and these choices. It stays while the same column is counted again. */
  summary?: Summary;
  error?: JobError;
  /** Present while a count is under way. */
  progress?: Progress;
  isCancelled: boolean;
  cancel(): void;
  restart(): void;
}

interface Counted {
  source: Source;
  subject: string;
  summary: Summary;
}

/** Counts as soon as there is a source, and again whenever it or the choices change. */
export function useSummary(
  source: Source | undefined,
  choices: SummaryChoices | undefined,
  enabled: boolean,
): SummaryState {
  const { workbook, mayRead } = useSession();
  const { part, weightColumn = null, hosted = false } = choices ?? {};
  const [attempt, setAttempt] = useState(0);
  const subject = JSON.stringify([columnKey(source), source?.label, part, weightColumn, hosted, attempt]);
  const [progress, setProgress] = useState<Progress>();
  const [cancelled, setCancelled] = useState<string>();
  const last = useRef<Counted>(undefined);

  const count = useCallback(
    async (signal: AbortSignal) => {
      if (!source || part === undefined) return undefined;
      if (last.current?.source === source && last.current.subject === subject) return last.current;
      const onProgress = (next: Progress): void => void (signal.aborted || setProgress(next));
      signal.addEventListener("abort", () => setProgress(undefined));
      try {
        const summary = await summarize(workbook, source, { part, weightColumn, hosted }, { signal, onProgress });
        return (last.current = { source, subject, summary });
      } finally {
        if (!signal.aborted) setProgress(undefined);
      }
    },
    [workbook, source, subject, part, weightColumn, hosted],
  );

  const isCancelled = cancelled === subject;
  const { value, error } = useLoad(count, enabled && mayRead && !isCancelled);
  return {
    summary: value?.subject === subject ? value.summary : undefined,
    error: progress ? undefined : error,
    progress,
    isCancelled,
    cancel: () => setCancelled(subject),
    restart: () => setAttempt(attempt + 1),
  };
}

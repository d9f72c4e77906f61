import { useCallback, useEffect, useState } from "react";
import { summarize, type Summary, type SummaryChoices } from "../../jobs/summary";
import type { Source } from "../../source";
import { hasCode, type JobError, type Progress } from "../../workbook";
import { useSession } from "../session";
import { useWholeColumn } from "../source/useWholeColumn";
import { useLoad } from "../useLoad";

/** Delete and paste leave the selection alone, and Excel takes listening for edits for a write. */
const POLL_MS = 2500;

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

/** Counts as soon as there is a source, and again whenever it or the choices change. `choices` must keep its identity. */
export function useSummary(
  source: Source | undefined,
  choices: SummaryChoices | undefined,
  enabled: boolean,
): SummaryState {
  const { workbook, mayRead, refresh } = useSession();
  const { subject, mayReadLinks, isFollowed, revision } = useWholeColumn(source);
  const [attempt, setAttempt] = useState(0);
  const [polls, setPolls] = useState(0);
  const [cancelled, setCancelled] = useState<string>();
  const key = JSON.stringify([subject, choices, attempt]);

  const count = useCallback(
    async (signal: AbortSignal, onProgress: (progress: Progress) => void) =>
      source && choices && summarize(workbook, source, choices, { signal, onProgress, mayReadLinks }),
    [workbook, source, choices, mayReadLinks],
  );
  const isCancelled = cancelled === key;
  const isCounting = enabled && mayRead && !isCancelled;
  const { value: summary, error, interim } = useLoad(count, isCounting, revision + polls, key);

  const isStale = summary?.isSourceStale || hasCode(error, "changed");
  useEffect(() => {
    if (isStale) refresh();
  }, [isStale, refresh]);

  const outcome = summary ?? error;
  useEffect(() => {
    if (!outcome || interim || !isCounting || !isFollowed) return;
    const timer = setInterval(() => document.hidden || setPolls((last) => last + 1), POLL_MS);
    return () => clearInterval(timer);
  }, [outcome, interim, isCounting, isFollowed]);

  return {
    summary,
    error,
    progress: interim,
    isCancelled,
    cancel: () => setCancelled(key),
    restart: () => setAttempt(attempt + 1),
  };
}

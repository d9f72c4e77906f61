import { useCallback, useMemo, useState } from "react";
import type { CountOptions } from "../../jobs/match";
import type { Source } from "../../source";
import type { Progress } from "../../workbook";
import { useSession } from "../session";
import { useWholeColumn } from "../source/useWholeColumn";
import { useLoad, type Loading } from "../useLoad";

export interface Count<T> extends Loading<T | undefined, Progress> {
  /** What the user is asked to allow the reading of links for. */
  lists: Source | undefined;
  /** The lists are short enough to be counted again whenever they may have changed. */
  isFollowed: boolean;
  isCancelled: boolean;
  cancel(): void;
  restart(): void;
}

interface CountSettings {
  source: Source | undefined;
  other?: Source;
  /** Names the choices that the count depends on. */
  choices: string;
  enabled: boolean;
}

/** Runs a count over one or two whole lists in the background. `count` must keep its identity. */
export function useCount<T>(
  count: (options: CountOptions) => Promise<T> | undefined,
  { source, other, choices, enabled }: CountSettings,
): Count<T> {
  const { mayRead } = useSession();
  const [attempt, setAttempt] = useState(0);
  const [cancelled, setCancelled] = useState<string>();
  // Consent goes by identity, so this copy stands for the pair, and it lapses when either list changes.
  const lists = useMemo(() => (source && other ? { ...source } : source), [source, other]);
  const [own, second] = [useWholeColumn(lists), useWholeColumn(other ?? lists)];
  const { mayReadLinks } = own;
  const isFollowed = own.isFollowed && second.isFollowed;
  const load = useCallback(
    async (signal: AbortSignal, onProgress: (progress: Progress) => void) =>
      count({ signal, onProgress, mayReadLinks }),
    [count, mayReadLinks],
  );
  const key = JSON.stringify([own.subject, second.subject, choices, attempt]);
  const isCancelled = cancelled === key;
  const loading = useLoad(load, enabled && mayRead && !isCancelled, isFollowed ? own.revision : 0, key);
  return {
    ...loading,
    lists,
    isFollowed,
    isCancelled,
    cancel: () => setCancelled(key),
    restart: () => setAttempt(attempt + 1),
  };
}

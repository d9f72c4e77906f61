import { useEffect, useState } from "react";
import { asJobError, type JobError } from "../workbook";

export interface Loaded<T> {
  value?: T;
  error?: JobError;
}

/**
 * Runs `load` whenever it or `revision` changes, and abandons the run before. The last outcome stays until the next is
 * in, so that the pane does not flicker.
 */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, enabled = true, revision = 0): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    if (!enabled) return;
    const controller = new AbortController();
    const settle = (outcome: Loaded<T>): void => {
      if (!controller.signal.aborted) setLoaded(outcome);
    };
    load(controller.signal).then(
      (value) => settle({ value }),
      (error) => settle({ error: asJobError(error) }),
    );
    return () => controller.abort();
  }, [load, enabled, revision]);
  return loaded;
}

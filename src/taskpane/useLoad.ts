import { useEffect, useRef, useState } from "react";
import { asJobError, type JobError } from "../workbook";

export interface Loaded<T> {
  value?: T;
  error?: JobError;
}

export interface Loading<T, Interim> extends Loaded<T> {
  /** What the run that is under way has last reported. */
  interim?: Interim;
}

type Load<T, Interim> = (signal: AbortSignal, report: (interim: Interim) => void) => Promise<T>;

/**
 * Runs `load` whenever it or `revision` changes, and abandons the run before. The last outcome stays until the next is
 * in, so that the pane does not flicker.
 *
 * A `key` names what is loaded. An outcome is then shown only under its own key, and a run that went well is not
 * repeated merely because it is enabled again.
 */
export function useLoad<T, Interim = never>(
  load: Load<T, Interim>,
  enabled = true,
  revision = 0,
  key?: string,
): Loading<T, Interim> {
  const [held, setHeld] = useState<{ key?: string; state: Loading<T, Interim> }>({ key, state: {} });
  const finished = useRef<unknown[]>([]);
  useEffect(() => {
    const run = [load, revision, key];
    if (!enabled || (key !== undefined && run.every((each, index) => each === finished.current[index]))) return;
    finished.current = [];
    const controller = new AbortController();
    const { signal } = controller;
    const report = (interim: Interim): void => {
      if (signal.aborted) return;
      setHeld((last) => ({ key, state: { ...(last.key === key && last.state), interim } }));
    };
    load(signal, report).then(
      (value) => {
        if (signal.aborted) return;
        finished.current = run;
        setHeld({ key, state: { value } });
      },
      (error) => signal.aborted || setHeld({ key, state: { error: asJobError(error) } }),
    );
    return () => controller.abort();
  }, [load, enabled, revision, key]);
  return held.key === key ? held.state : {};
}

import { useState } from "react";
import { asJobError, type JobOptions, type Progress, type JobError } from "../workbook";
import { useSession } from "./session";

export interface Running {
  title: string;
  progress?: Progress;
  /** Absent when the job cannot be cancelled, or already has been. */
  cancel?: () => void;
}

export interface Job {
  running?: Running;
  /** How the last job ended, unless it went well. */
  error?: JobError;
  clearError(): void;
  start(title: string, work: (options: JobOptions) => Promise<unknown>, settings?: { cancellable: boolean }): void;
}

/** Runs work that changes the workbook. Meanwhile the pane starts nothing else and does not follow the selection. */
export function useJob(): Job {
  const { isBusy, setBusy } = useSession();
  const [running, setRunning] = useState<Running>();
  const [error, setError] = useState<JobError>();
  const update = (change: Partial<Running>): void => setRunning((last) => last && { ...last, ...change });

  const start: Job["start"] = (title, work, settings) => {
    if (isBusy) return;
    const controller = new AbortController();
    const cancel = (): void => {
      controller.abort();
      update({ title: "Cancelling", cancel: undefined });
    };
    setBusy(true);
    setError(undefined);
    setRunning({ title, cancel: settings?.cancellable ? cancel : undefined });
    void work({ signal: controller.signal, onProgress: (progress) => update({ progress }) })
      .catch((failure) => setError(asJobError(failure)))
      .finally(() => {
        setRunning(undefined);
        setBusy(false);
      });
  };

  return { running, error, clearError: () => setError(undefined), start };
}

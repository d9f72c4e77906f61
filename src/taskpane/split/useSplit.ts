import { useState } from "react";
import { runSplit, type SplitResult } from "../../jobs/split";
import { useSession } from "../session";
import type { SourceState } from "../source/useSource";
import { useJob, type Job } from "../useJob";
import type { Plan } from "./usePlan";

/** A split from the press of the button until its result is closed. */
export interface Splitting {
  job: Job;
  result?: SplitResult;
  hasRun: boolean;
  isUndone: boolean;
  run(plan: Plan): void;
  undo(): void;
  close(): void;
  /** Clears what is said about the last run. */
  forget(): void;
}

export function useSplit({ keep }: SourceState): Splitting {
  const { workbook } = useSession();
  const job = useJob();
  const [result, setResult] = useState<SplitResult>();
  const [hasRun, setHasRun] = useState(false);
  const [isUndone, setUndone] = useState(false);

  function forget(): void {
    job.clearError();
    setUndone(false);
  }

  function close(): void {
    void result?.dismiss();
    setResult(undefined);
    forget();
  }

  function run({ source, choices, setReplaceOwn }: Plan): void {
    setHasRun(true);
    forget();
    job.start(
      "Splitting",
      async (options) => {
        const outcome = await runSplit(workbook, source, choices, options);
        // The results are there even if Excel will not scroll to them.
        await outcome.reveal().catch(() => undefined);
        keep();
        setReplaceOwn([]);
        setResult(outcome);
      },
      { cancellable: true },
    );
  }

  function undo(): void {
    job.start("Undoing", async (options) => {
      await result?.undo?.(options);
      keep();
      close();
      setUndone(true);
    });
  }

  return { job, result, hasRun, isUndone, run, undo, close, forget };
}

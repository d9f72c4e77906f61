import { useState } from "react";
import type { Source } from "../../source";
import { hasCode, rowEnd, type JobError } from "../../workbook";
import { EditedColumnsError, type Placing, type WritingOptions, type Written } from "../../writing";
import { columnKey } from "../source/column-key";
import type { SourceState } from "../source/useSource";
import { useJob, type Running } from "../useJob";

/** Writes, given the user's answer about edited columns if they have been asked. */
export type Work<Result> = (edited: Placing["edited"], options: WritingOptions) => Promise<Result>;

/** Something that the user has to decide before the work can go on. */
export interface Question {
  message: string;
  /** The one that loses nothing comes first. */
  answers: { label: string; choose(): void }[];
}

/** A job that writes, from the press of its button until its result is closed. */
export interface Writing<Result> {
  running?: Running;
  error?: JobError;
  question?: Question;
  result?: Result;
  isUndone: boolean;
  /** Shows the work's result, in place of any other. */
  run(title: string, work: Work<Result>): void;
  undo(): void;
  close(): void;
  /** Clears what is said about the last run. */
  forget(): void;
}

/** Changes when the user picks other cells, but not when the same list grows or is edited. */
function subjectOf(source: Source | undefined): unknown {
  if (source?.kind !== "sheet") return source;
  const { area, list, corrections } = source;
  return JSON.stringify([columnKey(source), area.row, rowEnd(list) - rowEnd(area), corrections]);
}

/** A job that waited for the user to finish typing, and then found that it mattered, starts over with what they typed. */
async function againIfTypedIn<Result>(
  work: (options: WritingOptions) => Promise<Result>,
  options: WritingOptions,
): Promise<Result> {
  let hasWaited = false;
  try {
    return await work({
      ...options,
      onProgress(progress) {
        hasWaited ||= progress.phase === "waiting";
        options.onProgress?.(progress);
      },
    });
  } catch (error) {
    if (hasWaited && hasCode(error, "changed")) return againIfTypedIn(work, options);
    throw error;
  }
}

export function useWriting<Result extends Written>(source: SourceState): Writing<Result> {
  const job = useJob();
  const [result, setResult] = useState<Result>();
  const [question, setQuestion] = useState<Question>();
  const [isUndone, setUndone] = useState(false);
  const [subject, setSubject] = useState(subjectOf(source.value));
  const [pastedList, setPastedList] = useState<Source>();

  function forget(): void {
    job.clearError();
    setQuestion(undefined);
    setUndone(false);
  }

  // What was said of one source says nothing of the next, unless it tells what was left in the workbook.
  if (subject !== subjectOf(source.value)) {
    setSubject(subjectOf(source.value));
    if (!result) {
      setQuestion(undefined);
      if (job.error?.code !== "left-behind") job.clearError();
      if (source.value) setUndone(false);
    }
  }

  function close(): void {
    void result?.dismiss();
    setResult(undefined);
    forget();
  }

  function run(title: string, work: Work<Result>, edited?: Placing["edited"]): void {
    forget();
    const start = async (options: WritingOptions): Promise<void> => {
      try {
        setResult(await againIfTypedIn((watched) => work(edited, watched), { ...options, reveal: true }));
      } catch (error) {
        // If the selection has moved meanwhile, following it would take the message away unread.
        if (!source.isPasting && !hasCode(error, "editing")) source.keep();
        if (!(error instanceof EditedColumnsError)) throw error;
        const answer = (replace: boolean) => (): void => run(title, work, { columns: error.columns, replace });
        const answers = [
          { label: "Keep mine, add new columns", choose: answer(false) },
          { label: "Replace mine", choose: answer(true) },
        ];
        return setQuestion({ message: error.message, answers });
      }
      if (!result) setPastedList(source.isPasting ? source.value : undefined);
      // A pasted list now has a sheet, which is where it is mended and split again.
      if (source.isPasting) source.setPasting(false);
      else source.keep();
    };
    job.start(title, start, { cancellable: true });
  }

  function undo(despiteFormulas = false): void {
    forget();
    job.start("Undoing", async (options) => {
      try {
        await result?.undo?.({ ...options, despiteFormulas });
      } catch (error) {
        if (!hasCode(error, "needs-consent")) throw error;
        const answers = [
          { label: "Keep the results", choose: forget },
          { label: "Undo anyway", choose: () => undo(true) },
        ];
        return setQuestion({ message: (error as JobError).message, answers });
      }
      if (pastedList) {
        source.setPasting(true);
        setSubject(pastedList);
      } else source.keep();
      close();
      setUndone(true);
    });
  }

  return { running: job.running, error: job.error, question, result, isUndone, run, undo: () => undo(), close, forget };
}

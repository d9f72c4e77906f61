import { useState } from "react";
import type { Source } from "../../source";
import { hasCode, type JobError } from "../../workbook";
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

function keyOf(source: Source | undefined): string {
  return source?.kind === "sheet" ? `${columnKey(source)}:${source.list.row}` : String(source?.label);
}

export function useWriting<Result extends Written>(source: SourceState): Writing<Result> {
  const job = useJob();
  const [result, setResult] = useState<Result>();
  const [question, setQuestion] = useState<Question>();
  const [isUndone, setUndone] = useState(false);
  const [subject, setSubject] = useState(keyOf(source.value));

  function forget(): void {
    job.clearError();
    setQuestion(undefined);
    setUndone(false);
  }

  // What was said of one source says nothing of the next.
  if (source.value && subject !== keyOf(source.value)) {
    setSubject(keyOf(source.value));
    if (!result) forget();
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
        setResult(await work(edited, { ...options, reveal: true }));
      } catch (error) {
        if (!(error instanceof EditedColumnsError)) throw error;
        const answer = (replace: boolean) => (): void => run(title, work, { columns: error.columns, replace });
        const answers = [
          { label: "Keep mine, add new columns", choose: answer(false) },
          { label: "Replace mine", choose: answer(true) },
        ];
        return setQuestion({ message: error.message, answers });
      }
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
      source.keep();
      close();
      setUndone(true);
    });
  }

  return { running: job.running, error: job.error, question, result, isUndone, run, undo: () => undo(), close, forget };
}

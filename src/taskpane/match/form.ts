import type { Subject } from "../../jobs/match";
import type { Source } from "../../source";
import type { Workbook } from "../../workbook";
import {
  demandPossible,
  refusalOf,
  type ColumnPlan,
  type ColumnRecord,
  type Destination,
  type WritingOptions,
  type Written,
} from "../../writing";
import type { Writing } from "../writing/useWriting";
import type { Action } from "../writing/WriteFooter";

/** What either job wrote, with what there is to say about it. */
export interface MatchResult extends Written {
  headline: string;
  notes: (string | undefined)[];
  warnings?: (string | undefined)[];
}

/** What the tab hands to each of its forms. */
export interface FormContext {
  workbook: Workbook;
  source: Source | undefined;
  record: ColumnRecord | undefined;
  writing: Writing<MatchResult>;
  /** The form is in view. */
  isActive: boolean;
  replaceOwn: string[];
  setReplaceOwn(headers: string[]): void;
}

interface ColumnsJob {
  label: string;
  /** While it runs. */
  title: string;
  plan(subject: Subject): ColumnPlan;
  write(subject: Subject, options: WritingOptions): Promise<MatchResult>;
}

/** The main button of a job. Where the sheet cannot take new columns, it offers a new sheet. */
export function actionFor(context: FormContext, job: ColumnsJob): Action | undefined {
  const { source, record, writing, replaceOwn } = context;
  if (!source || !record) return undefined;
  const subjectFor = (destination: Destination): Subject => ({
    source,
    record,
    placing: { destination, prefix: null, replaceOwn },
  });
  const failure = writing.error?.code === "needs-new-sheet" ? writing.error : undefined;
  const refusal = failure ?? refusalOf(() => demandPossible(job.plan(subjectFor("after"))));
  const needsSheet = refusal?.code === "needs-new-sheet";
  const subject = subjectFor(needsSheet ? "sheet" : "after");
  return {
    label: needsSheet ? `${job.label} on a new sheet` : job.label,
    columns: job.plan(subject),
    refusal,
    isReady: true,
    run: () =>
      writing.run(job.title, async (edited, options) => {
        const result = await job.write({ ...subject, placing: { ...subject.placing, edited } }, options);
        context.setReplaceOwn([]);
        return result;
      }),
  };
}

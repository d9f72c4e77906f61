import { makeStyles } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { ErrorNotice, Notice } from "../controls/Notice";
import { Page } from "../controls/Page";
import { Segments } from "../controls/Segments";
import { useSession } from "../session";
import { columnKey } from "../source/column-key";
import { SourceView } from "../source/SourceView";
import type { TabProps } from "../tab-props";
import { useScopedState } from "../useScopedState";
import { ResultPage } from "../writing/ResultPage";
import { useRecord } from "../writing/useRecord";
import { useWriting } from "../writing/useWriting";
import { WriteFooter } from "../writing/WriteFooter";
import { DuplicatesForm } from "./DuplicatesForm";
import type { FormContext, MatchResult } from "./form";
import { Hints } from "./Hints";
import { LookupForm } from "./LookupForm";
import { useDuplicates } from "./useDuplicates";
import { useLookup } from "./useLookup";

const JOBS = { duplicates: "Find duplicates", lookup: "Find in another list" };
type Job = keyof typeof JOBS;

const useStyles = makeStyles({ form: { display: "flex", flexDirection: "column", gap: "16px" } });

export function MatchTab({ source: state, isActive }: TabProps): ReactElement {
  const styles = useStyles();
  const { workbook } = useSession();
  const { value: source } = state;
  const writing = useWriting<MatchResult>(state);
  const { result, running } = writing;
  const record = useRecord(isActive);
  const [job, setJob] = useState<Job>("duplicates");
  const [replaceOwn, setReplaceOwn] = useScopedState<string[]>(columnKey(source), []);
  const contextOf = (name: Job): FormContext => ({
    ...{ workbook, source, writing, replaceOwn, setReplaceOwn },
    record: record.value,
    isActive: isActive && !result && job === name,
  });
  const duplicates = useDuplicates(contextOf("duplicates"));
  const lookup = useLookup(contextOf("lookup"));
  if (result) {
    return (
      <ResultPage result={result} headline={result.headline} writing={writing}>
        {result.warnings?.filter(Boolean).map((warning) => (
          <Notice key={warning} intent="warning">
            {warning}
          </Notice>
        ))}
        <Hints lines={result.notes} />
      </ResultPage>
    );
  }

  const { action } = { duplicates, lookup }[job];
  const footer = <WriteFooter writing={writing} action={action} undone="That was undone." />;
  return (
    <Page footer={footer} isLocked={running !== undefined}>
      <SourceView state={state} />
      {source && (
        // What was said or asked about the last run does not hold for other choices.
        <div className={styles.form} onChange={writing.forget}>
          <ErrorNotice error={record.error} />
          <Segments<Job> label="What to find" options={JOBS} value={job} onChange={setJob} />
          {job === "duplicates" ? (
            <DuplicatesForm form={duplicates} context={contextOf(job)} />
          ) : (
            <LookupForm form={lookup} context={contextOf(job)} />
          )}
        </div>
      )}
    </Page>
  );
}

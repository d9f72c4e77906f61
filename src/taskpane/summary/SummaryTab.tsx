import { Button, Field, makeStyles } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { Choice } from "../controls/Choice";
import { JobProgress } from "../controls/JobProgress";
import { ErrorNotice, Notice } from "../controls/Notice";
import { Page } from "../controls/Page";
import { useCommonStyles } from "../controls/styles";
import { Waiting } from "../controls/Waiting";
import { SUMMARY_GROUPS } from "../preferences";
import { HostedToggle } from "../source/HostedToggle";
import { SourceView } from "../source/SourceView";
import type { TabProps } from "../tab-props";
import { ExportButton } from "./ExportButton";
import { SummaryChart } from "./SummaryChart";
import { useSummary, type SummaryState } from "./useSummary";
import { useSummaryChoices, type SummaryForm } from "./useSummaryChoices";

const useStyles = makeStyles({
  field: { gridTemplateColumns: "80px minmax(0, 1fr)" },
});

function Outcome({ form, state }: { form: SummaryForm; state: SummaryState }): ReactNode {
  if (form.error) return <ErrorNotice error={form.error} />;
  if (form.hasNoParameters) return <Notice intent="info">These URLs have no parameters to count by.</Notice>;
  if (!form.choices) return <Waiting label="Looking for parameters" />;
  if (state.summary) return <SummaryChart summary={state.summary} onRefresh={state.restart} />;
  if (state.error || state.isCancelled) {
    return (
      <>
        <ErrorNotice error={state.error} />
        <Button onClick={state.restart}>Count again</Button>
      </>
    );
  }
  return (
    <JobProgress running={{ title: "Counting", progress: state.progress, cancel: state.cancel }} takesFocus={false} />
  );
}

export function SummaryTab(props: TabProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { source, preferences, onChange, isActive } = props;
  const form = useSummaryChoices(props);
  const state = useSummary(source.value, form.choices, isActive);
  return (
    <Page footer={source.value && <ExportButton choices={state.summary && form.choices} source={source} />}>
      <SourceView state={source} />
      {source.value && (
        <>
          <div className={common.stack}>
            <Field orientation="horizontal" className={styles.field} label="Group by">
              <Choice
                options={SUMMARY_GROUPS}
                value={preferences.summaryBy}
                onChange={(summaryBy) => onChange({ summaryBy })}
              />
            </Field>
            <Field orientation="horizontal" className={styles.field} label="Show">
              <Choice {...form.measure} />
            </Field>
            {form.parameter && (
              <Field orientation="horizontal" className={styles.field} label="Parameter">
                <Choice {...form.parameter} />
              </Field>
            )}
          </div>
          <Outcome form={form} state={state} />
          {preferences.summaryBy === "domain" && <HostedToggle preferences={preferences} onChange={onChange} />}
        </>
      )}
    </Page>
  );
}

import { Button, Field, makeStyles } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { findPart, read } from "../../core";
import type { Source } from "../../source";
import { hasCode } from "../../workbook";
import { Choice } from "../controls/Choice";
import { JobProgress } from "../controls/JobProgress";
import { ErrorNotice, Notice } from "../controls/Notice";
import { Page } from "../controls/Page";
import { SearchField } from "../controls/SearchField";
import { useCommonStyles } from "../controls/styles";
import { Waiting } from "../controls/Waiting";
import { columnKey } from "../source/column-key";
import { HostedToggle } from "../source/HostedToggle";
import { LinksOffer } from "../source/LinksOffer";
import { SourceView } from "../source/SourceView";
import type { TabProps } from "../tab-props";
import { ExportButton } from "./ExportButton";
import { GroupChoice } from "./GroupChoice";
import { SummaryChart } from "./SummaryChart";
import { useSummary, type SummaryState } from "./useSummary";
import { useSummaryChoices, type SummaryForm } from "./useSummaryChoices";

const useStyles = makeStyles({
  field: { gridTemplateColumns: "80px minmax(0, 1fr)" },
});

/** As in an analytics export, where every row would be counted as (none). */
function hasNoSites({ sample }: Source, { choices }: SummaryForm): boolean {
  const kinds = sample.map((cell) => read(cell).kind);
  const isBySite = choices?.part === "domain" || choices?.part === "host";
  return isBySite && kinds.includes("relative") && !kinds.includes("url");
}

function Outcome({ source, form, state }: { source: Source; form: SummaryForm; state: SummaryState }): ReactNode {
  const { scan } = form;
  if (form.error) return <ErrorNotice error={form.error} />;
  if (scan?.needsLinks || hasCode(state.error, "needs-consent"))
    return <LinksOffer source={source} needsLinks unchecked={0} />;
  if (!form.choices) {
    if (!scan?.done) return <Waiting label="Looking for parameters" />;
    const none = form.search ? "No parameter has that name." : "These URLs have no parameters to count by.";
    return (
      <>
        <Notice intent="info">{none}</Notice>
        <LinksOffer source={source} needsLinks={false} unchecked={scan.unchecked} />
      </>
    );
  }
  if (state.summary) {
    return (
      <>
        <LinksOffer source={source} needsLinks={false} unchecked={state.summary.unchecked} />
        {hasNoSites(source, form) && (
          <Notice intent="info">These are paths without a site. Try grouping by First folder or by Path.</Notice>
        )}
        <SummaryChart summary={state.summary} onRefresh={state.restart} />
      </>
    );
  }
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
    <Page
      footer={
        source.value && (
          <ExportButton key={columnKey(source.value)} choices={state.summary && form.choices} source={source} />
        )
      }
    >
      <SourceView state={source} />
      {source.value && (
        <>
          <div className={common.stack}>
            <Field orientation="horizontal" className={styles.field} label="Group by">
              <GroupChoice value={preferences.summaryBy} onChange={(summaryBy) => onChange({ summaryBy })} />
            </Field>
            <Field orientation="horizontal" className={styles.field} label="Show">
              <Choice {...form.measure} />
            </Field>
            {form.search && <SearchField label="Find a parameter" {...form.search} />}
            {form.parameter && (
              <Field orientation="horizontal" className={styles.field} label="Parameter">
                <Choice {...form.parameter} />
              </Field>
            )}
          </div>
          <Outcome source={source.value} form={form} state={state} />
          {findPart(preferences.summaryBy)?.followsHosted && (
            <HostedToggle preferences={preferences} onChange={onChange} />
          )}
        </>
      )}
    </Page>
  );
}

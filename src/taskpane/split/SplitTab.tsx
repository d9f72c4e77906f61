import { useState, type ReactElement } from "react";
import { headlineOf, planSplit, runSplit, type SplitResult } from "../../jobs/split";
import { ErrorNotice } from "../controls/Notice";
import { Page } from "../controls/Page";
import type { ChangePreferences } from "../preferences";
import { useSession } from "../session";
import { SourceView } from "../source/SourceView";
import type { TabProps } from "../tab-props";
import { ResultPage } from "../writing/ResultPage";
import { useRecord } from "../writing/useRecord";
import { useWriting } from "../writing/useWriting";
import { WriteFooter, type Action } from "../writing/WriteFooter";
import { Findings } from "./Findings";
import { Options } from "./Options";
import { PreviewSection } from "./PreviewSection";
import { usePlan, type Plan } from "./usePlan";
import { WhatToAdd } from "./WhatToAdd";

function whyWaiting({ scan, choices }: Plan): string {
  if (scan?.needsLinks) return "Waiting for the links behind the captions. Use the button above to read them.";
  return choices.mode === "columns"
    ? "Waiting until every row has been searched for parameters."
    : "Waiting until every row has been checked, since formulas cannot take captions or errors.";
}

export function SplitTab(props: TabProps): ReactElement {
  const { source, preferences, isActive } = props;
  const { workbook } = useSession();
  const writing = useWriting<SplitResult>(source);
  const { result, running, error } = writing;
  const record = useRecord(isActive);
  const [showsAllParts, setShowsAllParts] = useState(false);
  const wantsScan = showsAllParts && preferences.mode === "parts";
  const plan = usePlan(
    { ...props, isActive: isActive && !result },
    { record: record.value, wantsScan, failure: error, onChange: writing.forget },
  );
  if (result) {
    return (
      <ResultPage result={result} headline={headlineOf(result.counts)} writing={writing}>
        <Findings result={result} writing={writing} />
      </ResultPage>
    );
  }

  const onChange: ChangePreferences = (change) => {
    writing.forget();
    props.onChange(change);
  };
  const actionOf = (shown: Plan): Action => ({
    label: shown.refusal?.code === "needs-new-sheet" ? "Split to a new sheet" : "Split",
    columns: shown.columns,
    refusal: shown.refusal,
    isReady: shown.preview.headers.length > 0 && !shown.awaitsScan,
    waiting: shown.awaitsScan ? whyWaiting(shown) : undefined,
    run: () =>
      writing.run("Splitting", async (edited, options) => {
        const done = await runSplit(workbook, planSplit({ ...shown, choices: { ...shown.choices, edited } }), options);
        shown.setReplaceOwn([]);
        return done;
      }),
  });
  const footer = <WriteFooter writing={writing} action={plan && actionOf(plan)} undone="The split was undone." />;
  return (
    <Page footer={footer} isLocked={running !== undefined}>
      <SourceView state={source} scan={plan?.scan} />
      {source.value && <ErrorNotice error={record.error} />}
      {plan && (
        <>
          <WhatToAdd {...{ plan, preferences, onChange, showsAllParts, setShowsAllParts }} />
          <PreviewSection plan={plan} />
          <Options {...{ plan, preferences, onChange }} />
        </>
      )}
    </Page>
  );
}

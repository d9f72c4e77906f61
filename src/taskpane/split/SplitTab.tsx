import { useState, type ReactElement } from "react";
import { Page } from "../controls/Page";
import type { ChangePreferences } from "../preferences";
import { SourceView } from "../source/SourceView";
import type { TabProps } from "../tab-props";
import { Options } from "./Options";
import { PreviewSection } from "./PreviewSection";
import { ResultPage } from "./ResultPage";
import { SplitFooter } from "./SplitFooter";
import { usePlan } from "./usePlan";
import { useSplit } from "./useSplit";
import { WhatToAdd } from "./WhatToAdd";

export function SplitTab(props: TabProps): ReactElement {
  const { source, preferences, isActive } = props;
  const splitting = useSplit(source);
  const { job, result } = splitting;
  const [showsAllParts, setShowsAllParts] = useState(false);
  const plan = usePlan({ ...props, isActive: isActive && !result }, showsAllParts && preferences.mode === "parts");
  if (result) return <ResultPage result={result} splitting={splitting} />;

  const onChange: ChangePreferences = (change) => {
    splitting.forget();
    props.onChange(change);
  };
  return (
    <Page footer={<SplitFooter plan={plan} splitting={splitting} />} isLocked={job.running !== undefined}>
      <SourceView state={source} scan={plan?.scan} />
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

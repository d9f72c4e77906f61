import type { ReactElement } from "react";
import type { DuplicateCounts } from "../../jobs/match";
import { Section } from "../controls/Section";
import { useCommonStyles } from "../controls/styles";
import { BarChart } from "../summary/BarChart";
import { ChoiceRow } from "./ChoiceRow";
import { ColumnsPreview } from "./ColumnsPreview";
import { Counted } from "./Counted";
import type { FormContext } from "./form";
import { Hints } from "./Hints";
import { MethodWarning } from "./MethodWarning";
import type { Duplicates } from "./useDuplicates";
import { describeLeftOut, describeRepeats, duplicatesHeadline, LEVELS, METHOD_HINTS } from "./wording";

function Groups({ counts }: { counts: DuplicateCounts }): ReactElement {
  const { largest, groups, rows, level } = counts;
  const bars = largest.map(({ key, size }) => ({ value: key, total: size, isMuted: false }));
  return (
    <Section title={duplicatesHeadline(counts)} aside={groups > largest.length && "Largest"}>
      {groups > 0 && <BarChart label="Largest groups" bars={bars} />}
      <Hints lines={[describeRepeats(counts), describeLeftOut(rows, level)]} />
    </Section>
  );
}

export function DuplicatesForm({ form, context }: { form: Duplicates; context: FormContext }): ReactElement {
  const common = useCommonStyles();
  const { level, count, action } = form;
  return (
    <>
      <div className={common.stack}>
        <ChoiceRow label="Match by" options={LEVELS} value={level} onChange={form.setLevel} />
        <Hints lines={[METHOD_HINTS[level]]} />
        {context.source && <MethodWarning method={level} lists={[context.source]} />}
      </div>
      <Counted count={count}>{({ counts }) => <Groups counts={counts} />}</Counted>
      {action?.columns && (
        <ColumnsPreview plan={action.columns} rows={count.value?.rows} onReplaceOwn={context.setReplaceOwn} />
      )}
    </>
  );
}

import { mergeClasses } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import type { LookupPreview } from "../../jobs/match";
import { columnLetters } from "../../workbook";
import { Fold } from "../controls/Fold";
import { Section } from "../controls/Section";
import { useCommonStyles } from "../controls/styles";
import { TextButton } from "../controls/TextButton";
import { TickRow } from "../controls/TickRow";
import { formatShare } from "../share";
import { ChoiceRow } from "./ChoiceRow";
import { ColumnsPreview } from "./ColumnsPreview";
import { Counted } from "./Counted";
import type { FormContext } from "./form";
import { Hints } from "./Hints";
import { MethodWarning } from "./MethodWarning";
import { OtherListFields } from "./OtherListFields";
import type { Closeness, Lookup } from "./useLookup";
import { describeLeftOut, describeSeveral, describeUnmatched, lookupHeadline, METHOD_HINTS, METHODS } from "./wording";

const CLOSENESS: Record<Closeness, string> = {
  likely: "Likely matches",
  possible: "Possible ones too",
  any: "Any best guess",
};

function Matches({ preview, form }: { preview: LookupPreview; form: Lookup }): ReactElement {
  const { counts, otherRows, unmatched } = preview;
  const { method } = form;
  const { compared } = counts.rows;
  return (
    <Section title={lookupHeadline(counts)} aside={compared > 0 && formatShare(counts.found, compared)}>
      <Hints
        lines={[
          describeSeveral(counts),
          describeLeftOut(counts.rows, method),
          method === "pattern" ? undefined : describeLeftOut(otherRows, method, "Left out of the other list"),
        ]}
      />
      {unmatched > 0 && (
        <div>
          <Hints lines={[describeUnmatched(unmatched, method)]} />
          <TextButton
            onClick={form.listUnmatched}
          >{`List ${unmatched === 1 ? "it" : "them"} on a new sheet`}</TextButton>
        </div>
      )}
    </Section>
  );
}

function CopiedColumns({ form: { offered, copied, setCopied } }: { form: Lookup }): ReactNode {
  const common = useCommonStyles();
  if (offered.length === 0) return null;
  return (
    <Fold title="Copy its columns" digest={copied.map(({ label }) => label).join(", ")}>
      <ul className={mergeClasses(common.plainList, common.scrollingList)}>
        {offered.map((column) => (
          <TickRow
            key={column.index}
            label={column.label}
            title={`${columnLetters(column.index)}: ${column.label}`}
            checked={copied.includes(column)}
            onChange={(isTicked) =>
              setCopied(isTicked ? [...copied, column] : copied.filter((each) => each !== column))
            }
          />
        ))}
      </ul>
    </Fold>
  );
}

export function LookupForm({ form, context }: { form: Lookup; context: FormContext }): ReactElement {
  const common = useCommonStyles();
  const { other, method, copied, count, action } = form;
  const { source } = context;
  const rows = count.value?.rows.map(({ title, cells }, row) => ({
    title,
    cells: [...cells, ...copied.map(({ index }) => count.value?.beside[row]?.get(index) ?? "")],
  }));
  const copiesNumbers = copied.some(({ sample }) => sample.some((cell) => typeof cell === "number"));
  return (
    <>
      <div className={common.stack}>
        <OtherListFields other={other} />
        <ChoiceRow label="Match by" options={METHODS} value={method} onChange={form.setMethod} />
        <Hints lines={[METHOD_HINTS[method]]} />
        {method === "closest" && (
          <ChoiceRow label="Accept" options={CLOSENESS} value={form.closeness} onChange={form.setCloseness} />
        )}
        {source && other.list && <MethodWarning method={method} lists={[source, other.list]} />}
      </div>
      {other.list && <Counted count={count}>{(preview) => <Matches preview={preview} form={form} />}</Counted>}
      <CopiedColumns form={form} />
      {action?.columns && (
        <ColumnsPreview
          plan={action.columns}
          rows={rows}
          hint={copiesNumbers ? "In the sheet, numbers and dates keep their formats." : undefined}
          onReplaceOwn={context.setReplaceOwn}
        />
      )}
    </>
  );
}

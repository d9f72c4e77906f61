import type { ReactNode } from "react";
import { counted } from "../../workbook";
import type { Destination } from "../../writing";
import { Grid } from "../controls/Grid";
import { Section } from "../controls/Section";
import { useCommonStyles } from "../controls/styles";
import { OwnColumns } from "../writing/OwnColumns";
import type { Plan } from "./usePlan";

const SHOWN_ROWS = 4;
const SHOWN_NAMES = 20;

const PLACES: Record<Destination, string> = {
  after: "after the data",
  beside: "next to the source",
  sheet: "on a new sheet",
};

function namesOf(headers: string[]): string {
  const more = headers.length - SHOWN_NAMES;
  return headers.slice(0, SHOWN_NAMES).join(", ") + (more > 0 ? ` and ${counted(more, "more column")}` : "");
}

export function PreviewSection({ plan }: { plan: Plan }): ReactNode {
  const common = useCommonStyles();
  const { headers, rows, copied, destination, writesHeaders, defaultPrefix } = plan.preview;
  if (headers.length === 0) {
    if (plan.awaitsScan && plan.choices.mode === "columns") return null;
    return (
      <Section title="Preview">
        <p className={common.hint}>Tick at least one {plan.choices.mode === "parts" ? "part" : "parameter"}.</p>
      </Section>
    );
  }
  const columns = counted(headers.length, "column");
  return (
    <Section
      title="Preview"
      aside={plan.columns?.columns.some(({ target }) => target) ? columns : `${columns} ${PLACES[destination]}`}
    >
      <Grid
        label="Preview"
        headers={headers}
        prefix={plan.choices.prefix ?? defaultPrefix}
        rows={rows.slice(0, SHOWN_ROWS).map(({ source, cells }) => ({ cells, title: source }))}
      />
      {!writesHeaders && <p className={common.hint}>The source has no header, so none will be written.</p>}
      {plan.whyValues && <p className={common.hint}>Values will be written. {plan.whyValues}</p>}
      {copied.length > 1 && <p className={common.hint}>Copied to each row: {namesOf(copied)}.</p>}
      {plan.columns && <OwnColumns plan={plan.columns} onChange={plan.setReplaceOwn} />}
    </Section>
  );
}

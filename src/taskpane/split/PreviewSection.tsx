import type { ReactElement } from "react";
import type { Destination } from "../../jobs/split";
import { counted } from "../../workbook";
import { Grid } from "../controls/Grid";
import { Section } from "../controls/Section";
import { useCommonStyles } from "../controls/styles";
import { TickRow } from "../controls/TickRow";
import type { Plan } from "./usePlan";

const SHOWN_ROWS = 4;

const PLACES: Record<Destination, string> = {
  after: "after the data",
  beside: "next to the source",
  sheet: "on a new sheet",
};

function OwnColumns({ plan: { preview, choices, setReplaceOwn } }: { plan: Plan }): ReactElement {
  const common = useCommonStyles();
  const others = (header: string): string[] => choices.replaceOwn.filter((other) => other !== header);
  return (
    <div>
      <p className={common.hint}>
        You already have {preview.ownColumns.length === 1 ? "a column of this name" : "columns of these names"}. Yours
        will stay and the new get a number, unless you tick:
      </p>
      <ul className={common.plainList}>
        {preview.ownColumns.map((header) => (
          <TickRow
            key={header}
            label={`Replace ${header}`}
            title={header}
            checked={choices.replaceOwn.includes(header)}
            onChange={(isTicked) => setReplaceOwn(isTicked ? [...others(header), header] : others(header))}
          />
        ))}
      </ul>
    </div>
  );
}

export function PreviewSection({ plan }: { plan: Plan }): ReactElement {
  const common = useCommonStyles();
  const { headers, rows, destination, replaces, ownColumns, writesHeaders, defaultPrefix } = plan.preview;
  if (headers.length === 0) {
    return (
      <Section title="Preview">
        <p className={common.hint}>Tick at least one {plan.choices.mode === "parts" ? "part" : "parameter"}.</p>
      </Section>
    );
  }
  const columns = counted(headers.length, "column");
  return (
    <Section title="Preview" aside={replaces.length > 0 ? columns : `${columns} ${PLACES[destination]}`}>
      <Grid
        label="Preview"
        headers={headers}
        prefix={plan.choices.prefix ?? defaultPrefix}
        rows={rows.slice(0, SHOWN_ROWS).map(({ source, cells }) => ({ cells, title: source }))}
      />
      {!writesHeaders && <p className={common.hint}>The source has no header, so none will be written.</p>}
      {ownColumns.length > 0 && <OwnColumns plan={plan} />}
    </Section>
  );
}

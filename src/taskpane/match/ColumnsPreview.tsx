import type { ReactElement } from "react";
import type { PreviewRow } from "../../jobs/match";
import { counted } from "../../workbook";
import type { ColumnPlan } from "../../writing";
import { Grid } from "../controls/Grid";
import { Section } from "../controls/Section";
import { OwnColumns } from "../writing/OwnColumns";
import { Hints } from "./Hints";

interface ColumnsPreviewProps {
  plan: ColumnPlan;
  /** Undefined until the lists have been read. */
  rows: PreviewRow[] | undefined;
  hint?: string;
  onReplaceOwn(headers: string[]): void;
}

export function ColumnsPreview({ plan, rows = [], hint, onReplaceOwn }: ColumnsPreviewProps): ReactElement {
  const { columns, destination, defaultPrefix, hasHeader } = plan;
  const place = destination === "sheet" ? " on a new sheet" : " after the data";
  const aside = counted(columns.length, "column") + (columns.some(({ target }) => target) ? "" : place);
  return (
    <Section title="Preview" aside={aside}>
      <Grid label="Preview" headers={columns.map(({ header }) => header)} prefix={defaultPrefix} rows={rows} />
      <Hints lines={[hint, hasHeader ? undefined : "The source has no header, so none will be written."]} />
      <OwnColumns plan={plan} onChange={onReplaceOwn} />
    </Section>
  );
}

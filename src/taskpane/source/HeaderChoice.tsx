import { Field } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Source } from "../../source";
import { Choice } from "../controls/Choice";

export function HeaderChoice({ source, onChange }: { source: Source; onChange(row: number | null): void }): ReactNode {
  if (source.kind !== "sheet" || source.headerChoices.length === 0) return null;
  const rows = source.headerChoices.map(({ row, text }) => [row, `Row ${row + 1}: ${text.slice(0, 60) || "(empty)"}`]);
  return (
    <Field label="Header row">
      <Choice<string>
        options={{ ...Object.fromEntries(rows), none: "No header" }}
        value={String(source.headerRow ?? "none")}
        onChange={(row) => onChange(row === "none" ? null : Number(row))}
      />
    </Field>
  );
}

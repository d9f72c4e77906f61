import { Field, Input, makeStyles, mergeClasses } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import type { Corrections, SheetSource } from "../../source";
import { formatCount, rowEnd } from "../../workbook";
import { Choice } from "../controls/Choice";
import { PRIVATE_TEXT } from "../controls/SearchField";
import { useCommonStyles } from "../controls/styles";
import { TextButton } from "../controls/TextButton";

const GUESSED: Corrections = { headerRow: undefined, firstRow: undefined, lastRow: undefined };

const useStyles = makeStyles({
  fields: { padding: "4px 0 8px" },
  pair: { display: "grid", gridTemplateColumns: "repeat(2, minmax(0, 1fr))", alignItems: "start", gap: "8px" },
  input: { minWidth: 0 },
});

interface RowFieldProps {
  label: string;
  /** These count from 0, and are shown from 1. */
  row: number;
  least: number;
  most: number;
  onChange(row: number): void;
}

/** A row's number, which counts on Enter or on leaving the field. */
function RowField({ label, row, least, most, onChange }: RowFieldProps): ReactElement {
  const styles = useStyles();
  const [draft, setDraft] = useState<{ row: number; text: string; isRefused?: true }>();
  if (draft && draft.row !== row) setDraft(undefined);
  const { text = String(row + 1), isRefused } = draft ?? {};
  function commit(): void {
    const typed = Number(text.replace(/[\s,]/g, "")) - 1;
    if (typed === row) return;
    if (Number.isInteger(typed) && typed >= least && typed <= most) onChange(typed);
    else setDraft({ row, text, isRefused: true });
  }
  const range = `Type a row from ${formatCount(least + 1)} to ${formatCount(most + 1)}.`;
  return (
    <Field label={label} size="small" validationMessage={isRefused ? range : undefined}>
      <Input
        {...PRIVATE_TEXT}
        inputMode="numeric"
        className={styles.input}
        value={text}
        onChange={(_, { value }) => setDraft({ row, text: value })}
        onBlur={commit}
        onKeyDown={({ key }) => key === "Enter" && commit()}
      />
    </Field>
  );
}

interface RowFieldsProps {
  source: SheetSource;
  onCorrect(change: Corrections): void;
}

/** The header and the rows that were guessed, to be corrected. */
export function RowFields({ source, onCorrect }: RowFieldsProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { area, table, list, state, headerChoices, headerRow } = source;
  const [first, last] = [area.row, rowEnd(area) - 1];
  const least = table ? list.row + Number(table.hasHeader) : 0;
  const most = Math.max(last, rowEnd(table ? list : (state.used ?? list)) - 1);
  const rows = headerChoices.map(({ row, text }) => [row, `Row ${row + 1}: ${text.slice(0, 60) || "(empty)"}`]);

  function chooseHeader(choice: string): void {
    if (choice === "none") onCorrect({ headerRow: null, firstRow: headerRow ?? first });
    else onCorrect({ headerRow: Number(choice), firstRow: Number(choice) + 1 });
  }

  return (
    <div className={mergeClasses(common.stack, styles.fields)}>
      {!table && (
        <Field label="Header row" size="small">
          <Choice<string>
            options={{ ...Object.fromEntries(rows), none: "No header" }}
            value={String(headerRow ?? "none")}
            onChange={chooseHeader}
          />
        </Field>
      )}
      <div className={styles.pair}>
        <RowField
          label="First row"
          row={first}
          least={least}
          most={last}
          onChange={(firstRow) => onCorrect({ firstRow })}
        />
        <RowField
          label="Last row"
          row={last}
          least={first}
          most={most}
          onChange={(lastRow) => onCorrect({ lastRow })}
        />
      </div>
      <TextButton onClick={() => onCorrect(GUESSED)}>Go back to the guess</TextButton>
    </div>
  );
}

import { mergeClasses } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import type { Corrections, SheetSource } from "../../source";
import { cellAddress, rowEnd } from "../../workbook";
import { ErrorNotice, Notice } from "../controls/Notice";
import { useCommonStyles } from "../controls/styles";
import { TextButton } from "../controls/TextButton";
import { Toggle } from "../controls/Toggle";
import { Waiting } from "../controls/Waiting";
import { RowFields } from "../source/RowFields";
import { ChoiceRow } from "./ChoiceRow";
import type { OtherList } from "./useOtherList";

const LONGEST_HEADING = 60;

function ListRows({ list, onCorrect }: { list: SheetSource; onCorrect(change: Corrections): void }): ReactElement {
  const common = useCommonStyles();
  const [isOpen, setOpen] = useState(false);
  const { area, header, label, nextList, state, hasLinks, linkSearch } = list;
  return (
    <div>
      <div className={common.row}>
        <p className={mergeClasses(common.hint, common.grow)}>{header ? label.slice(header.length + 2) : label}</p>
        <TextButton aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Change its rows
        </TextButton>
      </div>
      {nextList !== undefined && (
        <Notice intent="warning">
          Its rows from {cellAddress(nextList, area.column)} down look like another list, and are left out.{" "}
          <TextButton onClick={() => onCorrect({ lastRow: rowEnd(state.used ?? area) - 1 })}>Include them</TextButton>
        </Notice>
      )}
      {isOpen && <RowFields source={list} onCorrect={onCorrect} />}
      {(hasLinks || linkSearch === "none") && (
        <Toggle
          label="Use its link addresses"
          checked={linkSearch !== "none"}
          onChange={(readsLinks) => onCorrect({ readsLinks })}
        />
      )}
    </div>
  );
}

/** Where the other list is: its sheet, its column and its rows. */
export function OtherListFields({ other: { choice, error, setWish } }: { other: OtherList }): ReactElement {
  const common = useCommonStyles();
  if (!choice) return error ? <ErrorNotice error={error} /> : <Waiting label="Looking for other lists" />;
  const { sheets, sheetId, columns, column, list, problem } = choice;
  const sheetOptions = sheets.map(({ id, name }) => [id, name]);
  const columnOptions = columns.map(({ letters, heading }) => [
    letters,
    heading ? `${letters}: ${heading.slice(0, LONGEST_HEADING)}` : `Column ${letters}`,
  ]);
  return (
    <div className={common.stack}>
      <ChoiceRow<string>
        label="Look in"
        options={Object.fromEntries(sheetId === undefined ? [["", "Choose a sheet"], ...sheetOptions] : sheetOptions)}
        value={sheetId ?? ""}
        onChange={(id) => setWish({ sheetId: id })}
      />
      {columns.length > 0 && (
        <ChoiceRow<string>
          label="Column"
          options={Object.fromEntries(column ? columnOptions : [["", "Choose a column"], ...columnOptions])}
          value={column?.letters ?? ""}
          onChange={(letters) => setWish({ sheetId, column: columns.find((each) => each.letters === letters) })}
        />
      )}
      {problem && <p className={common.hint}>{problem}</p>}
      {list && (
        <ListRows
          list={list}
          onCorrect={(change) => setWish({ sheetId, column, corrections: { ...list.corrections, ...change } })}
        />
      )}
    </div>
  );
}

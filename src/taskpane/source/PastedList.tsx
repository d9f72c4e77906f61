import { Field, makeStyles, Textarea, tokens } from "@fluentui/react-components";
import type { ClipboardEvent, ReactElement } from "react";
import { PRIVATE_TEXT } from "../controls/SearchField";
import { TextButton } from "../controls/TextButton";
import { Toggle } from "../controls/Toggle";
import { useLostFocus } from "../controls/useLostFocus";
import type { SourceState } from "./useSource";

/** A browser takes seconds to lay out a long text, and the formulas wait with it. Of a longer one, the start is shown. */
const MOST_EDITABLE_CHARACTERS = 100_000;
const START_LENGTH = 2000;

const useStyles = makeStyles({
  text: { whiteSpace: "pre", fontSize: tokens.fontSizeBase200 },
  actions: { display: "flex", flexWrap: "wrap", justifyContent: "space-between", columnGap: "8px" },
});

export function PastedList({ state }: { state: SourceState }): ReactElement {
  const styles = useStyles();
  const { pasted, setPasted } = state;
  const isLong = pasted.length > MOST_EDITABLE_CHARACTERS;

  function keepLongPasteOut(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const { selectionStart, selectionEnd } = event.currentTarget;
    const copied = event.clipboardData.getData("text/plain");
    if (isLong || copied.length <= MOST_EDITABLE_CHARACTERS) return;
    event.preventDefault();
    setPasted(pasted.slice(0, selectionStart) + copied + pasted.slice(selectionEnd));
  }

  const heading = state.value?.kind === "list" ? state.value.heading : [];
  const label = state.value?.label ?? "The list and its results go on a new sheet.";
  return (
    <section aria-label="Source">
      <Field
        label="Paste one URL a line"
        hint={isLong && state.value ? `${label}. Too long to edit here.` : label}
        validationMessage={state.error?.message}
      >
        <Textarea
          {...PRIVATE_TEXT}
          ref={useLostFocus<HTMLTextAreaElement>(pasted === "")}
          rows={4}
          placeholder="https://www.example.com/page"
          resize="vertical"
          textarea={{ className: styles.text }}
          readOnly={isLong}
          value={isLong ? `${pasted.slice(0, START_LENGTH)}…` : pasted}
          onPaste={keepLongPasteOut}
          onChange={(_, { value }) => setPasted(value)}
        />
      </Field>
      {heading.length > 0 && (
        <Toggle
          label={heading.length === 1 ? "Keep the first line" : `Keep the first ${heading.length} lines`}
          hint={state.keepsHeading ? undefined : `Left out as a heading: ${heading.join(" / ").slice(0, 120)}`}
          checked={state.keepsHeading}
          onChange={state.setKeepsHeading}
        />
      )}
      <div className={styles.actions}>
        <TextButton onClick={() => state.setPasting(false)}>Use the selected cells instead</TextButton>
        {pasted !== "" && <TextButton onClick={() => setPasted("")}>Clear</TextButton>}
      </div>
    </section>
  );
}

import { Field, Link, makeStyles, Textarea, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { PRIVATE_TEXT } from "../controls/SearchField";
import { useCommonStyles } from "../controls/styles";
import { useLostFocus } from "../controls/useLostFocus";
import type { SourceState } from "./useSource";

const useStyles = makeStyles({ text: { whiteSpace: "pre", fontSize: tokens.fontSizeBase200 } });

export function PastedList({ state }: { state: SourceState }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <section aria-label="Source">
      <Field
        label="Paste one URL a line"
        hint={state.value?.label ?? "The list and its results go on a new sheet."}
        validationMessage={state.error?.message}
      >
        <Textarea
          {...PRIVATE_TEXT}
          ref={useLostFocus<HTMLTextAreaElement>()}
          rows={4}
          placeholder="https://www.example.com/page"
          resize="vertical"
          textarea={{ className: styles.text }}
          value={state.pasted}
          onChange={(_, { value }) => state.setPasted(value)}
        />
      </Field>
      <Link className={common.smallLink} onClick={() => state.setPasting(false)}>
        Use the selected cells instead
      </Link>
    </section>
  );
}

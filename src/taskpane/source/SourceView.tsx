import type { ReactElement } from "react";
import type { Scan } from "../../jobs/split";
import { Waiting } from "../controls/Waiting";
import { LinksOffer } from "./LinksOffer";
import { PastedList } from "./PastedList";
import { SourceCard } from "./SourceCard";
import type { SourceState } from "./useSource";
import { Welcome } from "./Welcome";

/** The top of a tab: the source, or the ways to get one. A `scan` that lacks the links gets its button here. */
export function SourceView({ state, scan }: { state: SourceState; scan?: Scan }): ReactElement {
  const { value: source } = state;
  const paste = (): void => state.setPasting(true);
  if (state.isPasting) return <PastedList state={state} />;
  if (source?.kind === "sheet") {
    return (
      <>
        <SourceCard source={source} scan={scan} onCorrect={state.correct} onPaste={paste} />
        {scan && <LinksOffer source={source} needsLinks={scan.needsLinks} unchecked={scan.done ? scan.unchecked : 0} />}
      </>
    );
  }
  if (state.error) return <Welcome problem={state.error} onPaste={paste} />;
  return <Waiting label="Reading the selection" />;
}

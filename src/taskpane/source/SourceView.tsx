import type { ReactElement } from "react";
import type { Scan } from "../../jobs/split";
import { Waiting } from "../controls/Waiting";
import { PastedList } from "./PastedList";
import { SourceCard } from "./SourceCard";
import type { SourceState } from "./useSource";
import { Welcome } from "./Welcome";

/** The top of Split and of Summary: the source, or the ways to get one. */
export function SourceView({ state, scan }: { state: SourceState; scan?: Scan }): ReactElement {
  const paste = (): void => state.setPasting(true);
  if (state.isPasting) return <PastedList state={state} />;
  if (state.value) return <SourceCard source={state.value} scan={scan} onPaste={paste} />;
  if (state.error) return <Welcome problem={state.error} onPaste={paste} />;
  return <Waiting label="Reading the selection" />;
}

import { useCallback } from "react";
import { scanSource, type Scan, type SplitChoices } from "../../jobs/split";
import type { Source } from "../../source";
import { useSession } from "../session";
import { useLoad, type Loaded } from "../useLoad";
import { useWholeColumn } from "./useWholeColumn";

/** What is known so far of the whole column, which is read in the background while `enabled`. */
export function useScan(source: Source | undefined, strict: SplitChoices["strict"], enabled: boolean): Loaded<Scan> {
  const { workbook, mayRead } = useSession();
  const { subject, mayReadLinks, revision } = useWholeColumn(source);
  const { scheme, spaces } = strict;
  const load = useCallback(
    async (signal: AbortSignal, onUpdate: (scan: Scan) => void) =>
      source && scanSource(workbook, source, { scheme, spaces }, { signal, mayReadLinks, onUpdate }),
    [workbook, source, scheme, spaces, mayReadLinks],
  );
  const { value, interim, error } = useLoad(load, enabled && mayRead, revision, [subject, scheme, spaces].join());
  // While the same cells are read again, the finished scan is better than a partial one.
  return enabled ? { value: value ?? interim, error } : {};
}

import { useCallback, useState } from "react";
import { scanSource, type Scan, type Source, type SplitChoices } from "../../split";
import { useSession } from "../session";
import { useLoad, type Loaded } from "../useLoad";
import { columnKey } from "./column-key";

/** What is known so far of the whole column, which is read in the background while `enabled`. */
export function useScan(
  source: Source | undefined,
  { scheme, spaces }: SplitChoices["strict"],
  enabled: boolean,
): Loaded<Scan> {
  const { workbook, mayRead } = useSession();
  const [latest, setLatest] = useState<{ column: string; scan: Scan }>();

  const load = useCallback(
    async (signal: AbortSignal) => {
      if (!source) return;
      const onUpdate = (scan: Scan): void => {
        if (!signal.aborted) setLatest({ column: columnKey(source), scan });
      };
      onUpdate(await scanSource(workbook, source, { scheme, spaces }, { signal, onUpdate }));
    },
    [workbook, source, scheme, spaces],
  );

  const { error } = useLoad(load, enabled && mayRead);
  return enabled && source ? { value: latest?.column === columnKey(source) ? latest.scan : undefined, error } : {};
}

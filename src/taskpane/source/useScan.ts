import { useCallback, useState } from "react";
import { scanSource, type Scan, type SplitChoices } from "../../jobs/split";
import type { Source } from "../../source";
import { useSession } from "../session";
import { useLoad, type Loaded } from "../useLoad";
import { columnKey } from "./column-key";

/** What is known so far of the whole column, which is read in the background while `enabled`. */
export function useScan(source: Source | undefined, strict: SplitChoices["strict"], enabled: boolean): Loaded<Scan> {
  const { workbook, mayRead } = useSession();
  const subject = JSON.stringify([columnKey(source), source?.label, strict]);
  const [latest, setLatest] = useState<{ source: Source; subject: string; scan: Scan }>();

  const load = useCallback(
    async (signal: AbortSignal) => {
      if (!source) return;
      // While the same cells are read again, the finished scan is better than a partial one.
      const onUpdate = (scan: Scan): void => {
        if (signal.aborted) return;
        setLatest((last) =>
          last?.subject === subject && last.scan.done && !scan.done ? last : { source, subject, scan },
        );
      };
      onUpdate(await scanSource(workbook, source, strict, { signal, onUpdate }));
    },
    [workbook, source, subject, strict],
  );

  const scan = latest?.subject === subject ? latest.scan : undefined;
  const isFinished = latest?.source === source && scan?.done === true;
  const { error } = useLoad(load, enabled && mayRead && !isFinished);
  return enabled ? { value: scan, error: isFinished ? undefined : error } : {};
}

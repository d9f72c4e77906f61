import { useCallback, useRef } from "react";
import { hasCode, Task } from "../../workbook";
import { readRecord, type ColumnRecord } from "../../writing";
import { useSession } from "../session";
import { useLoad, type Loaded } from "../useLoad";

/** Which columns earlier jobs wrote. It is read beside the source, so it adds no wait. */
export function useRecord(enabled: boolean): Loaded<ColumnRecord> {
  const { workbook, revision, mayRead } = useSession();
  const last = useRef<ColumnRecord>(undefined);
  const load = useCallback(
    async (signal: AbortSignal) => {
      try {
        return (last.current = await readRecord(new Task(workbook, { signal }), last.current));
      } catch (error) {
        if (hasCode(error, "editing") && last.current) return last.current;
        throw error;
      }
    },
    [workbook],
  );
  return useLoad(load, enabled && mayRead, revision);
}

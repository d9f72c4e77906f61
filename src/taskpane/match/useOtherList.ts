import { useCallback, useRef, useState } from "react";
import { chooseList, type ListChoice, type ListWish } from "../../jobs/match";
import type { SheetSource, Source } from "../../source";
import { Task, type JobError } from "../../workbook";
import { useSession } from "../session";
import { useLoad } from "../useLoad";

export interface OtherList {
  /** What the pane last found, which may be for an earlier wish. */
  choice: ListChoice | undefined;
  /** Only while it is the list of this wish and this source. */
  list: SheetSource | undefined;
  error: JobError | undefined;
  setWish(wish: ListWish): void;
  /** Makes a guess the user's wish, since a new sheet or new columns would change the guess. */
  hold(): void;
}

/** The list to look in. It is picked in the pane, since the selection picks the source. */
export function useOtherList(source: Source | undefined, enabled: boolean): OtherList {
  const { workbook, revision, mayRead } = useSession();
  const [wish, setWish] = useState<ListWish>({});
  const last = useRef<SheetSource>(undefined);
  const load = useCallback(
    async (signal: AbortSignal) => {
      const task = new Task(workbook, { signal });
      task.waitOutEdits();
      const choice = source && (await chooseList(task, source, wish, last.current));
      last.current = choice?.list;
      return { choice, wish, source };
    },
    [workbook, source, wish],
  );
  const { value, error } = useLoad(load, enabled && mayRead, revision);
  const isCurrent = value?.wish === wish && value.source === source;
  const { choice } = value ?? {};
  return {
    ...{ choice, error, setWish },
    list: isCurrent ? choice?.list : undefined,
    hold: () => setWish({ sheetId: choice?.sheetId, column: choice?.column, corrections: wish.corrections }),
  };
}

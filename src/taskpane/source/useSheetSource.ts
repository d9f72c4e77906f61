import { useCallback, useMemo, useState } from "react";
import type { Corrections, SheetSource } from "../../source";
import { useSession } from "../session";
import { useLoad, type Loaded } from "../useLoad";
import { Follower } from "./follow";

export interface FollowedSource extends Loaded<SheetSource> {
  correct(change: Corrections): void;
  /** Holds the source until the user selects something. Call it once the pane itself has moved the selection. */
  keep(): void;
  /** Follows the selection again. */
  release(): void;
}

/** The source that the selection stands for. */
export function useSheetSource(enabled: boolean, staysBeside: boolean): FollowedSource {
  const { workbook, revision, mayRead } = useSession();
  const follower = useMemo(() => new Follower(workbook), [workbook]);
  const [changes, setChanges] = useState(0);
  const look = useCallback((signal: AbortSignal) => follower.look(signal, staysBeside), [follower, staysBeside]);
  const lookAgain = (): void => setChanges((count) => count + 1);

  return {
    ...useLoad(look, enabled && mayRead, revision + changes),
    correct(change) {
      follower.correct(change);
      lookAgain();
    },
    keep() {
      follower.keep();
      lookAgain();
    },
    release() {
      follower.release();
      lookAgain();
    },
  };
}

import { createContext, useCallback, useContext, useEffect, useMemo, useState } from "react";
import type { Workbook } from "../split";

/** Long enough to skip the cells passed over while an arrow key is held down. */
const SETTLE_MS = 120;

export interface Session {
  workbook: Workbook;
  /** Goes up whenever what was read from the workbook may be out of date. */
  revision: number;
  refresh(): void;
  /** A job is changing the workbook. */
  isBusy: boolean;
  setBusy(isBusy: boolean): void;
  /** Background reading is welcome: the pane is open and no job is running. */
  mayRead: boolean;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext)!;
}

export function useNewSession(workbook: Workbook, isVisible: boolean): Session {
  const [revision, setRevision] = useState(0);
  const [isBusy, setBusy] = useState(false);
  const refresh = useCallback(() => setRevision((last) => last + 1), []);

  useEffect(() => {
    let timer: number | undefined;
    const refreshSoon = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(refresh, SETTLE_MS);
    };
    const stopListening = workbook.onSelectionChanged(refreshSoon);
    // Sorting, filtering and unprotecting leave the selection alone, so look again when the user comes back.
    window.addEventListener("focus", refreshSoon);
    return () => {
      clearTimeout(timer);
      stopListening();
      window.removeEventListener("focus", refreshSoon);
    };
  }, [workbook, refresh]);

  return useMemo(
    () => ({ workbook, revision, refresh, isBusy, setBusy, mayRead: isVisible && !isBusy }),
    [workbook, revision, refresh, isBusy, isVisible],
  );
}

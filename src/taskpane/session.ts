import { createContext, useCallback, useContext, useEffect, useMemo, useRef, useState } from "react";
import type { Source } from "../source";
import type { Workbook } from "../workbook";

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
  /** The user has pressed a button to have all links of this source read. That lapses with any change to the source. */
  linksAllowedFor: Source | undefined;
  allowLinksFor(source: Source): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext)!;
}

export function useNewSession(workbook: Workbook, isVisible: boolean): Session {
  const [revision, setRevision] = useState(0);
  const [isBusy, setBusy] = useState(false);
  const [linksAllowedFor, allowLinksFor] = useState<Source>();
  const timer = useRef<number>(undefined);
  const refresh = useCallback(() => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setRevision((last) => last + 1), SETTLE_MS);
  }, []);

  useEffect(() => {
    const stopListening = workbook.onSelectionChanged(refresh);
    // Sorting, filtering and unprotecting leave the selection alone, so look again when the user comes back.
    window.addEventListener("focus", refresh);
    return () => {
      stopListening();
      window.removeEventListener("focus", refresh);
    };
  }, [workbook, refresh]);

  return useMemo(
    () => ({
      workbook,
      revision,
      refresh,
      isBusy,
      setBusy,
      mayRead: isVisible && !isBusy,
      linksAllowedFor,
      allowLinksFor,
    }),
    [workbook, revision, refresh, isBusy, isVisible, linksAllowedFor],
  );
}

import { useEffect, useState } from "react";
import { readSelectedCell, type SelectedCell } from "../../jobs/insert-formula";
import { hasCode, sleep } from "../../workbook";
import { useSession } from "../session";

/** Delete, paste, undo and recalculation change a cell and leave the selection alone, so no event tells of them. */
const POLL_MS = 1500;

/** The selected cell as it is now, unless it is empty. */
export function useSelectedCell(isActive: boolean): SelectedCell | undefined {
  const { workbook, revision, mayRead } = useSession();
  const [cell, setCell] = useState<SelectedCell>();

  useEffect(() => {
    let isWatching = isActive && mayRead;
    const show = (found: SelectedCell | undefined): void => {
      // An unchanged cell keeps its identity, so that the functions are not run on it again.
      if (isWatching) setCell((last) => (JSON.stringify(found) === JSON.stringify(last) ? last : found));
    };
    async function watch(): Promise<void> {
      while (isWatching) {
        if (!document.hidden) {
          await readSelectedCell(workbook).then(show, (error) => hasCode(error, "editing") || show(undefined));
        }
        await sleep(POLL_MS);
      }
    }
    void watch();
    return () => {
      isWatching = false;
    };
  }, [workbook, revision, mayRead, isActive]);

  return cell?.value === "" ? undefined : cell;
}

import { useCallback, useRef } from "react";
import { detectSource, redetectSource, type SheetSource } from "../../source";
import { hasCode, Task, type Workbook } from "../../workbook";
import { useSession } from "../session";
import { useLoad, type Loaded } from "../useLoad";
import { columnKey } from "./column-key";

/** Up to here a column is cheap enough to read again whenever it may have been edited. */
const CHEAP_ROWS = 10_000;

export interface FollowedSource extends Loaded<SheetSource> {
  chooseHeader(row: number | null): void;
  /** Call after the pane itself has moved the selection, which is no reason to change the source. */
  ignoreSelection(): Promise<void>;
}

interface Memory {
  source?: SheetSource;
  ignoredSelection?: string;
  chosenHeader?: { block: string; row: number | null };
}

/** Names a block of cells by its column and its top, which neither the choice of header nor new rows move. */
function blockKey(source: SheetSource): string {
  return `${columnKey(source)}:${source.headerChoices[0]?.row}`;
}

function looksTheSame(one: SheetSource, other: SheetSource): boolean {
  return JSON.stringify({ ...one, selection: null }) === JSON.stringify({ ...other, selection: null });
}

async function selectionKey(workbook: Workbook): Promise<string> {
  return JSON.stringify(await workbook.selection());
}

async function follow(workbook: Workbook, memory: Memory): Promise<SheetSource> {
  const { source: last, ignoredSelection, chosenHeader } = memory;
  const stays = last && ignoredSelection !== undefined && ignoredSelection === (await selectionKey(workbook));
  if (!stays && memory.ignoredSelection === ignoredSelection) memory.ignoredSelection = undefined;

  let source = await (stays ? redetectSource(new Task(workbook), last) : detectSource(workbook));
  if (chosenHeader?.block === blockKey(source) && chosenHeader.row !== source.headerRow && !source.table) {
    source = await redetectSource(new Task(workbook), source, { headerRow: chosenHeader.row });
  }
  // The same object starts no new scan or summary.
  return last && source.rowCount > CHEAP_ROWS && looksTheSame(last, source) ? last : source;
}

/** The source that the selection stands for. */
export function useSheetSource(enabled: boolean): FollowedSource {
  const { workbook, revision, refresh, mayRead } = useSession();
  const memory = useRef<Memory>({}).current;

  const load = useCallback(
    async (signal: AbortSignal) => {
      let source: SheetSource | undefined;
      try {
        return (source = await follow(workbook, memory));
      } catch (error) {
        if (hasCode(error, "editing") && memory.source) return (source = memory.source);
        throw error;
      } finally {
        if (!signal.aborted) memory.source = source;
      }
    },
    [workbook, memory],
  );

  return {
    ...useLoad(load, enabled && mayRead, revision),
    chooseHeader(row) {
      memory.chosenHeader = memory.source && { block: blockKey(memory.source), row };
      refresh();
    },
    async ignoreSelection() {
      memory.ignoredSelection = await selectionKey(workbook).catch(() => undefined);
    },
  };
}

import { hasCode, sourceChanged, type SheetState, type Task, type Workbook } from "../workbook";
import { redetectSource } from "./sheet-source";
import type { SheetSource, Source } from "./types";

function markOf({ header, sample, state, linkSearch }: SheetSource): string {
  // The name, since a new sheet may have the id of a deleted one.
  return JSON.stringify([state.name, header ?? sample[0], linkSearch === "none"]);
}

/** The source as it is now, which must still be the column that the user was shown. */
export async function refresh(task: Task, shown: Source): Promise<Source> {
  if (shown.kind === "list") return shown;
  const source = await redetectSource(task, shown).catch((error) => {
    throw hasCode(error, "empty") || hasCode(error, "source") ? sourceChanged() : error;
  });
  // Another list in the column may have the same header, but hardly the same first cell as well.
  const hasMoved =
    source.blockRow !== shown.blockRow && JSON.stringify(source.sample[0]) !== JSON.stringify(shown.sample[0]);
  const isCorrected = JSON.stringify(source.corrections) === JSON.stringify(shown.corrections);
  if (markOf(source) !== markOf(shown) || hasMoved || !isCorrected) throw sourceChanged();
  return source;
}

/** Whether two sources differ in nothing but the way they were come by. */
export function isSameSource(one: Source, other: Source): boolean {
  const textOf = (source: Source): string => JSON.stringify({ ...source, selection: null, questions: null });
  return one === other || textOf(one) === textOf(other);
}

/** Fails if columns or rows were added to or taken from a sheet since `before`. */
export async function confirmSameShape(workbook: Workbook, sheetId: string, before: SheetState): Promise<void> {
  const shape = ({ used, tables }: SheetState): string => JSON.stringify([used, tables]);
  const now = await workbook.sheetState(sheetId, before.tables);
  if (shape(now) !== shape(before)) throw sourceChanged();
}

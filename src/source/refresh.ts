import { sourceChanged, type SheetState, type Workbook } from "../workbook";
import { sourceAt } from "./sheet-source";
import type { Source } from "./types";

/** The source as it is now, which must still be the column that the user was shown. */
export async function refresh(workbook: Workbook, shown: Source): Promise<{ source: Source; state?: SheetState }> {
  if (shown.kind === "list") return { source: shown };
  const state = await workbook.sheetState(shown.area.sheetId);
  const source = await sourceAt(workbook, shown.selection, state, shown.headerRow);
  const mark = ({ header, sample }: Source): string => header ?? JSON.stringify(sample[0]);
  if (mark(source) !== mark(shown)) throw sourceChanged();
  return { source, state };
}

/** Fails if columns or rows were added to or taken from a sheet since `before`. */
export async function confirmSameShape(workbook: Workbook, sheetId: string, before: SheetState): Promise<void> {
  const shape = ({ used, tables }: SheetState): string => JSON.stringify([used, tables]);
  if (shape(await workbook.sheetState(sheetId)) !== shape(before)) throw sourceChanged();
}

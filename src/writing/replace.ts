import { JobError, type Anchor, type Workbook } from "../workbook";
import type { Change } from "./change";
import { confirmUnfiltered } from "./guards";
import type { NewColumn } from "./new-column";

export interface Replacement {
  staged: NewColumn;
  target: Anchor;
  format: string;
}

/** Copies staged results over the columns they replace, and removes the staging. There is no way back from here. */
export async function copyOver(
  workbook: Workbook,
  change: Change,
  replacements: Replacement[],
  rowCount: number,
): Promise<void> {
  const staging = replacements.map(({ staged }) => staged);
  const below = { offset: 1, rowCount };
  try {
    await workbook.copy(
      replacements.map(({ staged, target, format }) => ({
        from: { ...below, anchor: staged.anchor },
        to: { ...below, anchor: target },
        format,
        formulas: staged.holdsFormulas,
      })),
    );
    await confirmUnfiltered(workbook, change.placement!.sheetId);
  } catch (error) {
    const where = await change.describe(staging);
    const message = `The old columns may be only partly replaced; the full results are in ${where}, marked “(new)”.`;
    throw new JobError("left-behind", message, error);
  }
  const left = await change.remove(staging);
  if (left) throw new JobError("left-behind", `The columns were replaced, but of the copies marked “(new)”, ${left}.`);
}

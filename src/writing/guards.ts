import { fetchInHalves, sourceChanged, JobError, type Anchor, type Area, type Workbook } from "../workbook";
import type { Change } from "./change";
import type { Site } from "./survey";
import type { Pending } from "./writer";

/** Under a filter Excel has been seen to put a block of values on the visible rows only, and to say nothing. */
export async function confirmUnfiltered(workbook: Workbook, sheetId: string): Promise<void> {
  if ((await workbook.sheetState(sheetId)).filtered) throw sourceChanged();
}

/** The check, after each write, that its cells landed in the rows they were meant for. */
export function landingGuard(workbook: Workbook, change: Change, site: Site): (written: Pending[]) => Promise<void> {
  return async (written) => {
    await confirmUnfiltered(workbook, site.after.sheetId);
    if (!site.hasHiddenRows) return;
    // Rows hidden by hand are harmless, but cannot be told from those of an advanced filter.
    const formulas = written[0]!.column.holdsFormulas;
    const places = written.map(({ place }) => place);
    const blocks = await fetchInHalves(places, (some) => workbook.read(some, { formulas }));
    const landed = written.every(({ column, hashes }, index) =>
      blocks[index]!.cells.every((cell, row) => hashes[row] === (cell === "" ? undefined : column.hash(cell))),
    );
    if (landed) return;
    change.placement!.skipsRows = true;
    throw new JobError(
      "needs-new-sheet",
      "Excel skipped the hidden rows; show all rows, or put the results on a new sheet.",
    );
  };
}

/** Fails unless all these columns are still side by side and of this height. Returns where they are. */
export async function confirmAligned(workbook: Workbook, anchors: Anchor[], rowCount: number): Promise<Area[]> {
  const areas = await workbook.locate(anchors);
  if (areas.some((area) => area?.rowCount !== rowCount || area.row !== areas[0]?.row)) throw sourceChanged();
  return areas as Area[];
}

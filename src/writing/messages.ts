import { cellAddress, counted, namedColumns } from "../workbook";

/** Why something that we added was not removed. */
export type Obstacle = "edited" | "shared" | "filtered" | "refused" | "moved";

/** A sheet column or a sheet that had to stay. It has neither if Excel would not even say where it is. */
export interface Leftover {
  obstacle: Obstacle;
  sheet?: string;
  column?: number;
  /** Of a cell that shows the edit. */
  row?: number;
}

const REASONS: Record<Obstacle, (what: string) => string> = {
  edited: (what) => `Kept ${what}, which you may have edited since.`,
  shared: (what) => `Kept ${what}, because there are other cells above or below the results.`,
  filtered: (what) => `Kept ${what}, because rows are hidden; show all rows and try again.`,
  refused: (what) => `Excel would not remove ${what}; delete what you do not need.`,
  moved: (what) => `Could not put back the formulas of ${what}, because rows or columns have moved since.`,
};

function named(leftovers: Leftover[]): string {
  const sheet = leftovers[0]?.sheet;
  if (sheet !== undefined) return `the sheet “${sheet}”`;
  const columns = leftovers.flatMap(({ column }) => column ?? []);
  if (columns.length === 0) return "all that was added";
  const cells = leftovers.flatMap(({ row, column = 0 }) => (row === undefined ? [] : cellAddress(row, column)));
  return namedColumns(columns) + (cells.length > 0 ? ` (see ${listed(cells)})` : "");
}

/** "a", "a and b", "a, b, c and 2 more". */
export function listed(items: string[]): string {
  const shown = items.length > 4 ? [...items.slice(0, 3), `${items.length - 3} more`] : [...items];
  const last = shown.pop() ?? "";
  return shown.length > 0 ? `${shown.join(", ")} and ${last}` : last;
}

/** A sentence for each reason. */
export function describeLeftovers(leftovers: Leftover[]): string {
  const obstacles = [...new Set(leftovers.map(({ obstacle }) => obstacle))];
  return obstacles
    .map((obstacle) => REASONS[obstacle](named(leftovers.filter((leftover) => leftover.obstacle === obstacle))))
    .join(" ");
}

export type Outcome = { sheetName: string; rowCount: number } | { added: number[]; replaced: number };

export function describeOutcome(outcome: Outcome): string {
  if ("sheetName" in outcome)
    return `Wrote ${counted(outcome.rowCount, "row")} to the new sheet “${outcome.sheetName}”.`;
  const { added, replaced } = outcome;
  if (replaced === 0) return `Added ${namedColumns(added)}.`;
  if (added.length === 0) return `Replaced ${counted(replaced, "column")}.`;
  return `Replaced ${counted(replaced, "column")} and added ${namedColumns(added)}.`;
}

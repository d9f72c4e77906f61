import {
  addressOf,
  overlap,
  readArea,
  Task,
  SHEET_COLUMNS,
  JobError,
  type Area,
  type Cell,
  type Workbook,
} from "../../workbook";
import { demandWritable } from "../../writing";

const CELLS_TO_SEARCH = 200;

export interface SelectedCell {
  /** Such as "A2". */
  address: string;
  value: Cell;
}

async function firstSelected(workbook: Workbook): Promise<Area | undefined> {
  const selection = await workbook.selection();
  return typeof selection === "string" ? undefined : { ...selection, rowCount: 1, columnCount: 1 };
}

export async function readSelectedCell(workbook: Workbook): Promise<SelectedCell | undefined> {
  const cell = await firstSelected(workbook);
  return (
    cell && { address: addressOf(cell), value: (await readArea(new Task(workbook), cell, { errors: true }))[0]![0]! }
  );
}

/** Puts a formula about the selected cell in the first empty cell to its right, and returns that cell's address. */
export async function insertFormula(workbook: Workbook, formulaAbout: (address: string) => string): Promise<string> {
  const selected = await firstSelected(workbook);
  if (!selected) throw new JobError("source", "Select a cell with a web address first.");
  await demandWritable(workbook, false);
  const state = await workbook.sheetState(selected.sheetId);
  if (state.protected) throw new JobError("refused", "This sheet is protected; turn off Review > Protect Sheet.");

  const row = { ...selected, columnCount: Math.min(CELLS_TO_SEARCH, SHEET_COLUMNS - selected.column) };
  const [cells] = await readArea(new Task(workbook), row, { formulas: true });
  // In a table, Excel would fill the formula down the rest of the column.
  const candidates = cells!
    .flatMap((cell, across) => (across > 0 && cell === "" ? [{ ...selected, column: selected.column + across }] : []))
    .filter((cell) => !state.tables.some(({ area }) => overlap(area, cell)));
  for (const place of candidates) {
    const { merged, hasSpill, hasPivotTable } = (await workbook.features([place]))[0]!;
    if (merged.length > 0 || hasSpill || hasPivotTable) continue;
    await workbook.write([{ place, entries: [formulaAbout(addressOf(selected))], format: "General", formulas: true }]);
    return addressOf(place);
  }
  throw new JobError("refused", "There is no empty cell to the right of this one; select another.");
}

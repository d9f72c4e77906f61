import {
  addressOf,
  columnEnd,
  JobError,
  overlap,
  readArea,
  rowEnd,
  SHEET_COLUMNS,
  SHEET_ROWS,
  Task,
  type Area,
  type Cell,
  type Table,
  type Workbook,
} from "../../workbook";
import { demandWritable, isOfUnknownSize, mergesReaching } from "../../writing";
import { firstSelected, readCell } from "./selected-cell";

const CELLS_TO_SEARCH = 200;
const NO_ROOM =
  "There is no room for the result to the right of this cell, clear of values, tables and merged cells; select another.";

/** The first of the areas that a result can spill over. */
async function firstFree(task: Task, areas: Area[], tables: Table[]): Promise<Area | undefined> {
  // Nothing spills in a table, and Excel would fill the formula down the rest of its column.
  const obstacles = tables.map(({ area }) => area);
  const used = await task.read((workbook) => workbook.usedAreas(areas));
  const empty = areas.filter((_, index) => !used[index]);
  for (const [index, area] of empty.entries()) {
    if (obstacles.some((obstacle) => overlap(obstacle, area))) continue;
    const [[features], merged] = await Promise.all([
      task.read((workbook) => workbook.features([area])),
      mergesReaching(task, area),
    ]);
    if (merged.length === 0 && !features?.hasSpill && !features?.hasPivotTable) return area;
    obstacles.push(...merged);
    if (merged.some(isOfUnknownSize)) {
      // It may cover all the empty cells up to the next value, and asking about each would take a minute on the web.
      const run = empty.slice(index).filter(({ column }, across) => column === area.column + across);
      obstacles.push({ ...area, columnCount: run.length });
    }
  }
  return undefined;
}

/**
 * Puts a formula about the selected cell in the first place to its right that has room for the whole result, and returns
 * the formula's address. `resultFor` foretells that result, for a formula that may spill.
 */
export async function insertFormula(
  host: Workbook,
  formulaAbout: (address: string) => string,
  resultFor?: (value: Cell) => unknown[][] | undefined,
): Promise<string> {
  const task = new Task(host);
  const selected = await firstSelected(task);
  if (!selected) throw new JobError("source", "Select a cell with a web address first.");
  const row = { ...selected, columnCount: Math.min(CELLS_TO_SEARCH, SHEET_COLUMNS - selected.column) };
  const [value, [cells = []], state] = await Promise.all([
    readCell(task, selected),
    readArea(task, row, { formulas: true }),
    task.read((workbook) => workbook.sheetState(selected.sheetId)),
    task.read(async (workbook) => demandWritable(await workbook.overview(), false)),
  ]);
  if (state.protected) throw new JobError("refused", "This sheet is protected; turn off Review > Protect Sheet.");

  const formula = formulaAbout(addressOf(selected));
  const cellAt = (across: number): Area => ({ ...selected, column: selected.column + across });
  if (cells.includes(formula)) {
    throw new JobError("refused", `That formula is already in ${addressOf(cellAt(cells.indexOf(formula)))}.`);
  }

  const result = resultFor?.(value);
  const size = { rowCount: result?.length ?? 1, columnCount: result?.[0]?.length ?? 1 };
  const candidates = cells
    .flatMap((cell, across) => (across > 0 && cell === "" ? [{ ...cellAt(across), ...size }] : []))
    .filter((area) => rowEnd(area) <= SHEET_ROWS && columnEnd(area) <= SHEET_COLUMNS);
  const free = await firstFree(task, candidates, state.tables);
  if (!free) throw new JobError("refused", NO_ROOM);

  const place = { ...free, rowCount: 1, columnCount: 1 };
  await task.write((workbook) => workbook.write([{ place, entries: [formula], format: "General", formulas: true }]));
  return addressOf(place);
}

import type { CellValue, Hyperlink } from "../core";

/** The cell so far down and across from the start of an address such as `A2:A9`. */
export interface CellPlace {
  sheet: string;
  address: string;
  row: number;
  column: number;
}

export interface StoredCell {
  hyperlink?: Hyperlink | null;
  /** In English. Where the cell has no formula, anything that does not start with `=`. */
  formula: string;
  /** Undefined for an error. */
  value: CellValue | undefined;
}

/** All that formulas ask of the workbook. A spreadsheet other than Excel passes its own as `invocation.readCell`. */
export type CellReader = (place: CellPlace) => Promise<StoredCell>;

interface Wanted {
  place: CellPlace;
  resolve(cell: StoredCell): void;
  reject(error: unknown): void;
}

const CELLS_PER_REQUEST = 1000;
const REQUESTS_IN_FLIGHT = 10;
const RETRY_MS = 300;
const MOST_TRIES = 4;
/** Excel on the web has been known never to answer. */
const PATIENCE_MS = 30_000;
const PASSING = ["InvalidRequestContext", "ActivityLimitReached", "Timeout"];
/** An oversized answer may come back as a plain internal error. */
const TOO_LARGE = ["ResponsePayloadSizeLimitExceeded", "GeneralException"];

/** By sheet, so that one that cannot be read fails only its own calls. */
const waiting = new Map<string, Wanted[]>();
let inFlight = 0;
let isScheduled = false;

/** A cell at a time, because `getCellProperties` counts as a write and would clear the user's undo history. */
async function request(sheetName: string, cells: Wanted[]): Promise<void> {
  // eslint-disable-next-line no-restricted-globals -- the one place where formulas read the workbook
  const context = new Excel.RequestContext();
  const sheet = context.workbook.worksheets.getItem(sheetName);
  const ranges = new Map<string, Excel.Range>();
  const loads = cells.map(({ place: { address, row, column }, resolve }) => {
    const range = ranges.get(address) ?? sheet.getRange(address);
    ranges.set(address, range);
    return { resolve, cell: range.getCell(row, column).load(["hyperlink", "formulas", "values", "valueTypes"]) };
  });
  await new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, { code: "Timeout" });
    context
      .sync()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
  for (const { cell, resolve } of loads) {
    const value = cell.valueTypes[0]?.[0] === "Error" ? undefined : cell.values[0]?.[0];
    resolve({ hyperlink: cell.hyperlink, formula: String(cell.formulas[0]?.[0]), value });
  }
}

async function requestPatiently(sheet: string, cells: Wanted[]): Promise<void> {
  for (let tries = 1; ;) {
    try {
      return await request(sheet, cells);
    } catch (error) {
      const { code = "" } = error as { code?: string };
      if (TOO_LARGE.includes(code) && cells.length > 1) {
        await requestPatiently(sheet, cells.slice(0, cells.length >> 1));
        return requestPatiently(sheet, cells.slice(cells.length >> 1));
      }
      // People go straight on to the next cell, and Excel answers nothing until they have finished typing.
      const mayPass = code === "InvalidOperationInCellEditMode" || (PASSING.includes(code) && tries++ < MOST_TRIES);
      if (!mayPass) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * tries));
    }
  }
}

function sendWaiting(): void {
  for (const [sheet, queue] of waiting) {
    while (queue.length > 0 && inFlight < REQUESTS_IN_FLIGHT) {
      const cells = queue.splice(-CELLS_PER_REQUEST);
      inFlight++;
      requestPatiently(sheet, cells)
        .catch((error) => cells.forEach(({ reject }) => reject(error)))
        .finally(() => {
          inFlight--;
          sendSoon();
        });
    }
    if (queue.length === 0) waiting.delete(sheet);
  }
}

/** Excel makes the calls of a recalculation one after another, so a timer lets their reads gather. */
function sendSoon(): void {
  if (isScheduled) return;
  isScheduled = true;
  setTimeout(() => {
    isScheduled = false;
    sendWaiting();
  });
}

export const readFromExcel: CellReader = (place) =>
  new Promise((resolve, reject) => {
    const queue = waiting.get(place.sheet) ?? [];
    waiting.set(place.sheet, queue);
    queue.push({ place, resolve, reject });
    sendSoon();
  });

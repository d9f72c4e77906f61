import type { Workbook } from "../workbook";
import { cells } from "./cells";
import { columns } from "./columns";
import { fixtures } from "./fixtures";
import { selecting } from "./selection";
import { sheets } from "./sheets";

/** The open Excel workbook. Usable once `Office.onReady` has resolved. */
export function createExcelWorkbook(): Workbook {
  return { ...selecting, ...sheets, ...cells, ...columns, fixtures };
}

import type { Workbook } from "../workbook";
import { anchors } from "./anchors";
import { cells } from "./cells";
import { columns } from "./columns";
import { fixtures } from "./fixtures";
import { reads } from "./reads";
import { together } from "./request";
import { sheets } from "./sheets";

/** The open Excel workbook. Usable once `Office.onReady` has resolved. */
export function createExcelWorkbook(): Workbook {
  return { ...reads, ...sheets, ...cells, ...columns, ...anchors, together, fixtures };
}

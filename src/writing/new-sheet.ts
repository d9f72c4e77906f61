import { Task, type Cell, type JobOptions, type Workbook } from "../workbook";
import { Change } from "./change";
import { demandFitsSheet, demandWritable } from "./survey";
import { findTextMethod } from "./text-method";
import { Writer } from "./writer";

export interface NewSheet {
  /** It is numbered if it is taken. */
  name: string;
  headers: string[];
  rows: Cell[][];
  /** The cell to leave selected. */
  select: { row: number; column: number };
}

/** Puts a small table on a sheet of its own and shows it. Returns the sheet's name. */
export async function writeNewSheet(workbook: Workbook, sheet: NewSheet, options?: JobOptions): Promise<string> {
  const { headers, rows, select } = sheet;
  const task = new Task(workbook, options);
  await demandWritable(task.workbook, true);
  demandFitsSheet(rows.length + 1, headers.length);
  return Change.attempt(task, async (change) => {
    await change.addSheet(sheet.name, { headerRows: 1, formulas: headers.map(() => false) }, rows.length + 1);
    const { columns } = change;
    const method = await findTextMethod(task.workbook, { anchor: columns[0]!.anchor, offset: 0, rowCount: 1 });
    const writer = new Writer(task.workbook, columns, { method, headerRows: 1 });
    headers.forEach((header, index) => writer.add(index, header));
    await writer.finish();
    for (const [done, row] of rows.entries()) {
      row.forEach((cell, index) => writer.add(index, cell));
      if (!writer.isFull) continue;
      await writer.flush();
      task.report("writing", done / rows.length);
    }
    await writer.finish();
    await change.dress(true);
    await task.workbook.select({ anchor: columns[select.column]!.anchor, offset: select.row, rowCount: 1 });
    task.commit("finishing");
    await change.release();
    return change.sheetName!;
  });
}

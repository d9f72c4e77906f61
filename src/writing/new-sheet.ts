import { Task, type Cell, type JobOptions, type Workbook } from "../workbook";
import { writeSheet } from "./sheet";

export interface NewSheet {
  /** It is numbered if it is taken. */
  name: string;
  headers: string[];
  rows: Cell[][];
  /** For each column, the format of its numbers. */
  formats?: (string | undefined)[];
  /** The cell to leave selected. */
  select: { row: number; column: number };
}

/** Puts a table that is at hand on a sheet of its own and shows it. Returns the sheet's name. */
export async function writeNewSheet(workbook: Workbook, sheet: NewSheet, options?: JobOptions): Promise<string> {
  const { name, headers, rows, formats, select } = sheet;
  const task = new Task(workbook, options);
  const overview = await task.read((workbook) => workbook.overview());
  const { outcome, dismiss } = await writeSheet(
    task,
    { overview },
    {
      name,
      select,
      columns: headers.map((cell) => ({ header: { cell } })),
      rowCount: rows.length,
      keyColumn: 0,
      async fill({ writer, cells }) {
        for (const [done, row] of rows.entries()) {
          cells.forEach((column, index) => column.add(row[index] ?? "", formats?.[index]));
          if (!writer.isFull) continue;
          await writer.flush();
          task.advance(done / rows.length);
        }
      },
    },
  );
  await dismiss();
  return "sheetName" in outcome ? outcome.sheetName : name;
}

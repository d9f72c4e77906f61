import { addressOf, readArea, Task, type Area, type Cell, type Workbook } from "../../workbook";

export interface SelectedCell {
  /** Such as "A2". */
  address: string;
  value: Cell;
}

export async function firstSelected(task: Task): Promise<Area | undefined> {
  const selection = await task.read((workbook) => workbook.selection());
  return typeof selection === "string" ? undefined : { ...selection, rowCount: 1, columnCount: 1 };
}

export async function readCell(task: Task, cell: Area): Promise<Cell> {
  return (await readArea(task, cell, { errors: true }))[0]![0]!;
}

export async function readSelectedCell(workbook: Workbook): Promise<SelectedCell | undefined> {
  const task = new Task(workbook);
  const cell = await firstSelected(task);
  return cell && { address: addressOf(cell), value: await readCell(task, cell) };
}

import { columnEnd, JobError, sheetPrefix, type Area, type Task } from "../workbook";
import { listed } from "./messages";

/** Joins columns that are side by side, given from left to right. */
function blocksOf(columns: Area[]): Area[] {
  const blocks: Area[] = [];
  for (const column of columns) {
    const last = blocks[blocks.length - 1];
    if (last && columnEnd(last) === column.column) last.columnCount++;
    else blocks.push({ ...column });
  }
  return blocks;
}

function isOnSheet(address: string, name: string): boolean {
  return address.startsWith(`${name}!`) || address.startsWith(sheetPrefix(name));
}

/** Fails with `needs-consent` if formulas refer to columns that are to go. Those on `exceptSheet` go with them. */
export async function demandNoDependents(task: Task, columns: Area[], exceptSheet?: string): Promise<void> {
  const found = await Promise.all(
    blocksOf(columns).map((area) => task.read((workbook) => workbook.dependents(area))),
  ).catch((error) => {
    throw new JobError("needs-consent", "Excel could not say whether formulas of yours refer to the results.", error);
  });
  const addresses = [...new Set(found.flat())].filter((address) => !exceptSheet || !isOnSheet(address, exceptSheet));
  if (addresses.length === 0) return;
  const where = listed(addresses.map((address) => (address.length > 60 ? `${address.slice(0, 60)}…` : address)));
  throw new JobError("needs-consent", `Formulas of yours refer to the results, in ${where}. Undo would break them.`);
}

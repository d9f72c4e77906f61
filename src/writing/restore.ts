import { JobError, type Cell, type Place, type Task } from "../workbook";
import { setEachFormat } from "./formats";
import { NewColumn } from "./new-column";
import { readKeys, type Inspection, type OldCells } from "./replacement";
import type { TextMethod } from "./text-method";
import { Writer, type WriterOptions } from "./writer";

// Puts back what a replacement overwrote.

export type Restorable = Inspection & { old: OldCells };

function isFormula(entered: Cell | undefined, value: Cell | undefined): entered is string {
  return typeof entered === "string" && entered.startsWith("=") && entered !== value;
}

export function hasFormulas({ entered, values }: OldCells): boolean {
  return entered.some((cell, row) => isFormula(cell, values[row]));
}

/** A source cell may have been retyped since, but none may have moved to another row. */
export async function confirmSameOrder(task: Task, source: Place, before: number[]): Promise<void> {
  const [now, known] = [await readKeys(task, source), new Set(before)];
  if (now.every((key, row) => key === before[row] || key === 0 || !known.has(key))) return;
  throw rowsMoved();
}

export function rowsMoved(): JobError {
  return new JobError(
    "changed",
    "Rows have been sorted, added or deleted since, so the old cells would land on the wrong ones. Nothing was undone.",
  );
}

/** Text has to go in under the method's format, and formulas and errors under General, whatever they had. */
function needsOwnFormats({ values, entered, formats }: OldCells, method: TextMethod): boolean {
  return values.some((value, row) => {
    if (isFormula(entered[row], value) || typeof value === "object") return formats[row] !== "General";
    return typeof value === "string" && value !== "" && formats[row] !== method.format;
  });
}

export async function restore(task: Task, columns: Restorable[], options: WriterOptions): Promise<void> {
  const startOf = ({ target, staged }: Restorable): number => (target.keepsHeader ? staged.headerRows : 0);
  const writer = new Writer(task, { ...options, overwrites: "all" });
  await writer.write(async () => {
    for (const column of columns) {
      const { values, entered, formats } = column.old;
      const cells = writer.begin(new NewColumn(column.anchor, undefined, hasFormulas(column.old)), startOf(column));
      for (let row = startOf(column); row < values.length; row++) {
        const [formula, value = ""] = [entered[row], values[row]];
        if (isFormula(formula, value)) cells.addFormula(formula);
        else cells.add(value, formats[row]);
        if (writer.isFull) await writer.flush();
      }
    }
  });
  const reformatted = columns.filter(({ old }) => needsOwnFormats(old, options.method));
  await Promise.all(
    reformatted.map((column) =>
      setEachFormat(task, column.anchor, startOf(column), column.old.formats.slice(startOf(column))),
    ),
  );
}

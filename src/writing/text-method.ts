import { hasCode, JobError, sourceChanged, type Place, type Task } from "../workbook";
import { USUAL_EPOCH } from "./value-types";

/** A way of writing a string so that Excel does not take it for a formula, a number or a date. */
export interface TextMethod {
  format: string;
  marker: string;
}

/** How this workbook takes what is entered in it. */
export interface EntryRules extends TextMethod {
  /** The serial number of 1970-01-01, which is lower in a workbook that counts its days from 1904. */
  epoch: number;
}

/** Each is harmless if Excel does reinterpret it. */
export const RISKY_TEXTS = ["=1+1", "+1", "-a", "@a", "'a", "007", "1e5", "1-2", "TRUE", "#N/A", "12345678901234567890", "x".repeat(300)]; // prettier-ignore

const METHODS: TextMethod[] = [
  { format: "@", marker: "" },
  { format: "General", marker: "'" },
];

/** No way to keep text is documented for every Excel, so each is tried in an empty cell, which is left in `format`. */
export async function findEntryRules(task: Task, cell: Place, format: string): Promise<EntryRules> {
  let isFirst = true;
  for (const method of METHODS) {
    try {
      const marked = RISKY_TEXTS.map((text) => method.marker + text);
      const [[before = []], [serial], held] = await task.write((workbook) =>
        Promise.all([
          workbook.write([{ place: cell, entries: [""], format, formulas: true }]),
          workbook.tryEntries(cell, "yyyy-mm-dd", ["1970-01-01"]),
          workbook.tryEntries(cell, method.format, marked),
          workbook.setFormats([{ place: cell, format }]),
        ]),
      );
      if (isFirst && before.length > 0) {
        const entries = before.map((typed) => (typeof typed === "object" ? typed.error : typed));
        await task.insist((workbook) => workbook.write([{ place: cell, entries, format, formulas: true }]));
        throw sourceChanged();
      }
      const epoch = typeof serial === "number" ? serial : USUAL_EPOCH;
      if (RISKY_TEXTS.every((text, index) => held[index] === text)) return { ...method, epoch };
    } catch (error) {
      if (!hasCode(error, "bad-entry")) throw error;
    }
    isFirst = false;
  }
  throw new JobError(
    "failed",
    "This Excel turns text such as 007 into something else, so nothing was added; try another version of Excel.",
  );
}

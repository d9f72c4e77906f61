import { hasCode, JobError, type Place, type Workbook } from "../workbook";
import { USUAL_EPOCH } from "./value-types";

/** A way of writing a string so that Excel does not take it for a formula, a number or a date. */
export interface TextMethod {
  format: string;
  marker: string;
}

/** Each is harmless if Excel does reinterpret it. */
export const RISKY_TEXTS = ["=1+1", "+1", "-a", "@a", "'a", "007", "1e5", "1-2", "TRUE", "#N/A", "12345678901234567890", "x".repeat(300)]; // prettier-ignore

const METHODS: TextMethod[] = [
  { format: "@", marker: "" },
  { format: "General", marker: "'" },
];

/** No way is documented for every Excel, so each is tried in a cell of ours. */
export async function findTextMethod(workbook: Workbook, cell: Place): Promise<TextMethod> {
  for (const method of METHODS) {
    try {
      const marked = RISKY_TEXTS.map((text) => method.marker + text);
      const held = await workbook.tryEntries(cell, method.format, marked);
      if (RISKY_TEXTS.every((text, index) => held[index] === text)) return method;
    } catch (error) {
      if (!hasCode(error, "bad-entry")) throw error;
    }
  }
  throw new JobError(
    "failed",
    "This Excel turns text such as 007 into something else, so nothing was added; try another version of Excel.",
  );
}

/** The serial number of 1970-01-01, which is lower in a workbook that counts its days from 1904. */
export async function findEpoch(workbook: Workbook, cell: Place): Promise<number> {
  const [serial] = await workbook.tryEntries(cell, "yyyy-mm-dd", ["1970-01-01"]);
  return typeof serial === "number" ? serial : USUAL_EPOCH;
}

import type { ExcelFixtures } from "../../workbook";
import type { Scratch } from "./scratch";

export interface CheckResult {
  name: string;
  /** `observed`: Excel may go either way, and the add-in copes with both. */
  status: "pass" | "fail" | "observed" | "skipped";
  /** What was found, or why it was skipped. */
  detail: string;
}

export interface SelfCheck {
  results: CheckResult[];
  /** Plain text to copy. It quotes only the cells of the self-check's own sheets. */
  report: string;
}

/** By name. A check throws if it fails, and an observation returns what it saw. */
export interface Trials<Outcome> {
  anywhere: Record<string, (sheet: Scratch) => Promise<Outcome>>;
  inExcel: Record<string, (sheet: Scratch, excel: ExcelFixtures) => Promise<Outcome>>;
}

export interface CheckResult {
  name: string;
  status: "pass" | "fail" | "skipped";
  /** What was found instead, or why it was skipped. */
  detail: string;
}

export interface SelfCheck {
  results: CheckResult[];
  /** Plain text to copy. */
  report: string;
}

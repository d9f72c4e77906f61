export { exportSummary, summarize } from "./summary";
export { type Summary, type SummaryChoices } from "./types";

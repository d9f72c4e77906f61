export { runSelfCheck } from "./self-check";
export { type CheckResult } from "./types";

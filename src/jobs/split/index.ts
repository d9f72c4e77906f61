export {
  DEFAULT_CHOICES,
  PRESETS,
  type Destination,
  type Mode,
  type ParameterChoice,
  type SplitChoices,
  type ValueType,
} from "./choices";
export { essenceOf } from "./formulas";
export { exampleOf } from "./outputs";
export { previewSplit, type Plan } from "./plan";
export { checkSplit } from "./prepare";
export { runSplit } from "./run";
export { scanSource, type Scan } from "./scan";
export { type Counts, type Preview, type SplitResult } from "./types";

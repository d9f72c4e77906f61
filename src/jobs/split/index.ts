export type { Visit } from "./bad-rows";
export { DEFAULT_CHOICES, type Mode, type ParameterChoice, type SplitChoices } from "./choices";
export { headlineOf, type Counts } from "./counts";
export { exampleOf } from "./outputs";
export { planSplit } from "./plan";
export { MORE_PRESETS, PRESETS, type Preset } from "./presets";
export { canUpdate, runSplit, updateSplit, type SplitResult } from "./run";
export { scanSource, type FoundParameter, type Scan } from "./scan";
export type { Preview, SplitPlan } from "./types";

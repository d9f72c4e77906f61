export { chooseList, type ListChoice, type ListWish } from "./choose-list";
export type { PreviewRow, Subject } from "./columns";
export {
  countDuplicates,
  LEVEL_NOUNS,
  markDuplicates,
  planDuplicates,
  type DuplicatesPreview,
  type DuplicatesResult,
} from "./duplicates";
export type { DuplicateCounts } from "./groups";
export { holdsPaths, spansSites } from "./keys";
export { countMatches, lookUp, planLookup, type LookupPreview, type LookupResult } from "./lookup";
export type { LookupCounts } from "./lookup-counts";
export { copiedKey, identityOf } from "./lookup-outputs";
export type { Method } from "./matchers";
export type { Search } from "./other-list";
export type { CountOptions, RowCounts } from "./rows";
export { listUnmatched } from "./unmatched";

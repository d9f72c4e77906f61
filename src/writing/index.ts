export type { ColumnWriter } from "./column-writer";
export type { JobHooks } from "./columns";
export { isOfUnknownSize, mergesReaching, mergesUpTo } from "./merges";
export { describeOutcome, listed } from "./messages";
export { Namer } from "./naming";
export { writeNewSheet } from "./new-sheet";
export { valueOf, type Kind, type Output } from "./output";
export {
  canBeUndone,
  earlierKinds,
  labelOf,
  MOST_CELLS_TO_RESTORE,
  planColumns,
  prefixFor,
  type ColumnPlan,
  type ColumnsRequest,
  type Destination,
  type Placing,
} from "./plan";
export { EMPTY_RECORD, readRecord, type ColumnRecord } from "./record";
export { demandFitsSheet, demandPossible, demandWritable, refusalOf } from "./refusals";
export { EditedColumnsError } from "./replacement";
export { lookAgain, writeColumns } from "./run";
export { writeSheet } from "./sheet";
export { RISKY_TEXTS } from "./text-method";
export { CONVERSIONS, CONVERTIBLE_TYPES, survives, USUAL_EPOCH, type ValueType } from "./value-types";
export { WRITING_SHARE, type UndoOptions, type WritingOptions, type Written } from "./written";

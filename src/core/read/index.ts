export { findingOf } from "./check";
export { nth, pathOf, segmentOf, segmentsOf } from "./path";
export { read, type Strictness } from "./reader";
export { MAX_CELL_LENGTH, type CellValue, type Finding, type Kind, type Reading } from "./reading";

export { findPart, parameterPart, segmentPart } from "./find-part";
export { DEFAULT_PARTS, PART, PARTS, type Part, type PartFormula, type PartGroup, type PartName } from "./parts";
export { compareEntries, PLACEHOLDER_GROUPS, Tally, type TallyEntry } from "./tally";
export { weightOf } from "./weight";

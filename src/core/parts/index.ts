export { findPart, parameterPart, segmentPart } from "./find-part";
export { DEFAULT_PARTS, PART, PARTS, type Part, type PartGroup, type PartName } from "./parts";
export { compareEntries, PLACEHOLDER_GROUPS, Tally, weightOf, type TallyEntry } from "./tally";

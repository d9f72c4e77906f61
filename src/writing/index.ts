export { Change } from "./change";
export { confirmAligned, confirmUnfiltered, landingGuard } from "./guards";
export { writeNewSheet } from "./new-sheet";
export { headerKey, recordedHeaders } from "./record";
export { copyOver, type Replacement } from "./replace";
export { demandFitsSheet, demandWritable, surveySite, type Site } from "./survey";
export { findEpoch, findTextMethod, RISKY_TEXTS, type TextMethod } from "./text-method";
export { CONVERSIONS, CONVERTIBLE_TYPES, survives, USUAL_EPOCH } from "./value-types";
export { Writer } from "./writer";

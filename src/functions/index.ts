// The families of formulas, in the order of the reference. The build reads this list for their metadata.
export * from "./parts";
export * from "./query";
export * from "./match";
export * from "./traffic";
export * from "./links";
export * from "./text";
export * from "./cells";

export * from "./links";
export * from "./match";
export * from "./parts";
export * from "./query";
export * from "./read";
export * from "./sheet";
export * from "./text";
export * from "./traffic";

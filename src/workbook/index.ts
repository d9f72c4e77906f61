export * from "./address";
export * from "./anchors";
export * from "./chunks";
export * from "./error";
export * from "./hash";
export * from "./task";
export * from "./wording";
export * from "./workbook";

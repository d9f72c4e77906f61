export * from "./editing";
export * from "./reading";

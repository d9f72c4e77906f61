const { availableParallelism } = require("node:os");

module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts", "!**/*.slow.test.ts"],
  transform: { "\\.tsx?$": "ts-jest" },
  // The browser tests spend much of their time waiting, so even on two cores a second worker pays.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  testTimeout: 120_000,
};

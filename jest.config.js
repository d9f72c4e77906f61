module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts", "!**/*.slow.test.ts"],
  transform: { "\\.tsx?$": "ts-jest" },
  testTimeout: 120_000,
};

// Sweeps, large sheets and other browser engines, which `npm test` leaves out to stay quick.
module.exports = { ...require("./jest.config"), testMatch: ["**/*.slow.test.ts"] };

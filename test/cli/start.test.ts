import { run } from "../../scripts/run";

jest.mock("../../scripts/run");
jest.mock("../../scripts/desktop-excel", () => ({ hasDesktopExcel: () => true }));

test("with desktop Excel, npm start builds first, and then sideloads without a debugger", async () => {
  await import("../../scripts/start");
  expect(jest.mocked(run).mock.calls.flat()).toEqual([
    "npx office-addin-dev-certs install",
    "npm run build",
    expect.stringMatching(/^npx office-addin-debugging start .* --no-debug --dev-server "node dist\/cli.js excel"/),
  ]);
});

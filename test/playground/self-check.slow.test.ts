import { expectSoon, usePlayground } from "./session";

declare const univerAPI;

const playground = usePlayground();

test("the self-check passes, and Ctrl+Z then takes back the user's own last edit", async () => {
  const { page } = playground;
  const sheetCount = () => page.evaluate(() => univerAPI.getActiveWorkbook().getSheets().length);
  const sheets = await sheetCount();
  await playground.type("B2", "1");
  await expectSoon(() => playground.values("B2"), [[1]]);
  await page.getByRole("tab", { name: "Functions" }).click();
  await page.getByRole("button", { name: "About URL Tools" }).click();
  await page.getByRole("button", { name: "Run self-check" }).click();
  const verdict = page.getByText(/\d+ passed, /).first();
  expect(await verdict.innerText({ timeout: 100_000 })).toMatch(" 0 failed");

  await playground.goTo("A2");
  await page.keyboard.press("ControlOrMeta+Z");
  await expectSoon(() => playground.values("B2"), [[1840]]);
  expect(await sheetCount()).toBe(sheets);
});

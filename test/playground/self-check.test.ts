import { expectSoon, usePlayground } from "./session";

/** Univer's API, in the page. */
declare const univerAPI;

const playground = usePlayground();

function view() {
  return playground.page.evaluate(() => {
    const book = univerAPI.getActiveWorkbook();
    const sheet = book.getActiveSheet();
    return [
      book.getSheets().map((each) => each.getSheetName()),
      sheet.getSheetName(),
      sheet.getActiveRange().getA1Notation(),
    ];
  });
}

test("the self-check passes, and leaves the sheet, the selection and the Undo history as they were", async () => {
  const { page, type, goTo, onRange, addSheet } = playground;
  await addSheet();
  await type("B2", "first");
  await type("B3", "second");
  await goTo("D4:E6");
  const before = await view();

  await page.getByRole("tab", { name: "Functions" }).click();
  await page.getByRole("button", { name: /About URL Tools/ }).click();
  await page.getByRole("button", { name: "Run self-check" }).click();
  const report = await page.getByRole("textbox", { name: "Report" }).inputValue({ timeout: 90_000 });
  expect(report).toMatch(/PASS: TARGET/);
  expect(report).not.toMatch(/FAIL|Not seen/);
  expect(await view()).toEqual(before);

  await goTo("D4:E6");
  await page.keyboard.press("ControlOrMeta+Z");
  await expectSoon(() => onRange("B2:B3", "getValues"), [["first"], [null]]);
  await type("B4", "third");
  await page.keyboard.press("ControlOrMeta+Z");
  await page.keyboard.press("ControlOrMeta+Z");
  await expectSoon(() => onRange("B2:B4", "getValues"), [[null], [null], [null]]);
  expect((await view())[0]).toEqual(before[0]);
});

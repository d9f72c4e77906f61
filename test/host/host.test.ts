import { launchBrowser } from "../support/browser";
import { serveSite } from "../support/site";
import { openAddIn } from "./browser";
import type { Host } from "./host";
import { bootOffice } from "./node";

// The other tests are only as strict as the host is.

let host: Host;
beforeAll(async () => {
  host = await bootOffice();
});

async function codeOf(queue: (range: Excel.Range) => unknown): Promise<string> {
  try {
    const context = new Excel.RequestContext();
    queue(context.workbook.worksheets.getItem("Sheet1").getRangeByIndexes(0, 0, 200, 1));
    await context.sync();
    return "accepted";
  } catch (error) {
    return (error as { code: string }).code;
  }
}

const LARGE = Array.from({ length: 200 }, () => ["x".repeat(30_000)]);

test("refuses what it does not model, and remembers that", async () => {
  expect(await codeOf((range) => range.calculate())).toBe("NotModelled");
  expect(() => host.throwProblems()).toThrow("does not model Calculate");
});

test("has no API newer than the manifest asks for", async () => {
  expect(await codeOf((range) => range.getDependents())).toBe("ApiNotFound");
});

test.each([
  [false, "RequestPayloadSizeLimitExceeded", "ResponsePayloadSizeLimitExceeded"],
  [true, "GeneralException", "GeneralException"],
])("refuses requests and answers over 5 MB, as internal errors: %s", async (isInternal, ofRequest, ofAnswer) => {
  host.book.beliefs.oversizedIsInternalError = isInternal;
  expect(await codeOf((range) => (range.values = LARGE))).toBe(ofRequest);
  host.book.sheet().set("A1", LARGE);
  expect(await codeOf((range) => range.load("values"))).toBe(ofAnswer);
});

test("reinterprets text as Excel does", async () => {
  const sheet = host.reset().sheet();
  await codeOf((range) => (range.getRow(0).getResizedRange(0, 4).values = [["007", "=1+1", "TRUE", "'a", "1-2"]]));
  expect(sheet.values()).toEqual([[7, 2, true, "a", expect.any(Number)]]);
});

test("answers the built add-in's formulas in Chromium", async () => {
  const [browser, site] = await Promise.all([launchBrowser(), serveSite()]);
  try {
    const { page, host, book, close } = await openAddIn(browser, site, {
      seed: (book) => book.sheet().set("A2", [["https://www.example.co.uk/?q1=007"], [{ error: "#N/A" }]]),
    });
    book.calculator.enter(book.sheet(), 1, 1, "=URL.DOMAIN(A2:A3)");
    book.calculator.enter(book.sheet(), 1, 2, '=URL.PARAM(A2,"q1")');
    await book.calculator.settled();
    expect(book.sheet().values("B2:C3")).toEqual([
      ["example.co.uk", "007"],
      [{ error: "#N/A" }, ""],
    ]);
    expect(await host.call([["SEGMENT", ["a.com/b", 0]]])).toEqual([
      [[{ error: "#VALUE!", message: expect.any(String) }]],
    ]);
    book.beliefs.reloadDetachesFunctions = true;
    await Promise.all([page.waitForEvent("load"), page.evaluate("location.reload()")]);
    expect(await host.call([["DOMAIN", ["example.com"]]])).toEqual([[[{ error: "#NAME?" }]]]);
    await close();
  } finally {
    await browser.close();
    site.close();
  }
});

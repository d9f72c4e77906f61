import type { Browser, BrowserContextOptions } from "playwright-core";

/** Univer's API, in the page. */
declare const univerAPI;

/** Opens the playground and waits for the sample's formulas. `problems` gathers errors and requests for other sites. */
export async function openPlayground(browser: Browser, address: string, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    permissions: ["clipboard-read", "clipboard-write"],
    locale: "en-US",
    ...options,
  });
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => request.url().startsWith(new URL(address).origin) || problems.push(request.url()));

  /** Waits until the first cell of a range has a value, then gives the range's values. */
  async function values(range: string, sheetName?: string) {
    const found = await page.waitForFunction(
      ([range, sheetName]) => {
        const book = "univerAPI" in window && univerAPI.getActiveWorkbook();
        const sheet = book && (sheetName ? book.getSheetByName(sheetName) : book.getActiveSheet());
        const rows = sheet && sheet.getRange(range).getValues();
        return rows && rows[0][0] !== null && rows.map((row) => row.map((value) => value ?? ""));
      },
      [range, sheetName],
    );
    return found.jsonValue();
  }

  /** Selects cells as a person would, through the name box. */
  async function goTo(range: string) {
    const nameBox = page.locator('[data-u-comp="defined-name"] input');
    await nameBox.fill(range);
    await nameBox.press("Enter");
  }

  async function type(cell: string, text: string) {
    await goTo(cell);
    await page.keyboard.type(text, { delay: 20 });
    await page.keyboard.press("Enter");
  }

  /** Fills the clipboard as another program would. */
  async function putOnClipboard(text: string, html?: string) {
    const contents = { "text/plain": text, ...(html && { "text/html": html }) };
    await page.evaluate((contents) => navigator.clipboard.write([new ClipboardItem(contents)]), contents);
  }

  async function paste(cell: string, lines: string[], html?: string) {
    await goTo(cell);
    await putOnClipboard(lines.join("\n"), html);
    await page.keyboard.press("ControlOrMeta+V");
    await values(cell);
  }

  /** Presses the + beside the sheets' tabs. */
  async function addSheet() {
    const before = await page.evaluate(() => univerAPI.getActiveWorkbook().getActiveSheet().getSheetId());
    await page.locator('[data-u-comp="sheet-bar-append-button"]').first().click();
    await page.waitForFunction((id) => univerAPI.getActiveWorkbook().getActiveSheet().getSheetId() !== id, before);
  }

  /** Calls a method of a range of the active sheet, through Univer's API. */
  function onRange(range: string, method: string, ...parameters: unknown[]) {
    return page.evaluate(
      ({ range, method, parameters }) => {
        const cells = univerAPI.getActiveWorkbook().getActiveSheet().getRange(range);
        const answer = cells[method](...parameters);
        return answer === cells ? undefined : answer;
      },
      { range, method, parameters },
    );
  }

  /** Back to the sample, with the pane's choices forgotten. */
  async function restart() {
    await page.goto(address);
    await values("C2");
  }

  await page.addInitScript(() => localStorage.clear());
  await restart();
  return { page, problems, restart, values, goTo, type, putOnClipboard, paste, addSheet, onRange };
}

export type Playground = Awaited<ReturnType<typeof openPlayground>>;

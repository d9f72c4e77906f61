import { pathToFileURL } from "node:url";
import { DIST } from "../support/site";
import { expectSoon, usePlayground } from "./session";

const playground = usePlayground({ colorScheme: "dark" });

test("the grid and the pane follow the system's colours", async () => {
  const { page } = playground;
  const areDark = () =>
    page.evaluate(() => {
      const grid = document.querySelector<HTMLCanvasElement>("canvas[id^=univer-sheet-main]");
      // A pixel of the column headings; empty cells are transparent.
      const [red] = grid.getContext("2d").getImageData(60, 3, 1, 1).data;
      const { colorScheme } = getComputedStyle(document.querySelector("#pane [role=tablist]"));
      return [red < 128, document.documentElement.classList.contains("univer-dark"), colorScheme === "dark"];
    });
  await page.getByRole("tab", { name: "Split" }).waitFor();
  await expectSoon(areDark, [true, true, true]);
  await page.emulateMedia({ colorScheme: "light" });
  await expectSoon(areDark, [false, false, false]);
});

test("both fit a window 480 px wide", async () => {
  const { page } = playground;
  const size = page.viewportSize();
  await page.setViewportSize({ width: 480, height: 800 });
  for (const part of [page.locator("#sheet"), page.locator("#pane")]) {
    const { x, y, width, height } = await part.boundingBox();
    expect([x, width, height >= 240, y + height <= 800.5]).toEqual([0, 480, true, true]);
  }
  await expectSoon(() => page.evaluate(() => document.documentElement.scrollWidth), 480);
  await page.setViewportSize(size);
});

test("the browser asks before a reload only once something has been changed", async () => {
  const { page } = playground;
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.getByRole("tab", { name: "Summary" }).click();
  await playground.goTo("B3");
  await playground.restart();
  expect(asked).toEqual([]);

  await playground.type("F1", "my work");
  await playground.values("F1");
  await playground.restart();
  expect(asked).toEqual(["beforeunload"]);
});

test("F6 moves between the grid and the pane", async () => {
  const { page } = playground;
  const isInPane = () => page.evaluate(() => document.getElementById("pane").contains(document.activeElement));
  await playground.goTo("F2");
  await page.keyboard.press("F6");
  expect(await isInPane()).toBe(true);
  await page.keyboard.press("Tab");
  expect(await isInPane()).toBe(true);

  await page.keyboard.press("F6");
  await page.keyboard.type("typed", { delay: 20 });
  await page.keyboard.press("Enter");
  expect(await playground.values("F2")).toEqual([["typed"]]);
  await page.keyboard.press("Shift+F6");
  expect(await isInPane()).toBe(true);
});

test("a failure to load names its cause, and Try again starts afresh", async () => {
  const { page, problems } = playground;
  const address = page.url();
  for (const [file, answer, cause] of [
    ["functions.js", (route) => route.abort(), "functions.js could not be fetched"],
    ["functions.json", (route) => route.abort(), "the server did not answer"],
    ["functions.json", (route) => route.fulfill({ body: "<html>Sign in" }), "functions.json is damaged"],
    ["functions.json", (route) => route.fulfill({ status: 503 }), "the server answered 503"],
  ] as const) {
    await page.route(`**/${file}`, answer, { times: 1 });
    await page.goto(address);
    expect(await page.getByRole("alert").innerText()).toMatch(cause);
  }
  await page.getByRole("button", { name: "Try again" }).click();
  expect(await playground.values("C2")).toEqual([["google.com"]]);

  await page.goto(pathToFileURL(`${DIST}/playground.html`).href);
  expect(await page.getByRole("alert").innerText()).toMatch("It must come from a web server");
  // The browser logs each failed request.
  problems.length = 0;
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import tldts from "tldts/package.json";
import addIn from "../../package.json";
import { DIST } from "../support/site";
import { usePanes, WITH_CLIPBOARD, withRows, type Pane } from "./pane";
import { VISITS } from "./samples";

const open = usePanes();

async function openFunctions(options = withRows(VISITS, "A2")): Promise<Pane> {
  const pane = await open(options);
  await pane.openTab("Functions");
  await pane.sees("URL.DOMAIN");
  return pane;
}

async function listed(pane: Pane): Promise<string[]> {
  const texts = await pane.control("list", "Functions").getByRole("listitem").allInnerTexts();
  return texts.map((text) => /URL\.(\w+)/.exec(text)[1]);
}

test("lists every function, and puts matches by name before matches by description", async () => {
  const pane = await openFunctions();
  const { functions } = JSON.parse(readFileSync(join(DIST, "functions.json"), "utf8"));
  expect((await listed(pane)).sort()).toEqual(functions.map(({ name }) => name).sort());
  const search = pane.control("searchbox", "Search functions");
  await search.fill("=url.domain");
  expect((await listed(pane))[0]).toBe("DOMAIN");
  await search.fill("Tracking");
  expect(await listed(pane)).toContain("CLEAN");
  await search.fill("zzz");
  await pane.sees("No function matches");
});

test("shows arguments, an example and the live result, and inserts the formula in an empty cell", async () => {
  const pane = await openFunctions();
  await pane.press(/^URL\.DOMAIN/);
  await pane.sees("URL.DOMAIN(url, [hosted])");
  expect(await pane.control("group", "Example").innerText()).toBe("example.co.uk");
  expect(await pane.control("group", "For A2").innerText()).toBe("example.com");
  pane.book.select("A3");
  expect(await pane.control("group", "For A3").innerText()).toBe("example.co.uk");

  await pane.press("Insert formula");
  await pane.sees("Inserted in C3.");
  await pane.book.calculator.settled();
  expect(pane.sheet.formulas("C3")).toEqual([["=URL.DOMAIN(A3)"]]);
  expect(pane.sheet.values("C3")).toEqual([["example.co.uk"]]);
  expect(pane.sheet.values("A1:B6")).toEqual(VISITS);
});

test("a search for a part shows the formula that gives it", async () => {
  const pane = await openFunctions(withRows([["example.com/Report.PDF"]], "A1"));
  await pane.control("searchbox", "Search functions").fill("extension");
  await pane.press(/^URL\.PARTS/);
  await pane.sees('=URL.PARTS(A1, "extension")');
  expect(await pane.control("group", "For A1").innerText()).toBe("pdf");
});

test("an opened function links to its section of the help, which fits a phone", async () => {
  const pane = await openFunctions();
  await pane.press(/^URL\.CHECK/);
  const [help] = await Promise.all([
    pane.page.context().waitForEvent("page"),
    pane.control("link", "More about URL.CHECK").click(),
  ]);
  await help.setViewportSize({ width: 375, height: 640 });
  expect(await help.locator("h2:has(:target)").innerText()).toBe("URL.CHECK");
  expect(await help.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
});

test("a double click inserts once, and a result that spills gets room", async () => {
  const pane = await openFunctions(withRows([["https://example.com/a?b=1", "", "mine"]], "A1"));
  await pane.press(/^URL\.PARTS/);
  await pane.control("button", "Insert formula").click({ clickCount: 2, delay: 300 });
  await pane.sees("Inserted in D1.");
  await pane.press("Insert formula");
  await pane.sees("already in D1.");
  await pane.book.calculator.settled();
  expect(pane.sheet.values()).toEqual([["https://example.com/a?b=1", "", "mine", "example.com", "/a", "b=1"]]);
});

test("the results follow a cell that is emptied or changed while it stays selected", async () => {
  const pane = await openFunctions();
  await pane.sees("Results for A2");
  pane.sheet.set("A2", [[""]]);
  await pane.sees("Select a URL");
  pane.sheet.set("A2", [["example.org"]]);
  await pane.sees("Results for A2: example.org");
});

test("nothing that Excel takes for a write is sent while the user looks at every function", async () => {
  const pane = await openFunctions(withRows([[{ value: "Shop", link: "https://example.com/shop" }], ["a.com"]], "A2"));
  const { host } = pane.addIn;
  await pane.sees("Results for A2");
  host.requests = [];
  pane.book.select("A1");
  await pane.sees("Results for A1");
  for (const name of await listed(pane)) {
    await pane.control("button", new RegExp(`^URL\\.${name}\\b`)).dispatchEvent("click");
    await pane.sees(`=URL.${name}(A1`);
  }
  expect(host.requests.length).toBeGreaterThan(0);
  expect(host.requests.filter(({ isWrite }) => isWrite)).toEqual([]);
});

test("copes with any kind of selected cell", async () => {
  const pane = await openFunctions(withRows([[{ error: "#N/A" }], [3.14], [true], ["a".repeat(32_767)]], "A1"));
  await pane.press(/^URL\.HOST/);
  expect(await pane.control("group", "For A1").innerText()).toBe("#N/A");
  for (const address of ["A2", "A3", "A4"]) {
    pane.book.select(address);
    await pane.sees(`Results for ${address}`);
    await pane.sees("The result is empty.");
  }
  pane.book.select("chart");
  await pane.sees("First select the cell");
  expect(await pane.control("button", "Insert formula").isDisabled()).toBe(true);
});

test("says when the list cannot be loaded, and can try again", async () => {
  const pane = await open();
  await pane.page.route("**/functions.json", (route) => route.abort(), { times: 1 });
  await pane.openTab("Functions");
  await pane.sees("could not be loaded");
  await pane.press("Try again");
  await pane.sees("URL.DOMAIN");
});

describe("About", () => {
  async function runSelfCheck(options): Promise<Pane> {
    const pane = await openFunctions(options);
    await pane.press("About URL Tools");
    await pane.sees(`URL Tools ${addIn.version}`);
    await pane.sees(`tldts ${tldts.version}`);
    const before = pane.book.snapshot();
    await pane.press("Run self-check");
    await pane.sees(/\d+ passed/);
    expect(pane.book.snapshot()).toEqual(before);
    return pane;
  }

  test("the self-check passes, removes its sheet, and gives a report to copy", async () => {
    const pane = await runSelfCheck({ ...withRows(VISITS), ...WITH_CLIPBOARD });
    await pane.sees("0 failed");
    await pane.press("Copy report");
    await pane.sees("Copied.");
    const copied = await pane.page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toContain(`URL Tools ${addIn.version}`);
    expect(copied).toBe(await pane.control("textbox", "Report").inputValue());
  });

  test("it shows what fails in an Excel that misbehaves", async () => {
    const pane = await runSelfCheck(withRows(VISITS, "A1", (_, book) => (book.beliefs.errorsPerElement = false)));
    expect(await pane.control("img", "Failed").count()).toBeGreaterThan(0);
    expect(await pane.page.getByRole("alert").innerText()).toMatch(/[1-9]\d* failed/);
  });
});

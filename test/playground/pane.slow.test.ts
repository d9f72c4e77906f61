import { expectSoon, usePlayground } from "./session";

declare const univerAPI;

const playground = usePlayground();
const TEXTS = ["007", "1-2", "1e5", "=1+1"];

const pane = () => playground.page.locator("#pane");
const control = (role, name) => pane().getByRole(role, { name, exact: true });
const sees = (text) => pane().getByRole("tabpanel").getByText(text).first().waitFor();

async function press(button: string) {
  await control("button", button).click();
  await control("status", "Result").waitFor();
  return control("status", "Result").innerText();
}

const sheetNames = () =>
  playground.page.evaluate(() =>
    univerAPI
      .getActiveWorkbook()
      .getSheets()
      .map((sheet) => sheet.getSheetName()),
  );

beforeEach(() => playground.restart());

test("the sample is split with one click, and Undo takes the columns out", async () => {
  const before = await playground.values("A1:K26");
  await sees("A2:A25");
  expect(await press("Split")).toMatch("24 rows");
  expect(await playground.values("D1:K2")).toEqual([
    ["Searched for", ...["scheme", "host", "port", "path", "query", "fragment"].map((part) => `Referrer_${part}`), ""],
    ["broken record", "https", "www.google.com", "", "/search", "q=broken+record&hl=en", "", ""],
  ]);
  await control("button", "Undo").click();
  await sees(/undone|removed|taken out/i);
  expect(await playground.values("A1:K26")).toEqual(before);
});

test("a pasted column is split, and its text stays text on the way to a formula", async () => {
  await playground.paste("G1", ["Link", ...TEXTS.map((text) => `example.com/?id=${encodeURIComponent(text)}`)]);
  await sees("G2:G5");
  await control("radio", "Parameters to columns").check();
  await sees("1 parameter found");
  await press("Split");
  expect((await playground.values("H1:H5")).flat()).toEqual(["Link_id", ...TEXTS]);

  await playground.type("J2", "=URL.ENCODE(H2:H5)");
  expect((await playground.values("J2:J5")).flat()).toEqual(TEXTS.map(encodeURIComponent));
});

test("parameters go to rows of a new sheet, with what the formulas beside them show", async () => {
  const before = await sheetNames();
  await control("radio", "Parameters to rows").check();
  await press("Split");
  const rows = await playground.values("A1:F40");
  expect(await sheetNames()).toHaveLength(before.length + 1);
  expect(rows.filter((row) => row[4] === "q").map((row) => row.slice(1))).toEqual([
    [1840, "google.com", "broken record", "q", "broken record"],
    [395, "bing.com", "café near me", "q", "café near me"],
    [142, "duckduckgo.com", "007", "q", "007"],
    [74, "google.de", "1-2", "q", "1-2"],
  ]);
});

test("a second split replaces the first, here with formulas that give the same cells", async () => {
  await press("Split");
  const asValues = await playground.values("A1:L26");
  await control("button", "Done").click();
  await playground.goTo("A2");
  await control("button", /^Options/).click();
  await control("switch", "Write formulas").check();
  await press("Replace 6 columns");
  await playground.values("J25");
  expect(await playground.values("A1:L26")).toEqual(asValues);
  const formula = () => univerAPI.getActiveWorkbook().getActiveSheet().getRange("F2").getFormula();
  expect(await playground.page.evaluate(formula)).toMatch(/^=URL\.HOST\(\$?A2\)$/);
});

test("typing in the pane changes no cell", async () => {
  const before = await playground.values("A1:E26");
  await playground.goTo("A2");
  await control("button", /^Options/).click();
  const prefix = control("textbox", "Prefix for the new headers");
  await prefix.click();
  await playground.page.keyboard.press("ControlOrMeta+A");
  await playground.page.keyboard.press("Delete");
  await playground.page.keyboard.type("from_", { delay: 20 });
  expect(await prefix.inputValue()).toBe("from_");
  expect(await playground.values("A1:E26")).toEqual(before);
});

async function chooseNextToSource() {
  await control("button", /^Options/).click();
  await control("combobox", "Where").selectOption("Next to the source");
}

async function startTyping(cell: string, text: string) {
  await playground.goTo(cell);
  await playground.page.keyboard.type(text, { delay: 20 });
}

test("references to whole columns follow a split next to the source, its Replace and its Undo", async () => {
  const total = () => playground.values("D1:E1", "Traffic");
  const formulas = ["=SUM(Links!B:B)", "=SUM(Links!$B$2:$B$25)"];
  const cells = await playground.page.evaluateHandle(() =>
    univerAPI.getActiveWorkbook().getSheetByName("Traffic").getRange("D1:E1"),
  );
  const formulasNow = () => cells.evaluate((range) => range.getFormulas()[0]);
  const moved = ["=SUM(Links!H:H)", "=SUM(Links!$H$2:$H$25)"];
  await cells.evaluate((range, formulas) => void range.setFormulas([formulas]), formulas);
  const before = await total();
  await chooseNextToSource();
  await press("Split");
  expect(await formulasNow()).toEqual(moved);
  await control("button", "Undo").click();
  await sees(/undone/i);
  expect(await formulasNow()).toEqual(formulas);

  await playground.goTo("A2");
  await press("Split");
  await control("button", "Done").click();
  await playground.goTo("A2");
  await press("Replace 6 columns");
  expect(await formulasNow()).toEqual(moved);
  await expectSoon(total, before);
});

test("Split and Undo wait for a cell edit, and Enter ends the edit, not the job", async () => {
  const { keyboard } = playground.page;
  const sessions = await playground.values("B1:B25");
  await chooseNextToSource();
  await startTyping("A2", "example.");
  await control("button", "Split").click();
  await sees(/Waiting for you/);
  await keyboard.type("net", { delay: 20 });
  await keyboard.press("Enter");
  await control("status", "Result").waitFor();
  expect(await playground.values("A2:C2")).toEqual([["example.net", "", "example.net"]]);

  await startTyping("B2", "mine");
  await control("button", "Undo").click();
  await sees(/Waiting for you/);
  await keyboard.press("Enter");
  await expectSoon(() => playground.values("C1:C25"), sessions);
  expect(await playground.values("B1:B2")).toEqual([["Referrer_scheme"], ["mine"]]);
});

test("Ctrl+Z takes back a split in one step", async () => {
  const before = await playground.values("A1:K26");
  await chooseNextToSource();
  await press("Split");
  await playground.goTo("A2");
  await playground.page.keyboard.press("ControlOrMeta+Z");
  await expectSoon(() => playground.values("A1:K26"), before);
});

import { expectSoon, usePlayground } from "./session";

declare const workbook;

const playground = usePlayground();

const TEXTS = ["007", "0042", "=1+1", "1-2", "TRUE", "#N/A", 'say "hi"'];
const LINKS = TEXTS.map((text) => `https://example.com/?q=${encodeURIComponent(text)}`);
const TABLE = TEXTS.map((text) => ["example.com", text]);

const clipboardText = () => playground.page.evaluate(() => navigator.clipboard.readText());
const formulasIn = async (range: string) => (await playground.onRange(range, "getFormulas")).flat().filter(Boolean);
const shownIn = async (range: string) => (await playground.onRange(range, "getDisplayValues")).flat();

async function copy(range: string) {
  await playground.putOnClipboard("before");
  await playground.goTo(range);
  await playground.page.keyboard.press("ControlOrMeta+C");
  await expectSoon(async () => (await clipboardText()) !== "before", true);
}

async function pasteValuesByMenu() {
  const { page } = playground;
  await page.keyboard.press("Escape");
  await page.locator("canvas[id^=univer-sheet-main]").click({ button: "right", position: { x: 90, y: 32 } });
  await page.getByText("Paste Special").hover();
  await page.getByText("Paste Value", { exact: true }).click();
}

const VALUE_ROUTES = {
  "the menu": pasteValuesByMenu,
  "Ctrl+Shift+V": () => playground.page.keyboard.press("ControlOrMeta+Shift+V"),
};

describe("copied results", () => {
  beforeEach(async () => {
    await playground.addSheet();
    await playground.onRange(
      "D1:F7",
      "setValues",
      LINKS.map((link, row) => [link, `=URL.DOMAIN(D${row + 1})`, `=URL.PARAM(D${row + 1},"q")`]),
    );
    await playground.onRange("G1", "setFormula", '=URL.PARTS($D1:$D7,"domain,?q")');
    await expectSoon(() => playground.values("G1:H7"), TABLE);
  });

  describe.each([
    ["a spill", "G1:H7"],
    ["ordinary formulas", "E1:F7"],
  ])("of %s", (_, source) => {
    test.each(Object.keys(VALUE_ROUTES))("stay whole and text when pasted as values by %s", async (route) => {
      await playground.onRange("B1:B2", "setFormulas", [["=1"], ["=2"]]);
      await copy(source);
      await playground.goTo("A1:B7");
      await VALUE_ROUTES[route]();
      expect(await playground.values("A1:B7")).toEqual(TABLE);
      expect(await formulasIn("A1:B7")).toEqual([]);
      await playground.onRange("C1", "setFormula", "=URL.ENCODE(B1:B7)");
      expect((await playground.values("C1:C7")).flat()).toEqual(TEXTS.map(encodeURIComponent));
    });
  });

  test("of a spill reach a text editor whole, and Excel as text", async () => {
    await copy("G1:H7");
    const lines = TABLE.map((row) => row.join("\t").replace('say "hi"', '"say ""hi"""'));
    expect((await clipboardText()).split(/\r?\n/)).toEqual(lines);
    const html = await playground.page.evaluate(async () =>
      (await (await navigator.clipboard.read({ unsanitized: ["text/html"] }))[0].getType("text/html")).text(),
    );
    expect(html).toMatch(/mso-number-format:[^>]*@[^>]*>007</);
  });

  test("spill again when the formula is pasted, are values without it, and go with Ctrl+Z", async () => {
    const { keyboard } = playground.page;
    await copy("G1:H7");
    await playground.goTo("A1");
    await keyboard.press("ControlOrMeta+V");
    await expectSoon(() => playground.values("A1:B7"), TABLE);
    expect(await formulasIn("A1:B7")).toEqual(['=URL.PARTS($D1:$D7,"domain,?q")']);

    await copy("H1:H7");
    await playground.goTo("C1");
    await keyboard.press("ControlOrMeta+V");
    expect((await playground.values("C1:C7")).flat()).toEqual(TEXTS);
    await keyboard.press("ControlOrMeta+Z");
    await expectSoon(() => shownIn("C1:C7"), Array(7).fill(""));
  });
});

describe("from other programs", () => {
  beforeEach(() => playground.addSheet());

  test("dates and times are read and shown as in an American browser", async () => {
    await playground.paste("A1", ["6:30 PM", "3/1/2026", "1,234.5"]);
    await playground.type("A4", "4/2/2026");
    expect(await shownIn("A1:A4")).toEqual(["6:30 PM", "3/1/2026", "1,234.50", "4/2/2026"]);
    await playground.onRange("B1", "setFormula", "=MONTH(A2)&MONTH(A4)");
    expect(await playground.values("B1")).toEqual([["34"]]);
  });

  const [shop, blog] = ["https://shop.example.com/a?x=1&y=2#top", "https://blog.example.org/"];
  const link = (address, caption) => `<a href="${address.replace("&", "&amp;")}" style="color:blue">${caption}</a>`;

  test.each([
    ["a link", link(shop, "Our <b>shop</b>"), ["Our shop"]],
    [
      "a list",
      `<ul><li>${link(shop, "Our shop")}</li>\n<li>See ${link(blog, "2026")}</li></ul>`,
      ["Our shop", "See 2026"],
    ],
    ["lines", `${link(shop, "Our shop")}<br>${link(blog, "=1+1")}`, ["Our shop", "=1+1"]],
    ["preformatted lines", `<pre>${link(shop, "Our shop")}\n${link(blog, "Blog")}</pre>`, ["Our shop", "Blog"]],
    [
      "a table",
      `<table><tr><td>${link(shop, "Our shop")}<td>3<tr><td><p>${link(blog, "007")}</p><td>4</table>`,
      ["Our shop", "007"],
    ],
  ])("the captioned links of %s keep their addresses", async (_, html, captions) => {
    const preview = playground.page.getByRole("group", { name: "Preview" });
    await preview.waitFor({ state: "hidden" });
    await playground.paste("A1", ["Our shop"], html);
    const [cells, links] = await playground.page.evaluate(async (rowCount) => {
      const area = { ...(await workbook.selection()), rowCount, columnCount: 1 };
      return [(await workbook.read([area]))[0].cells, (await workbook.readLinks([area]))[0]];
    }, captions.length);
    expect(cells).toEqual(captions);
    expect(links).toEqual([shop, blog].slice(0, captions.length).map((address) => ({ address })));
    await playground.goTo("A1");
    await preview.getByText("shop.example.com").first().waitFor();
  });

  test("text pasted over a link replaces it", async () => {
    await playground.paste("A1", ["Our shop"], link(shop, "Our shop"));
    await playground.paste("A1", ["plain"]);
    await expectSoon(() => shownIn("A1"), ["plain"]);
  });

  test("Excel's text stays text, and its numbers numbers", async () => {
    const cells = TEXTS.map((text) => `<tr><td class=xl65>${text}</td><td>12</td></tr>`).join("");
    const html = `<html><head><style><!--.xl65\n\t{mso-number-format:"\\@";}--></style></head><body><table>${cells}</table>`;
    await playground.paste("A1", TEXTS, html);
    const rows = TEXTS.map((text) => [text, 12]);
    expect(await playground.values("A1:B7")).toEqual(rows);
    await playground.addSheet();
    await pasteValuesByMenu();
    expect(await playground.values("A1:B7")).toEqual(rows);
  });

  test("lines pasted as values by the menu get a row each", async () => {
    await playground.putOnClipboard("example.com\t1\nexample.org\t2");
    await pasteValuesByMenu();
    expect(await playground.values("A1:B2")).toEqual([
      ["example.com", 1],
      ["example.org", 2],
    ]);
  });
});

describe("in a German browser", () => {
  const german = usePlayground({ locale: "de-DE" });

  test("the day comes first, numbers have a decimal comma, and an IP address is no number", async () => {
    await german.paste("F1", ["3.1.2026", "3/1/2026", "1.234", "1.234,5", "12,5%", "1.5", "192.168.1.1"]);
    const third = 46025;
    const values = (await german.onRange("F1:F7", "getRawValues")).flat();
    expect(values).toEqual([third, third, 1234, 1234.5, 0.125, 1.5, "192.168.1.1"]);
  });
});

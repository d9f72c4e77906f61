import { usePanes, withRows, type Pane } from "./pane";
import { VISITS } from "./samples";

const open = usePanes();
const KEY = "url-tools.choices";

async function reopenWith(pane: Pane, stored: string): Promise<void> {
  await pane.page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, stored]);
  await pane.page.reload();
  await pane.sees("Preview");
}

describe("remembered choices", () => {
  test("come back the next time, and are named beside the folded Options", async () => {
    const pane = await open(withRows(VISITS));
    await pane.press("Show all parts");
    await pane.press("Domain");
    await pane.openOptions();
    await pane.control("textbox", "Prefix for the new headers").fill("site ");
    await pane.choose("Where", "On a new sheet");
    await pane.control("switch", "Require a scheme").check();
    await pane.page.reload();
    await pane.sees("strict reading");
    await pane.split();
    expect(pane.lastSheet.values("B1:C3")).toEqual([
      ["site subdomain", "site domain"],
      ["www", "example.com"],
      ["", ""],
    ]);
  });

  test("open as version 1 wrote them, and whatever else is found does no harm", async () => {
    const pane = await open(withRows(VISITS));
    await reopenWith(pane, '{"version":1,"mode":"parts","parts":["domain","?id"],"hosted":true}');
    expect((await pane.preview())[0]).toEqual(["Link_domain", "Link_id"]);
    await reopenWith(
      pane,
      '{"version":9,"mode":"later","parts":["tld","later",7,"tld"],"strict":1,"prefix":{"text":1}}',
    );
    expect((await pane.preview())[0]).toEqual(["Link_tld"]);
    for (const damaged of ["{", "null"]) {
      await reopenWith(pane, damaged);
      expect((await pane.preview())[0]).toHaveLength(6);
    }
  });

  test("are not needed: the pane works where storage is denied", async () => {
    const pane = await open(withRows(VISITS));
    await pane.sees("Preview");
    await pane.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Denied", "SecurityError");
      };
    });
    await pane.press("Company list");
    expect(await pane.split()).toContain("Added columns C to F.");
  });
});

test("nothing from a cell is stored, requested or turned into markup", async () => {
  const markup = '<img src="secret"><a href="secret">secret</a>';
  const link = `https://secret.example.com/secret?${encodeURIComponent(markup)}=${encodeURIComponent(markup)}#${markup}`;
  const pane = await open(
    withRows([
      [`secret ${markup}`, markup],
      [link, 1],
      [link, 2],
      [markup, 3],
    ]),
  );
  const requested: string[] = [];
  pane.page.on("request", (request) => requested.push(request.url()));
  const expectOnlyText = async (): Promise<void> => {
    await pane.sees(markup);
    expect(await pane.page.locator('body img, body a:not([href="help.html#decode"])').count()).toBe(0);
  };

  await pane.sees(`secret ${markup}, A2:A4`);
  await pane.press("Show all parts");
  await expectOnlyText();
  await pane.setMode("Parameters to columns");
  await pane.choose(`Type of ${markup}`, "Integer");
  await expectOnlyText();
  await pane.split();
  await pane.openTab("Summary");
  await pane.choose("Group by", "A parameter");
  await pane.sees("distinct value");
  await expectOnlyText();
  pane.book.select("A4");
  await pane.openTab("Functions");
  await pane.press(/^URL\.DECODE/);
  await expectOnlyText();

  const stored = await pane.page.evaluate(() =>
    JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie]),
  );
  expect(stored).toContain(KEY);
  expect(stored + JSON.stringify([...pane.book.settings])).not.toContain("secret");
  expect(requested.filter((url) => !/\/(functions\.json|taskpane\.\w+\.js)$/.test(url))).toEqual([]);
});

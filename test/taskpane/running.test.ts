import { addressOf } from "../../src/workbook";
import { eventually, usePanes, withRows } from "./pane";
import { STANDARD_CELLS, STANDARD_HEADERS, VISITS } from "./samples";

const open = usePanes();

describe("running it again", () => {
  test("names the columns, replaces them where they stand, and offers no Undo", async () => {
    const pane = await open(withRows(VISITS));
    await pane.split();
    expect(addressOf(pane.book.selection[0])).toBe("C1");
    pane.sheet.set("A5", [["http://new.example.org/x"]]).set("I1", [["Notes"]]);
    await pane.press("Done");
    await pane.sees(`Replaces ${STANDARD_HEADERS.join(", ")}.`);
    await pane.split("Replace 6 columns");
    expect(pane.sheet.values()[0]).toEqual(["Link", "Visits", ...STANDARD_HEADERS, "Notes"]);
    expect(pane.sheet.values("C5:F5")).toEqual([["http", "new.example.org", "", "/x"]]);
    expect(await pane.control("button", "Undo").count()).toBe(0);
  });

  test("is not set off by a double click on Done, or by holding Enter", async () => {
    const pane = await open(withRows(VISITS));
    await pane.split();
    pane.sheet.set("D3", [["my correction"]]);
    await pane.control("button", "Done").dblclick({ delay: 100 });
    await pane.sees("Replaces Link_scheme");
    const { keyboard } = pane.page;
    await pane.control("tab", "Split").focus();
    await keyboard.down("Enter");
    await pane.control("button", "Replace 6 columns").focus();
    await keyboard.down("Enter");
    await keyboard.up("Enter");
    await pane.press("Domain");
    await pane.split();
    expect(pane.sheet.values("D3")).toEqual([["my correction"]]);
  });

  const withOwnHost = VISITS.map((row, index) => [...row, index === 0 ? "Link_host" : "mine"]);

  test("leaves a column of the user's own alone", async () => {
    const pane = await open(withRows(withOwnHost));
    await pane.split();
    expect(pane.sheet.values("A1:C6")).toEqual(withOwnHost);
    expect(pane.sheet.values("E1:E2").flat()).toEqual(["Link_host_2", "www.example.com"]);
  });

  test("replaces it once it is ticked", async () => {
    const pane = await open(withRows(withOwnHost));
    await pane.control("checkbox", "Replace Link_host").check();
    await pane.sees("Replaces Link_host, and adds 5 columns.");
    await pane.split("Replace 1 column");
    expect(pane.sheet.values("C2:C6").flat()).toEqual(STANDARD_CELLS.map((row) => row[1]));
  });

  test("a prefix typed for one column is not used for the next", async () => {
    const pane = await open(withRows(VISITS.map(([link], row) => [link, row === 0 ? "Other" : link])));
    await pane.openOptions();
    await pane.control("textbox", "Prefix for the new headers").fill("x_");
    await pane.split();
    pane.book.select("B:B");
    await pane.press("Done");
    await pane.sees("Other, B2:B6");
    await pane.split();
    expect(pane.sheet.values("C1:I1")[0]).toEqual([
      ...STANDARD_HEADERS.map((h) => h.replace("Link", "x")),
      "Other_scheme",
    ]);
  });
});

describe("Undo", () => {
  test.each(["Parts", "Parameters to rows"])(
    "takes out what %s added, even after a look at another tab",
    async (mode) => {
      const pane = await open(withRows(VISITS));
      const before = pane.book.snapshot();
      await pane.setMode(mode);
      await pane.split();
      await pane.openTab("Functions");
      await pane.openTab("Split");
      await pane.press("Undo");
      await pane.sees("The split was undone.");
      await pane.sees("Link, A2:A6");
      await eventually(() => expect(pane.book.snapshot()).toEqual(before));
    },
  );

  test("keeps what was edited since, and says so", async () => {
    const pane = await open(withRows(VISITS));
    await pane.split();
    pane.sheet.set("D3", [["my correction"]]);
    await pane.press("Undo");
    await pane.sees(/Not all could be undone/);
    expect(pane.sheet.values().flat()).toContain("my correction");
  });
});

describe("while it runs", () => {
  test("Cancel leaves the workbook as it was", async () => {
    const pane = await open(withRows(VISITS));
    const before = pane.book.snapshot();
    const hold = pane.hold();
    await pane.press("Split");
    await hold.reached;
    expect(await pane.control("progressbar", "Splitting").isVisible()).toBe(true);
    expect(await pane.control("tab", "Summary").isDisabled()).toBe(true);
    await pane.press("Cancel");
    hold.release();
    await pane.sees("Cancelled; the workbook is as it was.");
    expect(pane.book.snapshot()).toEqual(before);
    await pane.split();
  });

  test("another selection changes nothing", async () => {
    const pane = await open(withRows(VISITS));
    const hold = pane.hold();
    await pane.press("Split");
    await hold.reached;
    pane.book.select("B2", pane.book.addSheet("Other"));
    hold.release();
    await pane.sees("5 rows: 3 read");
    expect(pane.sheet.values("C1:H6")).toEqual([STANDARD_HEADERS, ...STANDARD_CELLS]);
    expect(pane.lastSheet.values()).toEqual([]);
  });

  test("a failure is told in a sentence, without Excel's code", async () => {
    const pane = await open(withRows(VISITS));
    const before = pane.book.snapshot();
    const { host } = pane.addIn;
    host.beforeRequest = ({ names }) => {
      if (!names.has("Values")) return undefined;
      host.beforeRequest = undefined;
      return "half";
    };
    await pane.press("Split");
    const message = await pane.page.getByRole("alert").innerText();
    expect(message).toMatch(/^[A-Z].* .*\.$/);
    expect(message).not.toMatch(/Exception|Refusal/);
    expect(pane.book.snapshot()).toEqual(before);
  });

  test("a long silence from Excel gets advice in place of a spinner", async () => {
    const pane = await open(withRows(VISITS));
    await pane.sees("Preview");
    await pane.page.clock.install();
    const hold = pane.hold();
    await pane.press("Split");
    await hold.reached;
    await pane.page.clock.fastForward(11_000);
    await pane.sees("Excel has not answered yet");
    hold.release();
    await pane.sees("5 rows: 3 read");
  });
});

test("the result counts findings, and selects each bad row in turn", async () => {
  const rows = [["Link"], ["a.com"], ["n/a"], ["b.com"], ["https://a.com:99999"], [{ error: "#N/A" }]];
  const pane = await open(withRows(rows));
  await pane.split();
  expect(await pane.control("list", "Findings").innerText()).toMatch(/^Not a URL\s+2\s+Invalid port\s+1$/);
  const steps = [
    ["Go through the 3 rows that are not URLs", "A3", "Not a URL"],
    ["Next row", "A5", "Invalid port"],
    ["Next row", "A6", "Not a URL"],
    ["Next row", "A3", "Not a URL"],
    ["Previous row", "A6", "Not a URL"],
  ];
  for (const [button, address, finding] of steps) {
    await pane.press(button);
    await pane.sees(`${address}: ${finding}`);
    expect(addressOf(pane.book.selection[0])).toBe(address);
  }
});

describe("refusals", () => {
  test("a read-only workbook is named before and after the button is pressed", async () => {
    const pane = await open(withRows(VISITS, "A:A", (_, book) => (book.readOnly = true)));
    const before = pane.book.snapshot();
    await pane.sees(/read-only/);
    await pane.press("Split");
    expect(await pane.page.getByRole("alert").innerText()).toMatch(/read-only/);
    expect(pane.book.snapshot()).toEqual(before);
  });

  test("a cell being edited stops the split until it is done", async () => {
    const pane = await open(withRows(VISITS));
    await pane.sees("Preview");
    pane.book.editing = true;
    await expect(pane.split()).rejects.toThrow(/editing/);
    expect(pane.sheet.values()).toEqual(VISITS);
    pane.book.editing = false;
    await pane.split();
  });

  test.each([
    ["filter", (sheet) => sheet.filter([3])],
    ["protected", (sheet) => (sheet.protected = true)],
  ])("the button offers a new sheet when this one cannot take the results: %s", async (cause, prepare) => {
    const pane = await open(withRows(VISITS, "A:A", prepare));
    await pane.sees(cause);
    await pane.split("Split to a new sheet");
    expect(pane.sheet.values()).toEqual(VISITS);
    expect(pane.lastSheet.values("B2:G6")).toEqual(STANDARD_CELLS);
  });
});

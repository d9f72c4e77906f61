import { addressOf } from "../../src/workbook";
import { eventually, usePanes, withRows } from "./pane";
import { STANDARD_CELLS, STANDARD_HEADERS, VISITS } from "./samples";

const open = usePanes();

describe("running it again", () => {
  test("names the columns, replaces them where they stand, and can put them back", async () => {
    const pane = await open(withRows(VISITS));
    await pane.split();
    expect(addressOf(pane.book.selection[0])).toBe("C1");
    pane.sheet.set("A5", [["http://new.example.org/x"]]).set("I1", [["Notes"]]);
    await pane.press("Done");
    await pane.sees(`Replaces ${STANDARD_HEADERS.join(", ")}.`);
    await pane.split("Replace 6 columns");
    expect(pane.sheet.values()[0]).toEqual(["Link", "Visits", ...STANDARD_HEADERS, "Notes"]);
    expect(pane.sheet.values("C5:F5")).toEqual([["http", "new.example.org", "", "/x"]]);
    await pane.press("Undo");
    await pane.sees("The split was undone.");
    expect(pane.sheet.values("C1:H6")).toEqual([STANDARD_HEADERS, ...STANDARD_CELLS]);
    expect(await pane.focused()).not.toMatch(/Replace|BODY/);
  });

  test("is not set off by a double click on Done, or by holding Enter", async () => {
    const pane = await open(withRows(VISITS));
    await pane.split();
    pane.sheet.set("A3", [["new.example.org"]]);
    await pane.control("button", "Done").dblclick({ delay: 100 });
    await pane.sees("Replaces Link_scheme");
    const { keyboard } = pane.page;
    await pane.control("tab", "Split").focus();
    await keyboard.down("Enter");
    await pane.control("button", "Replace 6 columns").focus();
    await keyboard.down("Enter");
    await keyboard.up("Enter");
    await pane.press("Company list");
    await pane.split();
    expect(pane.sheet.values("D3")).toEqual([["blog.example.co.uk"]]);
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
    await pane.sees("Not all could be undone. Kept column D (see D3)");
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
    pane.book.select("H30");
    hold.release();
    await pane.settled();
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

test("bad rows are followed through a deletion, and a retyped one gets its results", async () => {
  const pane = await open(
    withRows([["Link"], ["a.com"], ["n/a"], ["b.com"], ["none"], ["c.com"], ["ask Jo"], ["d.com"]]),
  );
  await pane.split();
  await pane.press(/^Go through/);
  await pane.sees("A3: Not a URL");
  pane.sheet.shiftRows(2, -1);
  await pane.press("Next row");
  await pane.sees("A4: Not a URL");
  pane.sheet.set("A4", [["e.com"]]);
  await pane.press("Update results of retyped rows");
  await pane.sees("6 rows: 5 read, 1 not a URL");
  expect(await pane.focused()).toBe("Result");
  expect(pane.sheet.values("C2:C7").flat()).toEqual(["a.com", "b.com", "e.com", "c.com", "", "d.com"]);
  await pane.press("Go to the row that is not a URL");
  await pane.sees("A6: Not a URL");
  await pane.press("Undo");
  await pane.sees("The split was undone.");
  expect(pane.sheet.values().flat()).toEqual(["Link", "a.com", "b.com", "e.com", "c.com", "ask Jo", "d.com"]);
});

test("200 rows take at most 8 waits to split, 10 to replace and 6 to undo", async () => {
  const rows = Array.from({ length: 200 }, (_, row) => [row === 30 ? "n/a" : `https://a.com/${row}`, row]);
  const pane = await open(withRows([["Link", "N"], ...rows]));
  /** Requests past the limit get no answer until the outcome is on show, so one that needs them never comes. */
  async function endsWithin(limit: number, button: string, outcome: string): Promise<void> {
    await pane.control("button", button).hover();
    await pane.settled();
    pane.addIn.host.waits = 0;
    const hold = pane.hold(({ wait }) => wait > limit);
    await pane.press(button);
    await pane.sees(outcome);
    hold.release();
  }
  await endsWithin(8, "Split", "Added columns");
  await endsWithin(6, "Undo", "was undone");
  await pane.split();
  await pane.press("Done");
  pane.sheet.set("A2", [["b.com"]]);
  await endsWithin(10, "Replace 6 columns", "Replaced 6 columns");
  expect(pane.sheet.values("D2")).toEqual([["b.com"]]);
  await endsWithin(6, "Undo", "was undone");
  expect(pane.sheet.values("D2")).toEqual([["a.com"]]);
});

describe("refusals", () => {
  test("a merge that is found only at the press turns the button into one for a new sheet", async () => {
    const pane = await open(withRows(VISITS, "A:A", (sheet) => sheet.merge("B3:D3")));
    const before = pane.sheet.snapshot();
    await expect(pane.split()).rejects.toThrow(/Merged cells/);
    await pane.press("Split to a new sheet");
    await pane.sees("Wrote 5 rows");
    expect(pane.sheet.snapshot()).toEqual(before);
    expect(pane.lastSheet.values("B2:G6")).toEqual(STANDARD_CELLS);
  });

  test("a message goes when the choices or the source change", async () => {
    const pane = await open(withRows(VISITS));
    await pane.setMode("Parameters to columns");
    await pane.sees("parameters found");
    pane.book.readOnly = true;
    const changes = [
      () => pane.control("checkbox", "size").uncheck(),
      () => pane.setMode("Parts"),
      () => pane.book.select("A3:A4"),
      () => pane.book.select("H30"),
    ];
    for (const change of changes) {
      await expect(pane.split()).rejects.toThrow(/read-only/);
      await change();
      await pane.page.getByRole("alert").waitFor({ state: "detached" });
    }
  });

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

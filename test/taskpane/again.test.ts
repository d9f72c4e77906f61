import { usePanes, withRows, type Pane } from "./pane";
import { STANDARD_CELLS, STANDARD_HEADERS, VISITS } from "./samples";

const open = usePanes();

async function splitAndClose(pane: Pane): Promise<void> {
  await pane.split();
  await pane.press("Done");
  await pane.sees("Replaces");
}

describe("a result that the user has edited", () => {
  async function openAsked(): Promise<Pane> {
    const pane = await open(withRows(VISITS));
    await splitAndClose(pane);
    pane.sheet.set("D3", [["mine"]]).set("A2", [["http://new.org"]]);
    const before = pane.book.snapshot();
    await pane.press("Replace 6 columns");
    await pane.sees("“Link_host” holds cells that you may have changed");
    expect([pane.book.snapshot(), await pane.focused()]).toEqual([before, "Keep mine, add new columns"]);
    return pane;
  }

  test("is kept, with a new column beside the others", async () => {
    const pane = await openAsked();
    expect(await pane.split("Keep mine, add new columns")).toContain("Replaced 5 columns and added column I.");
    expect([pane.sheet.values("C2:D3"), pane.sheet.values("I1:I3").flat()]).toEqual([
      [
        ["http", "www.example.com"],
        ["", "mine"],
      ],
      ["Link_host_2", "new.org", "blog.example.co.uk"],
    ]);
  });

  test("or replaced, and then put back by Undo", async () => {
    const pane = await openAsked();
    expect(await pane.split("Replace mine")).toContain("Replaced 6 columns.");
    expect(pane.sheet.values("D2:D3").flat()).toEqual(["new.org", "blog.example.co.uk"]);
    await pane.press("Undo");
    await pane.sees("The split was undone.");
    expect(pane.sheet.values("D2:D3").flat()).toEqual(["www.example.com", "mine"]);
  });

  test("is no longer asked about once the choices or the rows change", async () => {
    const pane = await openAsked();
    await pane.control("checkbox", "Port").uncheck();
    await pane.press("Replace 5 columns");
    await pane.sees("Replace mine");
    pane.book.select("A4:A6");
    await pane.control("button", "Replace mine").waitFor({ state: "detached" });
    expect(pane.sheet.values("D3")).toEqual([["mine"]]);
  });
});

test("Undo asks first if formulas refer to the results", async () => {
  const pane = await open(withRows(VISITS));
  await pane.split();
  pane.book.addSheet("Report").set("B7", [[{ value: 0, formula: "=COUNTA(Sheet1!D:D)" }]]);
  await pane.press("Undo");
  await pane.sees("Report!B7");
  await pane.press("Keep the results");
  expect(pane.sheet.values("C1:H6")).toEqual([STANDARD_HEADERS, ...STANDARD_CELLS]);
  await pane.press("Undo");
  await pane.press("Undo anyway");
  await pane.sees("The split was undone.");
  expect(pane.sheet.values()).toEqual(VISITS);
});

test("above 200,000 cells, the button's line says that a replacement cannot be undone", async () => {
  const pane = await open(withRows([["Link", "Link_host", "Link_path"], ...Array(100_001).fill(["a.com", 1, 2])]));
  await pane.control("checkbox", "Replace Link_host").check();
  await pane.sees("Replaces Link_host, and");
  expect(await pane.page.getByText("cannot be undone").count()).toBe(0);
  await pane.control("checkbox", "Replace Link_path").check();
  await pane.sees("This cannot be undone, since it is over 200,000 cells. Replaces Link_host, Link_path");
});

describe("after the pane is reopened", () => {
  test("typed columns keep their types, and a change of type is named first", async () => {
    const pane = await open(withRows([["Link"], ["a.com/?n=7&on=2026-01-31"], ["a.com/?n=8"]]));
    await pane.setMode("Parameters to columns");
    await pane.press("Use suggested types");
    await splitAndClose(pane);
    pane.sheet.set("A3", [["a.com/?n=9&on=2026-02-01"]]);
    pane.book.select("A2");
    await pane.reopen();
    await pane.split("Replace 2 columns");
    expect(pane.sheet.values("B2:C3")).toEqual([
      [7, 46053],
      [9, 46054],
    ]);
    await pane.press("Done");
    await pane.choose("Type of n", "Text");
    await pane.sees("Link_n will hold text in place of integers.");
  });

  test("formulas stay formulas, or the pane says first that they will not", async () => {
    const pane = await open(withRows(VISITS));
    await pane.openOptions();
    await pane.control("switch", "Write formulas").check();
    await splitAndClose(pane);
    pane.book.select("A2");
    await pane.reopen();
    await pane.split("Replace 6 columns");
    expect(pane.sheet.formulas("D2")).toEqual([["=URL.HOST($A2)"]]);
    await pane.press("Done");

    pane.sheet.set("A5", [[{ error: "#N/A" }]]);
    pane.book.select("A2");
    await pane.reopen();
    await pane.sees("will hold values in place of formulas.");
    await pane.sees("Values will be written. Some cells hold an error");
  });
});

describe("a pasted list", () => {
  async function splitList(): Promise<Pane> {
    const pane = await open(withRows(VISITS));
    await pane.press("Paste a list instead");
    await pane.paste("a.com\nb,com\nc.com");
    await pane.split();
    return pane;
  }

  test("is mended on its new sheet, and split again there", async () => {
    const pane = await splitList();
    const hosts = () => pane.lastSheet.values("C2:C4").flat();
    pane.lastSheet.set("A3", [["b.com"]]);
    await pane.press("Update results of retyped rows");
    await pane.sees("3 rows: 3 read");
    expect(hosts()).toEqual(["a.com", "b.com", "c.com"]);
    await pane.press("Done");
    pane.lastSheet.set("A4", [["d.com"]]);
    await pane.split("Replace 6 columns");
    expect([hosts(), pane.book.sheets.length]).toEqual([["a.com", "b.com", "d.com"], 2]);
  });

  test("is back in its box after Undo", async () => {
    const pane = await splitList();
    await pane.press("Undo");
    await pane.sees("Pasted list, 3 rows");
    await pane.sees("The split was undone.");
    expect(pane.book.sheets.length).toBe(1);
  });
});

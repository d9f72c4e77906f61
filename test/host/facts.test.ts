import { book, host, seed, sheet, useOffice } from "../support/office";
import { BELIEFS } from "./beliefs";

// What the host believes of requests, names, formats and focus, asked through the real office.js.

useOffice();
beforeEach(() => {
  seed([
    ["Link", "Note"],
    [
      { value: "Shop", link: "https://a.example/x#top" },
      { value: 0.5, format: "0.00" },
    ],
    ["b.example", "n"],
  ]);
  book.beliefs = { ...BELIEFS.harsh };
});

async function ask<T>(queue: (sheet: Excel.Worksheet, workbook: Excel.Workbook) => T): Promise<T> {
  const context = new Excel.RequestContext();
  const answer = queue(context.workbook.worksheets.getItem(sheet.name), context.workbook);
  await context.sync();
  return answer;
}

type Queue = Parameters<typeof ask>[0];

function codeOf(queue: Queue): Promise<string> {
  return ask(queue).then(
    () => "accepted",
    (error) => error.code,
  );
}

const read: Queue = (sheet) => sheet.getRange("A1").load("values");
const write: Queue = (sheet) => (sheet.getRange("D1").values = [["x"]]);

test.each<[string, boolean, Queue]>([
  ["values", true, write],
  ["getCellProperties", true, (sheet) => sheet.getRange("A2").getCellProperties({ hyperlink: true })],
  ["getMergedAreas", true, (sheet) => sheet.getRange("A2").getMergedAreasOrNullObject().load("address")],
  ["names.add", true, (sheet, { names }) => names.add("other", sheet.getRange("A1"))],
  ["a name's delete", true, (_, { names }) => names.getItem("mine").delete()],
  ["a name's visible", true, (_, { names }) => (names.getItem("mine").visible = false)],
  ["clear", true, (sheet) => sheet.getRange("A2").clear("Formats")],
  ["columnHidden", true, (sheet) => (sheet.getRange("A:A").columnHidden = true)],
  ["a font", true, (sheet) => (sheet.getRange("A1:B2").format.font.underline = "None")],
  [
    "loads",
    false,
    (sheet) => sheet.getRange("A2").load(["hyperlink", "text", "address", "columnHidden", "format/font/color"]),
  ],
  [
    "names",
    false,
    (_, { names }) =>
      names.load("items/name,items/formula").getItemOrNullObject("mine").getRangeOrNullObject().load("address"),
  ],
  [
    "edges",
    false,
    (sheet) =>
      sheet.getRange("A1").getRangeEdge("Down").getSurroundingRegion().getLastRow().getEntireRow().load("address"),
  ],
  ["dependents", false, (sheet) => sheet.getRange("A1").getDirectDependents().load("addresses")],
  [
    "the selection",
    false,
    (_, workbook) => [workbook.getActiveCell(), workbook.getSelectedRange()].map((range) => range.load("address")),
  ],
  ["the active sheet", false, (_, { worksheets }) => worksheets.getActiveWorksheet().load("visibility")],
  ["select and activate", false, (sheet) => [sheet.activate(), sheet.getRange("B2").select()]],
])("office.js flags %s as a write: %s", async (_, isWrite, queue) => {
  book.names.set("mine", { formula: "=Sheet1!$A$1", visible: true });
  sheet.set("F1", [[{ value: 1, formula: "=A1" }]]);
  await ask(queue);
  expect(host.requests.map((request) => request.isWrite)).toEqual([isWrite]);
});

test.each([0, 4])("requests that overlap are one wait, at a latency of %d", async (latency) => {
  host.latency = latency;
  await Promise.all([ask(read), ask(read).then(() => ask(read)), ask(read)]);
  expect(host.waits).toBe(2);
  host.waits = 0;
  await ask(read);
  expect(host.waits).toBe(1);
});

test.each(["InvalidRequestContext", "ActivityLimitReached"])("a request can fail with %s", async (code) => {
  host.beforeRequest = () => ({ code });
  expect(await codeOf(write)).toBe(code);
  expect(sheet.value(0, 3)).toBe("");
});

test("a request can go unanswered while later ones are answered", async () => {
  host.beforeRequest = ({ index }) => (index === 0 ? "unanswered" : undefined);
  expect(await Promise.race([ask(read).then(() => "first"), ask(read).then(() => "second")])).toBe("second");
});

test("an open dialog stops only writes", async () => {
  book.dialogOpen = true;
  expect([await codeOf(read), await codeOf(write)]).toEqual([
    "accepted",
    expect.stringMatching(/^WriteNotSupportedWhenModalDialogOpen$/i),
  ]);
});

test("another workbook's focus stops what needs the window", async () => {
  book.addSheet("Other");
  book.otherWorkbookHasFocus = true;
  const queues: Queue[] = [
    (_, { worksheets }) => worksheets.add("New"),
    (sheet) => sheet.activate(),
    (sheet) => sheet.getRange("A1").select(),
    (sheet) => sheet.delete(),
    (_, workbook) => workbook.getSelectedRanges().load("areaCount"),
    write,
  ];
  expect(await Promise.all(queues.map(codeOf))).toEqual([
    ...Array(3).fill("GeneralException"),
    ...Array(2).fill("InvalidSelection"),
    "accepted",
  ]);
});

test("a deleted sheet's id is used again", () => {
  const first = book.addSheet("First");
  book.deleteSheet(first);
  expect(book.addSheet("Second").id).toBe(first.id);
});

test("a lost binding fails the list and its own deletion, and only the older API removes it", async () => {
  await ask((sheet, { bindings }) => bindings.add(sheet.getRange("B1:B3"), "Range", "b"));
  sheet.deleteColumn(1);
  expect(await codeOf((_, { bindings }) => bindings.load("items/id"))).toBe("InvalidBinding");
  expect(await codeOf((_, { bindings }) => bindings.getItem("b").delete())).toBe("InvalidBinding");
  await new Promise((resolve) => Office.context.document.bindings.releaseByIdAsync("b", resolve));
  expect(book.bindings.size).toBe(0);
});

test("a name follows its cells, and can be deleted when they have gone", async () => {
  await ask((sheet, { names }) => (names.add("_Mine.1", sheet.getRange("B1:B3")).visible = false));
  sheet.insertColumns(0, 2);
  sheet.shiftRows(1, 2);
  sheet.name = "Bob's sheet";
  expect(book.snapshot()).toMatchObject({
    names: { "_Mine.1": { formula: "='Bob''s sheet'!$D$1:$D$5", visible: false } },
  });
  const address = (_: unknown, { names }: Excel.Workbook) =>
    names.getItem("_mine.1").getRangeOrNullObject().load("address");
  expect((await ask(address)).address).toBe("'Bob''s sheet'!D1:D5");
  sheet.deleteColumn(3);
  expect((await ask(address)).isNullObject).toBe(true);
  const [item] = (await ask((_, { names }) => names.load("items/name,items/formula"))).items;
  expect(item!.formula).toBe("='Bob''s sheet'!#REF!");
  item!.delete();
  await item!.context.sync();
  expect(book.names.size).toBe(0);
});

test.each([
  ["first-cell", "C3:C4", "Sheet1!C3"],
  ["starting-inside", "C3:C4", "Sheet1!C3:F3"],
  ["starting-inside", "E3:F3", undefined],
  ["all", "E3:F3", "Sheet1!C3:F3"],
] as const)("merges reported as %s, asked of %s", async (mergesReported, address, expected) => {
  book.beliefs.mergesReported = mergesReported;
  sheet.merge("C3:F3");
  const merges = await ask((sheet) => sheet.getRange(address).getMergedAreasOrNullObject().load("address"));
  expect(merges.isNullObject ? undefined : merges.address).toBe(expected);
});

test("what is written into a merge's hidden cells is lost", async () => {
  sheet.merge("C3:D3");
  await ask((sheet) => (sheet.getRange("C3:E3").values = [["a", "b", "c"]]));
  expect(sheet.values("C3:E3")).toEqual([["a", "", "c"]]);
});

test("a column inserted beside links is blue and underlined until its formats are cleared", async () => {
  const font = (sheet: Excel.Worksheet) => sheet.getRange("B2").format.font.load(["color", "underline"]);
  const pushed = await ask((sheet) => {
    const range = sheet.getRange("B:B");
    range.insert("Right");
    return range.load("address");
  });
  expect(pushed.address).toBe("Sheet1!C:C");
  expect((await ask(font)).toJSON()).toEqual({ color: "#0563C1", underline: "Single" });
  await ask((sheet) => sheet.getRange("B:B").clear("Formats"));
  expect((await ask(font)).toJSON()).toEqual({ color: "#000000", underline: "None" });
});

test("a formula fills a table's empty column, and rows added later", async () => {
  sheet.addTable("A1:C3");
  await ask((sheet) => (sheet.getRange("C2").formulas = [["=A2"]]));
  sheet.shiftRows(2, 1);
  expect(sheet.formulas("C2:C4")).toEqual([["=A2"], ["=A3"], ["=A4"]]);
});

test("references on any sheet count as dependents, move, and are lost", async () => {
  const other = book.addSheet("My totals");
  other.set("A1", [
    [{ value: 0, formula: '=COUNTA(Sheet1!B:B,B1)&"B1"' }],
    [{ value: 0, formula: "=LOG10(Sheet1!$B$2)" }],
  ]);
  sheet.set("D1", [[{ value: 0, formula: "=SUM(A2:B3)" }]]);
  const dependents = await ask((sheet) => sheet.getRange("B2").getDirectDependents().load("addresses"));
  expect(dependents.addresses).toEqual(["Sheet1!D1", "'My totals'!A1:A2"]);
  expect(await codeOf((sheet) => sheet.getRange("C2").getDirectDependents().load("addresses"))).toBe("ItemNotFound");
  sheet.insertColumns(1);
  expect(other.formulas().flat()).toEqual(['=COUNTA(Sheet1!C:C,B1)&"B1"', "=LOG10(Sheet1!$C$2)"]);
  sheet.deleteColumn(1, 2);
  expect(other.formulas().flat()).toEqual(['=COUNTA(Sheet1!#REF!,B1)&"B1"', "=LOG10(Sheet1!#REF!)"]);
  expect(sheet.formulas("C1")).toEqual([["=SUM(A2:A3)"]]);
});

test("edges, regions, text and one cell's link", async () => {
  sheet.set("A6", [["far"]]);
  const [edges, link, text] = await ask(
    (sheet) =>
      [
        [
          ...["A1", "A3", "A6"].map((cell) => sheet.getRange(cell).getRangeEdge("Down")),
          sheet.getRange("B3").getSurroundingRegion(),
        ].map((range) => range.load("address")),
        sheet.getRange("A2").load("hyperlink"),
        sheet.getRange("B2").load("text"),
      ] as const,
  );
  expect(edges.map(({ address }) => address)).toEqual(["Sheet1!A3", "Sheet1!A6", "Sheet1!A1048576", "Sheet1!A1:B3"]);
  expect(link.hyperlink).toEqual({ address: "https://a.example/x", documentReference: "top", textToDisplay: "Shop" });
  expect(text.text).toEqual([["0.50"]]);
});

test("a sort takes links along", () => {
  sheet.sort("A2:B3");
  expect(sheet.values("A2:A3")).toEqual([["b.example"], ["Shop"]]);
  expect(sheet.extras(2, 0)?.link).toBe("https://a.example/x#top");
});

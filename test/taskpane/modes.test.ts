import { eventually, usePanes, withRows } from "./pane";
import { STANDARD_CELLS, STANDARD_HEADERS, VISITS } from "./samples";

const open = usePanes();

describe("parts", () => {
  test("the preview follows every change and shows what is then written", async () => {
    const pane = await open(withRows(VISITS));
    const before = pane.book.snapshot();
    await pane.press("Show all parts");
    await pane.press("Domain");
    await pane.control("checkbox", "Subdomain").uncheck();
    await pane.openOptions();
    await pane.control("textbox", "Prefix for the new headers").fill("");
    const preview = await pane.preview();
    expect(preview.slice(0, 3)).toEqual([
      ["domain", "sitename", "suffix"],
      ["example.com", "example", "com"],
      ["example.co.uk", "example", "co.uk"],
    ]);
    expect(pane.book.snapshot()).toEqual(before);
    await pane.split();
    expect(pane.sheet.values("C1:E5")).toEqual(preview);
  });

  test("each preset ticks its own parts", async () => {
    const pane = await open(withRows(VISITS));
    await pane.press("Show all parts");
    const firstRows = {
      "Company list": ["example.com", "example.com", "Own domain", ""],
      "Campaign audit": ["news", "", "", "", "", "Unassigned", "No utm_medium"],
      "Site structure": ["shop", "shoes", "/shop/shoes", "", "2", ""],
      "Suspicious links": [VISITS[1][0], "example.com", "www.example.com", "Own domain", ""],
      "Fix links": [VISITS[1][0], VISITS[1][0], ""],
      Campaign: ["news", "", "", "", ""],
      Folders: ["shop", "shoes", "", "", "2"],
      "JavaScript names": [
        ...["TRUE", "https", "www.example.com", "/shop/shoes", "?size=9&utm_source=news", "#reviews", "8443"],
        ...["https://www.example.com:8443", '{"size":"9","utm_source":"news"}'],
      ],
      Standard: STANDARD_CELLS[0].map(String),
    };
    for (const [preset, row] of Object.entries(firstRows)) {
      await pane.press(preset);
      expect((await pane.preview())[1]).toEqual(row);
    }
  });

  test("Enter ticks the part that fits the search best, by its name or else by what it gives", async () => {
    const pane = await open(withRows([["Link"], ["https://www.youtube.com/watch?v=dQw4w9WgXcQ"], ["a.com/de-at/b/c"]]));
    await pane.press("Fix links");
    await pane.press("Show all parts");
    expect(await pane.control("checkbox", "Path pieces 1 to 2").count()).toBe(1);
    for (const search of ["", "item", "language", "/2:", "host t", "nothing like it"]) {
      await pane.control("searchbox", "Find a part, ?name or /2").fill(search);
      await pane.page.keyboard.press("Enter");
    }
    expect((await pane.preview()).map((row) => row.slice(3))).toEqual([
      ["Link_item_id", "Link_locale", "Link_path_from_2", "Link_host_type"],
      ["dQw4w9WgXcQ", "", "", "Platform"],
      ["", "de-AT", "/b/c", "Own domain"],
    ]);
  });

  test("a part shows a value from the data, and keeps its place when ticked again", async () => {
    const pane = await open(withRows(VISITS));
    expect(await pane.control("list", "Parts").innerText()).toMatch(/Host\s+www\.example\.com\s+Port\s+8443/);
    await pane.control("checkbox", "Host").uncheck();
    await pane.control("checkbox", "Host").check();
    expect((await pane.preview())[0]).toEqual(STANDARD_HEADERS);
  });

  test("cleaning, matching and referrer columns, path pieces and typed parameters can be ticked", async () => {
    const pane = await open(withRows([["Link"], ["https://www.google.com/url?q=https://example.com/a&utm_source=x"]]));
    await pane.sees("Preview");
    for (const box of await pane.page.getByRole("checkbox").all()) await box.uncheck();
    await pane.sees("Tick at least one part");
    expect(await pane.control("button", "Split").isDisabled()).toBe(true);

    await pane.press("Show all parts");
    const labels = ["Clean link", "Unwrapped link", "Match key", "Site key", "Referrer type", "Referrer name"];
    for (const label of [...labels, "Last path piece", "utm_source"]) await pane.control("checkbox", label).check();
    await pane.control("searchbox", "Find a part, ?name or /2").fill("?absent");
    await pane.page.keyboard.press("Enter");
    await pane.split();

    const [headers, cells] = pane.sheet.values("B1:J2");
    expect(Object.fromEntries(headers.map((header, column) => [header, cells[column]]))).toEqual({
      Link_clean: "https://www.google.com/url?q=https://example.com/a",
      Link_unwrapped: "https://example.com/a",
      Link_key: expect.stringMatching(/^google\.com\/url\?q=/),
      Link_site_key: "google.com/url?q=https://example.com/a",
      Link_referrer_type: "Search",
      Link_referrer_name: "Google",
      Link_path_last: "url",
      Link_utm_source: "x",
      Link_absent: "",
    });
  });

  test("the switches reach the cells", async () => {
    const rows = [["Link"], ["https://alice.github.io:81/"], ["example.com/a"], ["https://example.com/a b"]];
    const pane = await open(withRows(rows));
    await pane.press("Show all parts");
    await pane.control("checkbox", "Domain").check();
    await pane.openOptions();
    for (const name of ["Write the port as text", "Require a scheme", "Refuse spaces", "Keep hosted sites apart"]) {
      await pane.control("switch", name).check();
    }
    expect(await pane.split()).toContain("1 read, 2 not URLs");
    expect(pane.sheet.values("B2:H4")).toEqual([
      ["https", "alice.github.io", "81", "/", "", "", "alice.github.io"],
      Array(7).fill(""),
      Array(7).fill(""),
    ]);
  });

  test("formulas give the same cells as values", async () => {
    const pane = await open(withRows(VISITS));
    await pane.openOptions();
    await pane.control("switch", "Write formulas").check();
    await pane.split();
    await pane.book.calculator.settled();
    expect(pane.sheet.formulas("C2:D2")).toEqual([["=URL.SCHEME(A2)", "=URL.HOST(A2)"]]);
    expect(pane.sheet.values("C1:H6")).toEqual([STANDARD_HEADERS, ...STANDARD_CELLS]);
  });

  test("next to the source, the other columns move right", async () => {
    const pane = await open(withRows(VISITS));
    await pane.openOptions();
    await pane.choose("Where", "Next to the source");
    await pane.sees("VLOOKUP");
    await pane.split();
    const added = [STANDARD_HEADERS, ...STANDARD_CELLS];
    expect(pane.sheet.values()).toEqual(VISITS.map(([link, visits], row) => [link, ...added[row], visits]));
  });

  test("on a new sheet, the source is copied and left alone", async () => {
    const pane = await open(withRows(VISITS));
    await pane.openOptions();
    await pane.choose("Where", "On a new sheet");
    await pane.split();
    const added = [STANDARD_HEADERS, ...STANDARD_CELLS];
    expect(pane.sheet.values()).toEqual(VISITS);
    expect(pane.lastSheet.values()).toEqual(VISITS.map(([link], row) => [link, ...added[row]]));
    expect(pane.book.activeSheet.name).toBe(pane.lastSheet.name);
  });
});

describe("parameters to columns", () => {
  const rows = [["Link"], ["a.com/?id=7&tag=x&tag=y"], ["a.com/?id=007&n=2"], ["a.com/?id=9&n=30"], ["a.com/"]];

  async function openColumns(cells = rows) {
    const pane = await open(withRows(cells));
    await pane.setMode("Parameters to columns");
    await pane.sees(/parameters? found/);
    return pane;
  }

  test("names come most frequent first, with their share, and are written as text", async () => {
    const pane = await openColumns();
    const listed = await pane.control("list", "Parameters").getByRole("listitem").allInnerTexts();
    expect(listed.map((text) => text.split(/\s+/, 2).join(" "))).toEqual(["id 75%", "n 50%", "tag 25%"]);
    await pane.split();
    expect(pane.sheet.values("B1:D5")).toEqual([
      ["Link_id", "Link_n", "Link_tag"],
      ["7", "", "x"],
      ["007", "2", ""],
      ["9", "30", ""],
      ["", "", ""],
    ]);
  });

  test("types, repeated names and typed names", async () => {
    const pane = await openColumns();
    await pane.sees("Every value fits: n as Integer.");
    await pane.press("Use suggested types");
    await pane.choose("Type of id", "Integer");
    await pane.control("searchbox", "Find or add a parameter").fill("page");
    await pane.press("Add “page”");
    await pane.openOptions();
    await pane.choose("When a name is repeated", "Join all values");
    expect(await pane.control("switch", "Write formulas").isDisabled()).toBe(true);
    expect(await pane.split()).toContain("1 value stayed text");
    expect(pane.sheet.values("B1:E4")).toEqual([
      ["Link_id", "Link_n", "Link_tag", "Link_page"],
      [7, "", "x, y", ""],
      ["007", 2, "", ""],
      [9, 30, "", ""],
    ]);
  });

  test("a name far below the sample is found, and can be searched for", async () => {
    const many = Array.from({ length: 3000 }, (_, row) => [`a.com/?p${row % 150}=1`]);
    const pane = await openColumns([["Link"], ...many, ["a.com/?rare=yes"]]);
    await pane.sees("151 parameters found");
    await pane.press("Select all 100");
    await pane.press("Clear all");
    await pane.control("searchbox", "Find or add a parameter").fill("RAR");
    await pane.control("checkbox", "rare").check();
    await pane.split();
    expect(pane.sheet.values("B1:C1")).toEqual([["Link_rare", ""]]);
    expect(pane.sheet.values("B3001:B3002")).toEqual([[""], ["yes"]]);
  });

  test("Enter ticks the best match, and adds a name only if nothing matches", async () => {
    const pane = await openColumns([["Link"], ["a.com/?gclid=1&idx=2&id=3&utm_source=4&utm_campaign=5&ref=6"]]);
    await pane.press("Clear all");
    for (const search of ["ID", "camp", "?utm_s", " &ref= ", "?", "?page"]) {
      await pane.control("searchbox", "Find or add a parameter").fill(search);
      await pane.page.keyboard.press("Enter");
    }
    await pane.split();
    expect(pane.sheet.values().map((row) => row.slice(1))).toEqual([
      ["Link_id", "Link_utm_campaign", "Link_utm_source", "Link_ref", "Link_page"],
      ["3", "5", "4", "6", ""],
    ]);
  });

  test("what the picker counts is what each column holds", async () => {
    const links = ["?s=1&S=2", "?s=3& utm_medium=a", "?s=4&utm_medium=b", "?UTM_Medium=c&S=5", "?utm_medium=d&s="];
    const pane = await openColumns([["Link"], ...links.map((query) => [`a.com/${query}`])]);
    const listed = await pane.control("list", "Parameters").getByRole("listitem").allInnerTexts();
    expect(listed.map((text) => text.split(/\s+/, 2).join(" "))).toEqual(["utm_medium 80%", "s 60%", "S 40%"]);
    await pane.split();
    expect(pane.sheet.values("B2:E6")).toEqual([
      ["", "1", "2", ""],
      ["a", "3", "", ""],
      ["b", "4", "", ""],
      ["c", "", "5", ""],
      ["d", "", "", ""],
    ]);
  });

  test("a second pasted list starts with its own ticks, and a mended one keeps them", async () => {
    const pane = await openColumns();
    const showsHeaders = (...names) => eventually(async () => expect((await pane.preview())[0]).toEqual(names));
    await pane.press("Paste a list instead");
    await pane.paste("a.com/?x=1&y=2\nb.com\nc,com");
    await pane.control("checkbox", "y").uncheck();
    await pane.paste("a.com/?x=1&y=2\nb.com\nc.com");
    await showsHeaders("URL_x");
    await pane.paste("a.com/?x=1&y=2\nd.com/?z=3\ne.com");
    await showsHeaders("URL_x", "URL_y", "URL_z");
  });

  test("another column starts from its own names", async () => {
    const pane = await openColumns(rows.map(([link], row) => [link, row === 0 ? "Other" : "b.com/?q=1"]));
    await pane.control("checkbox", "tag").uncheck();
    pane.book.select("B:B");
    await eventually(async () => expect((await pane.preview())[0]).toEqual(["Other_q"]));
  });
});

describe("Split waits for the scan, and says why,", () => {
  const rowsOf = (cell) => [["Link"], ...Array.from({ length: 300 }, (_, row) => [cell(row)])];

  test.each([
    ["for parameters", "searched for parameters", (pane) => pane.setMode("Parameters to columns"), "C301", "yes"],
    ["for formulas", "formulas cannot take", (pane) => pane.control("switch", "Write formulas").check(), "C2", "a.com"],
  ])("%s", async (_, reason, choose, address, cell) => {
    const late = { 200: { error: "#N/A" }, 299: "a.com/?late=yes" };
    const pane = await open(withRows(rowsOf((row) => late[row] ?? "a.com/?x=1")));
    await pane.openOptions();
    const hold = pane.hold(() => true);
    await choose(pane);
    await pane.sees(reason);
    expect(await pane.control("button", "Split").isDisabled()).toBe(true);
    hold.release();
    await pane.split();
    expect(pane.sheet.formulas(address)).toEqual([[cell]]);
  });

  test("until the links behind captions may be read", async () => {
    const pane = await open(withRows(rowsOf((row) => ({ value: "Open", link: `https://a.com/?id=${row}` }))));
    await pane.setMode("Parameters to columns");
    await pane.sees("Waiting for the links");
    expect(await pane.control("button", "Split").isDisabled()).toBe(true);
    expect(await pane.page.getByRole("progressbar").count()).toBe(0);
    await pane.press("Read the links");
    await pane.split();
    expect(pane.sheet.values("B301")).toEqual([["299"]]);
  });
});

test.each([
  [true, [VISITS[4], VISITS[5]]],
  [false, []],
])("parameters to rows, keeping URLs without any: %s", async (keeps, extraRows) => {
  const pane = await open(withRows(VISITS));
  await pane.setMode("Parameters to rows");
  await pane.openOptions();
  await pane.control("switch", "Keep URLs without parameters").setChecked(keeps);
  await pane.split();
  expect(pane.sheet.values()).toEqual(VISITS);
  expect(pane.lastSheet.values()).toEqual([
    ["Link", "Visits", "Link_parameter", "Link_value"],
    [...VISITS[1], "size", "9"],
    [...VISITS[1], "utm_source", "news"],
    [...VISITS[2], "utm_source", "mail"],
    [...VISITS[2], "id", "007"],
    ...extraRows.map((row) => [...row, "", ""]),
  ]);
});

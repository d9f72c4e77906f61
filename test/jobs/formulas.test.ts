import { PARTS } from "../../src/core";
import type { SplitChoices } from "../../src/jobs/split";
import { book, column, host, ORDERS, seed, sheet, split, undo, useOffice } from "../support/office";

useOffice({ functions: true });

describe("formulas", () => {
  const CELLS = column(
    "Link",
    "https://u:p@www.a.github.io:8/x/y.PDF?q=007&q=%3D1&utm_source=n#f",
    "",
    "n/a",
    5,
    "b.org/a b",
    "/p?q=TRUE",
  );
  const parts = [...PARTS.map(({ name }) => name), "?q", "/1", "/-1"];

  test.each<[string, Partial<SplitChoices>]>([
    ["every part", { parts }],
    ["hosted, and the port as text", { parts, hosted: true, portAsText: true }],
    ["a strict scheme", { parts, hosted: true, strict: { scheme: true, spaces: false } }],
    ["both strict rules on a new sheet", { parts, strict: { scheme: true, spaces: true }, destination: "sheet" }],
    [
      "all of a repeated name",
      { mode: "columns", parameters: ["q", 'a"b,c'].map((name) => ({ name, type: "text" })), repeated: "all" },
    ],
  ])("give the same cells as values: %s", async (_, choices) => {
    seed(CELLS);
    await split(choices);
    const results = () =>
      book.sheets
        .at(-1)!
        .values()
        .map((row) => row.slice(1));
    const values = results();
    seed(CELLS);
    await split({ ...choices, formulas: true });
    await book.calculator.settled();
    expect(results()).toEqual(values);
    expect(book.sheets.at(-1)!.formulas("B2:C7").flat().join("")).toMatch(/^(=URL\.[^=]+){12}$/);
  });

  test("on a new sheet refer to the original cells", async () => {
    seed(ORDERS, "B2");
    sheet.name = "Ann's orders";
    const before = book.snapshot();
    const result = await split({ parts: ["host"], formulas: true, destination: "sheet" });
    expect(book.sheets[1]!.formulas("A5:B5")).toEqual([[`='Ann''s orders'!B5&""`, "=URL.HOST('Ann''s orders'!B5)"]]);
    expect(book.sheets[1]!.values("A4:A5").flat()).toEqual(["", ORDERS[4]![1]]);
    await undo(result);
    expect(book.snapshot()).toEqual(before);
  });

  test("are the plainest that will do, and keep their references when they replace a column", async () => {
    seed(ORDERS, "B2");
    const choices = { parts: ["domain", "?id", "/2", "tld"], formulas: true };
    await split(choices);
    expect(sheet.formulas("D2:G2")).toEqual([
      ["=URL.DOMAIN(B2)", '=URL.PARAM(B2,"id")', "=URL.SEGMENT(B2,2)", '=URL.PARTS(B2,"tld")'],
    ]);
    await split({ ...choices, hosted: true });
    expect(sheet.formulas()[4]!.slice(3, 4)).toEqual(["=URL.DOMAIN($B5,TRUE)"]);
    expect(sheet.formulas()[0]).toHaveLength(7);
  });

  test.each<[RegExp, Partial<SplitChoices>, Parameters<typeof column>]>([
    [/20,000 cells/, {}, Array(3400).fill("a.com")],
    [/caption/, {}, [...Array(300).fill("a.com"), { value: "Here", link: "https://a.com" }]],
    [/error/, {}, [...Array(300).fill("a.com"), { error: "#N/A" }]],
    [/typed/, { mode: "columns", parameters: [{ name: "n", type: "integer" }] }, ["a.com"]],
    [/No single formula/, { parts: ["?a,b"], strict: { scheme: true, spaces: true } }, ["a.com"]],
  ])("are refused where they could not match: %s", async (reason, choices, cells) => {
    seed(column("Link", ...cells));
    await expect(split({ ...choices, formulas: true })).rejects.toThrow(reason);
    expect(host.requests.some(({ names }) => names.has("Values"))).toBe(false);
  });
});

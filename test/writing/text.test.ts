import { RISKY_TEXTS } from "../../src/writing";
import type { Beliefs } from "../host/entry";
import { book, column, seed, sheet, split, undo, useOffice } from "../support/office";

useOffice();

describe("text stays text", () => {
  const rows = RISKY_TEXTS.map((text) => [`https://a.com/?v=${encodeURIComponent(text)}`, text]);

  describe.each<Partial<Beliefs>>([
    { textFormat: "keeps-all", apostrophe: "marker" },
    { textFormat: "keeps-all", apostrophe: "literal" },
    { textFormat: "drops-apostrophe", apostrophe: "marker" },
    { textFormat: "runs-formulas", apostrophe: "marker" },
    { textFormat: "ignored", apostrophe: "marker" },
  ])("when %j", (beliefs) => {
    beforeEach(() => {
      seed([["Link", "=Note"], ...rows]);
      Object.assign(book.beliefs, beliefs);
    });

    test("in values, also when they replace others, and Undo knows them again", async () => {
      const before = book.snapshot();
      await undo(await split({ parts: ["?v"] }));
      expect(book.snapshot()).toEqual(before);
      await split({ parts: ["?v"], prefix: "=" });
      await split({ parts: ["?v"], prefix: "=" });
      expect(sheet.formulas().map((row) => row.slice(2))).toEqual(column("=v", ...RISKY_TEXTS));
    });

    test("in cells of the user's that Undo puts back", async () => {
      const before = book.snapshot();
      const result = await split({ parts: ["?=note"], prefix: "", replaceOwn: ["=Note"] });
      expect(sheet.value(1, 1)).toBe("");
      await undo(result);
      expect(book.snapshot()).toEqual(before);
    });

    test.each([false, true])("in headers (table: %s)", async (inTable) => {
      if (inTable) sheet.addTable("A1:B13");
      await split({ mode: "columns", prefix: "", parameters: RISKY_TEXTS.map((name) => ({ name, type: "text" })) });
      expect(sheet.formulas()[0]!.slice(2)).toEqual(RISKY_TEXTS.map((text) => text.slice(0, 240)));
    });

    test("in copied cells", async () => {
      await split({ mode: "rows" });
      const [headers, ...written] = book.sheet("URL parameters").formulas();
      expect([headers![1], written]).toEqual(["=Note", rows.map(([link, text]) => [link, text, "v", text])]);
    });
  });

  test.each(["runs-formulas", "ignored"] as const)(
    "or nothing is added (%s, and no apostrophe)",
    async (textFormat) => {
      seed([["Link", "Note"], ...rows]);
      Object.assign(book.beliefs, { textFormat, apostrophe: "literal" });
      const before = book.snapshot();
      await expect(split()).rejects.toThrow("turns text such as 007");
      expect(book.snapshot()).toEqual(before);
    },
  );
});

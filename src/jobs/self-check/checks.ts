// What the add-in relies on. Where one of these fails, it may give a wrong result in that spreadsheet.
import { hasCode, type ExcelFixtures, type JobOptions } from "../../workbook";
import { RISKY_TEXTS } from "../../writing";
import type { SplitChoices } from "../split";
import { DOMAIN, expectCells, LINK, Mismatch, type Scratch } from "./scratch";
import type { Trials } from "./types";

export async function addFilter(sheet: Scratch, excel: ExcelFixtures, inTable: boolean): Promise<void> {
  const area = sheet.at("A1:A4");
  await sheet.put("A1", ["Link", LINK, "example.org", LINK]);
  if (inTable) await sheet.task.write(() => excel.addTable(area));
  const { tables } = await sheet.task.read((workbook) => workbook.sheetState(sheet.id));
  await sheet.task.write(() => excel.filter(area, LINK, tables[0]?.id));
}

export async function addCaptionedLink(sheet: Scratch, excel: ExcelFixtures): Promise<void> {
  await sheet.put("A1", ["Link"]);
  await sheet.task.write(() => excel.addLink(sheet.at("A2"), `${LINK}#top`, "Click here"));
}

async function checkFilter(sheet: Scratch, excel: ExcelFixtures, inTable: boolean): Promise<void> {
  await addFilter(sheet, excel, inTable);
  expectCells(await sheet.get("A3"), ["example.org"]);
  await sheet.expectSplitToFail("needs-new-sheet");
}

export const CHECKS: Trials<void> = {
  anywhere: {
    async "A formula gives its result"(sheet) {
      await sheet.put("A1", [LINK]);
      expectCells(await sheet.calculate("B1", "=URL.DOMAIN(A1)"), [DOMAIN]);
    },
    async "An empty cell is read as blank"(sheet) {
      await sheet.put("A1", ["n/a"]);
      expectCells(await sheet.calculate("B1:B2", "=URL.CHECK(A1:A2)"), ["Not a URL", ""]);
      expectCells(await sheet.calculate("C1", "=URL.ISVALID(A2)"), [false]);
    },
    async "An error cell affects only its own row"(sheet) {
      await sheet.put("A1", [LINK, "#N/A", LINK]);
      expectCells(await sheet.calculate("B1:B3", "=URL.DOMAIN(A1:A3)"), [DOMAIN, { error: "#N/A" }, DOMAIN]);
      expectCells(await sheet.calculate("C1", "=URL.DOMAIN(A2)"), [{ error: "#N/A" }]);
    },
    async "A formula takes a range of 10,000 cells"(sheet) {
      await sheet.put("A1", new Array<string>(10_000).fill(LINK));
      expectCells(await sheet.calculate("B1:C1", "=URL.COUNTBY(A1:A10000)"), [DOMAIN, 10_000]);
    },
    async "TARGET reads a HYPERLINK formula"(sheet) {
      await sheet.calculate("A1", `=HYPERLINK("${LINK}","Click here")`);
      expectCells(await sheet.calculate("B1", "=URL.TARGET(A1)"), [LINK]);
    },
    async "Text such as 007 and =1+1 survives a split"(sheet) {
      const links = RISKY_TEXTS.map((text) => `https://example.com/?v=${encodeURIComponent(text)}`);
      await sheet.put("A1", ["Link", ...links]);
      await sheet.split({ parts: ["?v"] }, async () =>
        expectCells(await sheet.get(`B2:B${RISKY_TEXTS.length + 1}`), RISKY_TEXTS),
      );
    },
    async "Undo takes a split out again"(sheet) {
      await sheet.put("A1", ["Link", LINK]);
      await sheet.put("B1", ["Note", "mine"]);
      const choices: Partial<SplitChoices> = { parts: ["domain"], destination: "beside" };
      await sheet.split(choices, async () => expectCells(await sheet.get("B2:C2"), [DOMAIN, "mine"]));
      expectCells(await sheet.get("B2:C2"), ["mine", ""]);
    },
    async "A cancelled split leaves nothing behind"(sheet) {
      await sheet.put("A1", ["Link", LINK]);
      const controller = new AbortController();
      const onProgress: JobOptions["onProgress"] = ({ phase }) => phase === "checking" && controller.abort();
      await sheet.expectSplitToFail("cancelled", { signal: controller.signal, onProgress });
    },
  },

  inExcel: {
    async "A formula works in a table"(sheet, excel) {
      await sheet.put("A1", ["Link", LINK]);
      await sheet.put("B1", ["Domain"]);
      await sheet.task.write(() => excel.addTable(sheet.at("A1:B2")));
      expectCells(await sheet.calculate("B2", "=URL.DOMAIN(A2)"), [DOMAIN]);
    },
    async "A split adds columns to a table, and no formula"(sheet, excel) {
      await sheet.put("A1", ["Link", LINK, ""]);
      await sheet.task.write(() => excel.addTable(sheet.at("A1:A3")));
      await sheet.split({ parts: ["domain"] }, async () => {
        const { tables } = await sheet.task.read((workbook) => workbook.sheetState(sheet.id));
        const width = tables[0]?.area.columnCount ?? 0;
        expectCells([...(await sheet.get("B1:B3", true)), width], ["Link_domain", DOMAIN, "", 2]);
      });
    },
    "A sheet's filter is noticed before writing": (sheet, excel) => checkFilter(sheet, excel, false),
    "A table's filter is noticed before writing": (sheet, excel) => checkFilter(sheet, excel, true),
    async "A split does not write into merged cells"(sheet, excel) {
      await sheet.put("A1", ["Link", LINK, LINK]);
      await sheet.put("B1", ["Note", "mine"]);
      await sheet.task.write(() => excel.merge(sheet.at("B3:D3")));
      await sheet
        .split({ parts: ["domain"], destination: "after" }, async () => {
          const row = await sheet.get("B3:F3");
          if (!row.includes(DOMAIN)) throw new Mismatch("The result in the merged row was lost.");
        })
        .catch((error) => {
          if (!hasCode(error, "needs-new-sheet")) throw error;
        });
    },
    async "A link is read by its address, with its #fragment"(sheet, excel) {
      await addCaptionedLink(sheet, excel);
      await sheet.split({ parts: ["domain", "fragment"] }, async () =>
        expectCells(await sheet.get("B2:C2"), [DOMAIN, "top"]),
      );
    },
    async "TARGET gives the address behind a caption"(sheet, excel) {
      await addCaptionedLink(sheet, excel);
      expectCells(await sheet.calculate("B1:B2", "=URL.TARGET(A1:A2)"), ["Link", `${LINK}#top`]);
    },
    async "Results beside links do not look like links"(sheet, excel) {
      await addCaptionedLink(sheet, excel);
      await sheet.put("B1", ["Note", "mine"]);
      await sheet.split({ parts: ["domain"], destination: "beside" }, async () => {
        if (await sheet.task.read(() => excel.isUnderlined(sheet.at("B2")))) throw new Mismatch("They are underlined.");
      });
    },
    async "A formula that uses a column is found"(sheet) {
      await sheet.put("A1", [LINK]);
      await sheet.put("C1", ["=COUNTA(A:A)"], true);
      const dependents = await sheet.task.read((workbook) => workbook.dependents(sheet.at("A1")));
      expectCells([dependents.map((address) => address.replace(/^.*!/, "")).join()], ["C1"]);
    },
  },
};

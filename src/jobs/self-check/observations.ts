// What Excel is only reported to do, and how fast it is. The add-in copes either way, so none of these can fail.
import { addressOf, hostCodeOf } from "../../workbook";
import { addCaptionedLink, addFilter } from "./checks";
import { DOMAIN, expectCells, LINK, quoted, type Scratch } from "./scratch";
import type { Trials } from "./types";

const WORKED = "worked";
const TIMED_REQUESTS = 9;
const TIMED_ROWS = 10_000;

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = Date.now();
  await work();
  return Date.now() - start;
}

function outcomeOf(attempt: Promise<unknown>): Promise<string> {
  return attempt.then(
    () => WORKED,
    (error) => `failed with ${hostCodeOf(error)}`,
  );
}

async function countOver(sheet: Scratch, rows: number, range: string): Promise<string> {
  await sheet.put("A1", new Array<string>(rows).fill(LINK));
  const [result] = await sheet.calculate("B1", `=URL.COUNTBY(${range})`);
  return typeof result === "object" ? `It gives ${result.error}.` : "It works.";
}

export const OBSERVATIONS: Trials<string> = {
  anywhere: {
    async "The time of a request"(sheet) {
      const times: number[] = [];
      for (let count = 0; count < TIMED_REQUESTS; count++) times.push(await timeOf(() => sheet.get("A1")));
      const together = await timeOf(() => Promise.all(times.map(() => sheet.get("A1"))));
      times.sort((a, b) => a - b);
      const [median, slowest] = [times[TIMED_REQUESTS >> 1], times[TIMED_REQUESTS - 1]];
      return `Median ${median} ms and slowest ${slowest} ms of ${TIMED_REQUESTS}; as many at once, ${together} ms.`;
    },
    async "The time of a 10,000-row split"(sheet) {
      await sheet.put("A1", ["Link", ...Array.from({ length: TIMED_ROWS }, (_, row) => `${LINK}&row=${row}`)]);
      let [split, checked] = [0, 0];
      const start = Date.now();
      await sheet.split({}, async () => {
        split = Date.now() - start;
        expectCells(await sheet.get(`C${TIMED_ROWS + 1}`), [`www.${DOMAIN}`]);
        checked = Date.now();
      });
      return `${split} ms, and ${Date.now() - checked} ms to undo.`;
    },
  },

  inExcel: {
    "A formula on 10,001 cells": (sheet) => countOver(sheet, 10_001, "A1:A10001"),
    "A formula on a whole column": (sheet) => countOver(sheet, 1, "A:A"),
    async "An empty cell as an argument"(sheet) {
      // Unlike a URL, these two arguments may be the number 0, and so show what Excel passes.
      await sheet.put("A1", ["a"]);
      const [, inRange] = await sheet.calculate("B1:B2", "=URL.ENCODE(A1:A2)");
      const [alone] = await sheet.calculate("C1", '=URL.SETPARAM("example.com","x",A2)');
      return `It is ${inRange === "0" ? "0" : "blank"} in a range, and ${String(alone).endsWith("=0") ? "0" : "blank"} alone.`;
    },
    async "A one-cell result inside TEXTSPLIT"(sheet) {
      await sheet.put("A1", [LINK]);
      const [first, second] = await sheet.calculate("B1:C1", '=TEXTSPLIT(URL.DOMAIN(A1),".")');
      if (typeof first === "object") return `It gives ${first.error}; this Excel may have no TEXTSPLIT.`;
      return second === "" ? "Only the first piece comes out." : "All pieces come out.";
    },
    async "Text in the Text format"(sheet) {
      const texts = ["=1+1", "'a", "007"];
      const held = await sheet.task.write((workbook) => workbook.tryEntries(sheet.at("A1"), "@", texts));
      return `${texts.map((text, index) => `${quoted(text)} is kept as ${quoted(held[index])}`).join(", ")}.`;
    },
    async "A block written under a filter"(sheet, excel) {
      await addFilter(sheet, excel, false);
      await sheet.put("B2", [2, 3, 4]);
      const cells = await sheet.get("B2:B4");
      return cells.join() === "2,3,4" ? "It lands on its rows." : `2, 3, 4 land as ${cells.map(quoted).join(", ")}.`;
    },
    async "A formula in one row of a table"(sheet, excel) {
      await sheet.put("A1", ["Link", LINK, LINK]);
      await sheet.put("B1", ["Sum"]);
      await sheet.task.write(() => excel.addTable(sheet.at("A1:B3")));
      const [, below] = await sheet.calculate("B2:B3", "=1+1");
      return below === "" ? "It stays in its row." : "It fills the column.";
    },
    async "A column inserted beside links"(sheet, excel) {
      await addCaptionedLink(sheet, excel);
      await sheet.task.write(() => excel.insertColumn(sheet.at("B1")));
      const isUnderlined = await sheet.task.read(() => excel.isUnderlined(sheet.at("B2")));
      return isUnderlined ? "It takes on their formatting." : "It stays plain.";
    },
    async "Merged cells"(sheet, excel) {
      await sheet.task.write(() => excel.merge(sheet.at("C3:F3")));
      const found = await sheet.task.write((workbook) => workbook.merges([sheet.at("C3"), sheet.at("E3")]));
      const [fromStart, fromInside] = found.map((merges) => merges.map(addressOf).join() || "nothing");
      return `Of C3:F3, asking at C3 gives ${fromStart}, and at E3 gives ${fromInside}.`;
    },
    async "A binding whose cells were deleted"(sheet, excel) {
      await sheet.task.write(() => excel.loseBinding(sheet.at("A1")));
      const listing = await outcomeOf(sheet.task.read(excel.listBindings));
      const deleting = await outcomeOf(sheet.task.write(excel.deleteBinding));
      const seen = `Listing ${listing}, and deleting ${deleting}.`;
      if (deleting === WORKED) return seen;
      return `${seen} The older API ${(await excel.releaseBinding()) ? "removed" : "did not remove"} it.`;
    },
    async "A deleted sheet's id"(sheet) {
      const deleted = await sheet.addSheet();
      await sheet.task.write((workbook) => workbook.deleteSheet(deleted));
      return (await sheet.addSheet()) === deleted ? "The next sheet gets it." : "The next sheet gets another.";
    },
    async "A request and an answer of 6 MB"(sheet) {
      const half = new Array<string>(100).fill("x".repeat(30_000));
      const request = await outcomeOf(sheet.put("A1", [...half, ...half]));
      await sheet.put("A1", half);
      await sheet.put("A101", half);
      return `The request ${request}, and the answer ${await outcomeOf(sheet.get("A1:A200"))}.`;
    },
    "The pane's first visibility": async (_, excel) => `Excel said ${await excel.firstVisibility()}.`,
  },
};

import { sourceAt } from "../../source";
import {
  asJobError,
  hasCode,
  parseAddress,
  sleep,
  textOf,
  type Area,
  type Cell,
  type Entry,
  type Fixtures,
  type JobOptions,
  type Workbook,
  Task,
} from "../../workbook";
import { demandWritable, readRecord, RISKY_TEXTS } from "../../writing";
import { DEFAULT_CHOICES, planSplit, runSplit, type SplitChoices, type SplitResult } from "../split";
import type { CheckResult, SelfCheck } from "./types";

const FORMULA_WAIT_MS = 15_000;
const POLL_MS = 200;
const UNFINISHED = ["#BUSY!", "#GETTING_DATA", ""];
const LINK = "https://www.example.co.uk/a?q=1";
const DOMAIN = "example.co.uk";

class Mismatch extends Error {}

function expectCells(found: Cell[], expected: Cell[]): void {
  const index = expected.findIndex((cell, at) => JSON.stringify(cell) !== JSON.stringify(found[at]));
  const shown = (cell: Cell = ""): string => `“${textOf(cell).slice(0, 40)}”`;
  if (index >= 0) throw new Mismatch(`Expected ${shown(expected[index])} but found ${shown(found[index])}.`);
}

/** A sheet for one check alone. */
class Scratch {
  constructor(
    readonly workbook: Workbook,
    private readonly sheetId: string,
  ) {}

  at(address: string): Area {
    return { sheetId: this.sheetId, ...parseAddress(address) };
  }

  async put(corner: string, entries: Entry[], formulas = false): Promise<void> {
    const place = { ...this.at(corner), rowCount: entries.length, columnCount: 1 };
    await this.workbook.write([{ place, entries, format: "General", formulas }]);
  }

  async get(address: string): Promise<Cell[]> {
    return (await this.workbook.read([this.at(address)], { errors: true }))[0]!.cells;
  }

  /** Enters a formula in the first of these cells, and returns them all once it has its result. */
  async calculate(address: string, formula: string): Promise<Cell[]> {
    await this.put(address, [formula], true);
    for (let waited = 0; ; waited += POLL_MS) {
      const cells = await this.get(address);
      if (!UNFINISHED.includes(textOf(cells[0]!)) || waited >= FORMULA_WAIT_MS) return cells;
      await sleep(POLL_MS);
    }
  }

  /** Splits column A, runs a check on the result, and undoes the split. */
  async split(choices: Partial<SplitChoices>, check: () => Promise<void>, options?: JobOptions): Promise<void> {
    const source = await sourceAt(new Task(this.workbook), this.at("A1"), { headerRow: 0 });
    const result: SplitResult = await runSplit(
      this.workbook,
      planSplit({
        source,
        record: await readRecord(new Task(this.workbook)),
        choices: { ...DEFAULT_CHOICES, ...choices },
      }),
      options,
    );
    try {
      await check();
    } finally {
      await result.undo!().finally(result.dismiss);
    }
  }

  async expectSplitToFail(code: "needs-new-sheet" | "cancelled", options?: JobOptions): Promise<void> {
    const wentAhead = (): Promise<void> => Promise.reject(new Mismatch("The split went ahead."));
    await this.split({}, wentAhead, options).catch((error) => {
      if (!hasCode(error, code)) throw error;
    });
    expectCells(await this.get("B1:B2"), ["", ""]);
  }
}

async function checkFilter(sheet: Scratch, fixtures: Fixtures, inTable: boolean): Promise<void> {
  await sheet.put("A1", ["Link", LINK, "example.org", LINK]);
  if (inTable) await fixtures.addTable(sheet.at("A1:A4"));
  await fixtures.filter(sheet.at("A1:A4"), LINK);
  expectCells(await sheet.get("A3"), ["example.org"]);
  await sheet.expectSplitToFail("needs-new-sheet");
}

const CHECKS: Record<string, (sheet: Scratch) => Promise<void>> = {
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
  async "A formula takes a range of 10,001 cells"(sheet) {
    await sheet.put("A1", new Array<string>(10_001).fill(LINK));
    expectCells(await sheet.calculate("B1:C1", "=URL.COUNTBY(A1:A10001)"), [DOMAIN, 10_001]);
  },
  async "Text such as 007 and =1+1 survives a split"(sheet) {
    await sheet.put("A1", ["Link", ...RISKY_TEXTS.map((text) => `https://example.com/?v=${encodeURIComponent(text)}`)]);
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
};

const CHECKS_WITH_FIXTURES: Record<string, (sheet: Scratch, fixtures: Fixtures) => Promise<void>> = {
  async "A formula works in a table"(sheet, fixtures) {
    await sheet.put("A1", ["Link", LINK]);
    await sheet.put("B1", ["Domain"]);
    await fixtures.addTable(sheet.at("A1:B2"));
    expectCells(await sheet.calculate("B2", "=URL.DOMAIN(A2)"), [DOMAIN]);
  },
  async "A split adds columns to a table"(sheet, fixtures) {
    await sheet.put("A1", ["Link", LINK]);
    await fixtures.addTable(sheet.at("A1:A2"));
    await sheet.split({ parts: ["domain"] }, async () => {
      const { tables } = await sheet.workbook.sheetState(sheet.at("A1").sheetId);
      expectCells([...(await sheet.get("B1:B2")), tables[0]!.area.columnCount], ["Link_domain", DOMAIN, 2]);
    });
  },
  "A sheet's filter is noticed before writing": (sheet, fixtures) => checkFilter(sheet, fixtures, false),
  "A table's filter is noticed before writing": (sheet, fixtures) => checkFilter(sheet, fixtures, true),
  async "A link is read by its address, with its #fragment"(sheet, fixtures) {
    await sheet.put("A1", ["Link"]);
    await fixtures.addLink(sheet.at("A2"), `${LINK}#top`, "Click here");
    await sheet.split({ parts: ["domain", "fragment"] }, async () =>
      expectCells(await sheet.get("B2:C2"), [DOMAIN, "top"]),
    );
  },
};

async function runCheck(
  workbook: Workbook,
  name: string,
  check: (sheet: Scratch) => Promise<void>,
): Promise<CheckResult> {
  const sheetName = `URL Tools check ${Math.random().toString(36).slice(2, 8)}`;
  let result: CheckResult = { name, status: "pass", detail: "" };
  const fail = (detail: string): CheckResult => ({ name, status: "fail", detail });
  try {
    await check(new Scratch(workbook, await workbook.addSheet(sheetName)));
  } catch (error) {
    result = fail(error instanceof Mismatch ? error.message : asJobError(error).message);
  }
  try {
    const sheet = (await workbook.overview()).sheets.find((sheet) => sheet.name === sheetName);
    if (sheet) await workbook.deleteSheet(sheet.id);
    return result;
  } catch {
    return fail(`${result.detail} The sheet “${sheetName}” could not be removed; delete it.`.trim());
  }
}

/** Tries, on scratch sheets that it removes again, what the add-in assumes of the spreadsheet it is running in. */
export async function runSelfCheck(
  workbook: Workbook,
  { onResult }: { onResult?: (result: CheckResult) => void } = {},
): Promise<SelfCheck> {
  demandWritable(await workbook.overview(), true);
  const { fixtures } = workbook;
  const results: CheckResult[] = [];
  const note = (result: CheckResult): void => {
    results.push(result);
    onResult?.(result);
  };
  for (const [name, check] of Object.entries(CHECKS)) note(await runCheck(workbook, name, check));
  for (const [name, check] of Object.entries(CHECKS_WITH_FIXTURES)) {
    if (fixtures) note(await runCheck(workbook, name, (sheet) => check(sheet, fixtures)));
    else note({ name, status: "skipped", detail: "Only Excel has this." });
  }
  const lines = results.map(({ name, status, detail }) => `${status.toUpperCase()}: ${name}. ${detail}`.trim());
  return { results, report: lines.join("\n") };
}

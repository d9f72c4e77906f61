import { sourceAt } from "../../source";
import {
  hasCode,
  parseAddress,
  sleep,
  Task,
  textOf,
  type Area,
  type Cell,
  type Entry,
  type JobOptions,
  type Workbook,
} from "../../workbook";
import { readRecord } from "../../writing";
import { DEFAULT_CHOICES, planSplit, runSplit, type SplitChoices } from "../split";

export const LINK = "https://www.example.co.uk/a?q=1";
export const DOMAIN = "example.co.uk";

const FORMULA_WAIT_MS = 15_000;
const POLL_MS = 200;
const UNFINISHED = ["#BUSY!", "#GETTING_DATA", ""];

export class Mismatch extends Error {}

export function quoted(cell: Cell = ""): string {
  return `“${textOf(cell).slice(0, 40)}”`;
}

export function expectCells(found: Cell[], expected: Cell[]): void {
  const index = expected.findIndex((cell, at) => JSON.stringify(cell) !== JSON.stringify(found[at]));
  if (index >= 0) throw new Mismatch(`Expected ${quoted(expected[index])} but found ${quoted(found[index])}.`);
}

export function scratchName(): string {
  return `URL Tools check ${Math.random().toString(36).slice(2, 8)}`;
}

/** A sheet for one trial alone. */
export class Scratch {
  readonly task: Task;

  /** `addSheet` adds another, which is removed with this one. */
  constructor(
    private readonly workbook: Workbook,
    readonly id: string,
    readonly addSheet: () => Promise<string>,
  ) {
    this.task = new Task(workbook);
  }

  at(address: string): Area {
    return { sheetId: this.id, ...parseAddress(address) };
  }

  async put(corner: string, entries: Entry[], formulas = false): Promise<void> {
    const place = { ...this.at(corner), rowCount: entries.length, columnCount: 1 };
    await this.task.write((workbook) => workbook.write([{ place, entries, format: "General", formulas }]));
  }

  async get(address: string, formulas = false): Promise<Cell[]> {
    const [block] = await this.task.read((workbook) => workbook.read([this.at(address)], { errors: true, formulas }));
    return block?.cells ?? [];
  }

  /** Enters a formula in the first of these cells, and returns them all once it has its result. */
  async calculate(address: string, formula: string): Promise<Cell[]> {
    await this.put(address, [formula], true);
    for (let waited = 0; ; waited += POLL_MS) {
      const cells = await this.get(address);
      if (!UNFINISHED.includes(textOf(cells[0] ?? "")) || waited >= FORMULA_WAIT_MS) return cells;
      await sleep(POLL_MS);
    }
  }

  /** Splits column A, runs a check on the result, and undoes the split. */
  async split(choices: Partial<SplitChoices>, check: () => Promise<void>, options?: JobOptions): Promise<void> {
    const [source, record] = await Promise.all([
      sourceAt(this.task, this.at("A1"), { headerRow: 0 }),
      readRecord(this.task),
    ]);
    const plan = planSplit({ source, record, choices: { ...DEFAULT_CHOICES, ...choices } });
    const result = await runSplit(this.workbook, plan, options);
    try {
      await check();
    } finally {
      await result.undo?.().finally(result.dismiss);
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

import { createExcelWorkbook } from "../../src/excel/workbook";
import {
  DEFAULT_CHOICES,
  planSplit,
  runSplit,
  type SplitChoices,
  type SplitPlan,
  type SplitResult,
} from "../../src/jobs/split";
import { detectSource, type Source } from "../../src/source";
import { sleep, Task, type JobError, type JobOptions } from "../../src/workbook";
import { readRecord, type UndoOptions, type Written } from "../../src/writing";
import type { Book } from "../host/book";
import type { Host } from "../host/host";
import { bootOffice } from "../host/node";
import type { Seed, Sheet } from "../host/sheet";

export const workbook = createExcelWorkbook();
export let host: Host;
export let book: Book;
export let sheet: Sheet;

/** Runs the file's tests under office.js, each of which starts with `seed`. */
export function useOffice(options?: Parameters<typeof bootOffice>[0]): void {
  beforeAll(async () => {
    host = await bootOffice(options);
  });
  afterEach(async () => {
    // What a job read ahead before it stopped must not reach the next test's workbook.
    await sleep(5);
    host.throwProblems();
  });
}

/** Starts a new workbook with these rows from A1, and selects in it. */
export function seed(rows: Seed[][], selection = "A1"): void {
  book = host.reset();
  sheet = book.sheet().set("A1", rows);
  book.select(selection);
}

export function column(...cells: Seed[]): Seed[][] {
  return cells.map((cell) => [cell]);
}

/** The plan that the pane would show for a source, by default the selected one. */
export async function plan(choices: Partial<SplitChoices> = {}, shown?: Source): Promise<SplitPlan> {
  const [source, record] = await Promise.all([shown ?? detectSource(workbook), readRecord(new Task(workbook))]);
  return planSplit({ source, record, choices: { ...DEFAULT_CHOICES, ...choices } });
}

export async function split(choices: Partial<SplitChoices> = {}, options?: JobOptions): Promise<SplitResult> {
  return runSplit(workbook, await plan(choices), options);
}

/** Undoes a job and closes its result, as the pane does. */
export async function undo(result: Written, options?: UndoOptions): Promise<void> {
  await result.undo!(options);
  await result.dismiss();
}

/** The error that an attempt ends with, if any. */
export function failureOf(attempt: Promise<unknown>): Promise<JobError | undefined> {
  return attempt.then(
    () => undefined,
    (error) => error,
  );
}

export const ORDERS: Seed[][] = [
  ["Order", "Link", "Total"],
  ["A-1", "https://www.example.com/a?id=7&tag=x", { value: 9.5, format: "0.00" }],
  ["A-2", "n/a", 2],
  ["A-3", "", 3],
  ["A-4", "shop.example.co.uk:8080/b?id=007#top", 4],
];

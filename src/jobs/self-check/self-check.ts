import { asJobError, hostCodeOf, JobError, Task, type JobOptions, type Workbook } from "../../workbook";
import { demandWritable } from "../../writing";
import { CHECKS } from "./checks";
import { OBSERVATIONS } from "./observations";
import { Mismatch, Scratch, scratchName } from "./scratch";
import type { CheckResult, SelfCheck, Trials } from "./types";

type Trial = (sheet: Scratch) => Promise<string | void>;

export interface SelfCheckOptions extends JobOptions {
  onResult?: (result: CheckResult) => void;
}

/** Every request waits while a cell is being edited, those of the splits too, so that typing fails no check. */
function patient(workbook: Workbook, options: JobOptions): Workbook {
  const task = new Task(workbook, options);
  task.waitOutEdits();
  return { ...workbook, together: (calls) => task.write(calls) };
}

function explain(error: unknown): string {
  if (error instanceof Mismatch) return error.message;
  const { message, cause } = asJobError(error);
  return cause === undefined ? message : `${message} (${hostCodeOf(error)})`;
}

async function runTrial(workbook: Workbook, name: string, trial: Trial, isCheck: boolean): Promise<CheckResult> {
  const task = new Task(workbook);
  // By name, since a request that fails may still have added its sheet.
  const sheetNames: string[] = [];
  function addSheet(): Promise<string> {
    const sheetName = scratchName();
    sheetNames.push(sheetName);
    return task.write((workbook) => workbook.addSheet(sheetName));
  }

  let result: CheckResult | undefined;
  let sheet: Scratch | undefined;
  try {
    sheet = new Scratch(workbook, await addSheet(), addSheet);
    const seen = await trial(sheet);
    result = { name, status: isCheck ? "pass" : "observed", detail: seen ?? "" };
  } catch (error) {
    const isWrong = isCheck || error instanceof Mismatch;
    const detail = `${isWrong ? "" : "Not seen. "}${explain(error)}`;
    result = sheet && { name, status: isWrong ? "fail" : "observed", detail };
  }
  try {
    const { sheets } = await task.read((workbook) => workbook.overview());
    const ours = sheets.filter((sheet) => sheetNames.includes(sheet.name));
    await task.write((workbook) => Promise.all(ours.map(({ id }) => workbook.deleteSheet(id))));
  } catch {
    const detail = `${result?.detail ?? ""} The sheet “${sheetNames[0]}” could not be removed; delete it.`.trim();
    return { name, status: "fail", detail };
  }
  if (result) return result;
  throw new JobError("failed", "No sheet could be added for the self-check. Click in this workbook, and try again.");
}

/** Undefined for a trial that this spreadsheet cannot run. */
function trialsFor(
  { fixtures }: Workbook,
  { anywhere, inExcel }: Trials<string | void>,
): [string, Trial | undefined][] {
  const excel = fixtures?.excel;
  return [
    ...Object.entries(anywhere),
    ...Object.entries(inExcel).map(([name, trial]): [string, Trial | undefined] => [
      name,
      excel && ((sheet) => trial(sheet, excel)),
    ]),
  ];
}

/**
 * Tries, on scratch sheets that it removes again, what the add-in assumes of the spreadsheet it is running in. Cancel
 * takes effect between trials.
 */
export async function runSelfCheck(
  host: Workbook,
  { onResult, signal, onProgress }: SelfCheckOptions = {},
): Promise<SelfCheck> {
  const { fixtures } = host;
  const start = new Task(host, { signal, onProgress });
  start.waitOutEdits();
  demandWritable(await start.read((workbook) => workbook.overview()), true);
  const goBack = await start.write(async () => fixtures?.stepAside());

  const workbook = patient(host, { onProgress });
  const results: CheckResult[] = [];
  try {
    for (const trials of [CHECKS, OBSERVATIONS]) {
      for (const [name, trial] of trialsFor(host, trials)) {
        start.stopIfCancelled();
        const isCheck = trials === CHECKS;
        if (!trial && !isCheck) continue;
        const result: CheckResult = trial
          ? await runTrial(workbook, name, trial, isCheck)
          : { name, status: "skipped", detail: "Only Excel has this." };
        results.push(result);
        onResult?.(result);
      }
    }
  } finally {
    // The user may have deleted that sheet or gone to another workbook, which is no reason to lose the report.
    if (goBack) await workbook.together(goBack).catch(() => {});
  }
  const lines = results.map(({ name, status, detail }) => `${status.toUpperCase()}: ${name}. ${detail}`.trim());
  return { results, report: [fixtures?.excel?.describe() ?? "The playground", "", ...lines].join("\n") };
}

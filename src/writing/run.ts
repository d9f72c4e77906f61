import { refresh, SourceReader, type Source } from "../source";
import { ahead, cellAddress, sourceChanged, Task, sheetPrefix, type Overview, type Workbook } from "../workbook";
import { writeInPlace, type Groundwork, type JobHooks } from "./columns";
import { fill } from "./fill";
import { planColumns, type ColumnPlan, type InPlacePlan, type SheetPlan } from "./plan";
import { readRecord } from "./record";
import { demandPossible, refusalOf } from "./refusals";
import { writeSheet, type SheetRequest } from "./sheet";
import { survey } from "./survey";
import { WRITING_SHARE, type WritingOptions, type Written } from "./written";

/** The source as it is now, and what it takes to add a sheet for it. */
export async function lookAgain(task: Task, shown: Source): Promise<{ source: Source; overview: Overview }> {
  const source = await refresh(task, shown);
  return {
    source,
    overview: source.kind === "sheet" ? source.overview : await task.read((workbook) => workbook.overview()),
  };
}

/** Formulas on a new sheet refer to the original cells, or for a pasted list to its lines beside them. */
function addressesIn(source: Source): (offset: number) => string {
  if (source.kind === "list") return (offset) => cellAddress(offset + 1, 0);
  const { area, state } = source;
  const sheet = sheetPrefix(state.name);
  return (offset) => sheet + cellAddress(area.row + offset, area.column);
}

function sheetRequestOf(task: Task, plan: SheetPlan, hooks: JobHooks, reveals: boolean): SheetRequest {
  const { source, request, columns, sourceHeader } = plan;
  const addressAt = addressesIn(source);
  // The copy of the source follows the original too, or it would contradict the formulas beside it.
  const followsOriginal = source.kind === "sheet" && columns.some(({ output }) => output.formula);
  const prefix = request.prefix ?? plan.defaultPrefix;
  return {
    name: request.sheetName,
    rowCount: source.rowCount,
    keyColumn: 0,
    from: { source, options: { strict: request.strict } },
    columns: [
      { header: { cell: sourceHeader }, holdsFormulas: followsOriginal },
      ...columns.map(({ header, output }) => ({
        header: { cell: header },
        holdsFormulas: output.kind === "formula",
        recorded: followsOriginal ? undefined : { output, prefix },
      })),
    ],
    select: reveals ? { row: 1, column: 0 } : undefined,
    verify: async () => hooks.verify?.(task),
    async fill({ writer, cells: [copy, ...results], chunks, epoch }) {
      const { keptAsText } = await fill(task, chunks, {
        writer,
        epoch,
        rowCount: source.rowCount,
        onRow: hooks.onRow,
        copy: (cell, offset) => (followsOriginal ? copy?.addFormula(`=${addressAt(offset)}&""`) : copy?.add(cell)),
        columns: results.flatMap((cells, index) => {
          const output = columns[index]?.output;
          return output ? [{ output, cells, addressAt }] : [];
        }),
      });
      return keptAsText;
    },
  };
}

/** The user agreed to replace the columns that the preview named, and no others. */
function replacedBy({ columns }: ColumnPlan): string {
  return JSON.stringify(columns.map(({ target }) => target?.index));
}

/** All that the groundwork goes by. */
function geometryOf(plan: ColumnPlan): string {
  if (plan.destination === "sheet") return "";
  const { rows, hasHeader, after, source } = plan;
  return JSON.stringify([rows, hasHeader, after, source.state, source.linkSearch]);
}

async function layGroundwork(task: Task, plan: InPlacePlan): Promise<Groundwork> {
  const reader = new SourceReader(task, plan.source, { place: plan.rows, strict: plan.request.strict });
  const stream = { reader, chunks: reader.chunks() };
  return { stream, point: await survey(task, plan) };
}

async function write(task: Task, shown: ColumnPlan, hooks: JobHooks, reveal: boolean): Promise<Written> {
  task.begin("reading", 0, WRITING_SHARE.from);
  // Most often nothing has changed, and then this saves two waits.
  const isLikely = shown.destination !== "sheet" && !refusalOf(() => demandPossible(shown));
  const early = isLikely ? ahead(layGroundwork(task, shown)) : undefined;
  const [{ source, overview }, record] = await Promise.all([
    lookAgain(task, shown.source),
    readRecord(task, shown.record),
  ]);
  const plan = planColumns(source, record, shown.request);
  if (replacedBy(plan) !== replacedBy(shown)) throw sourceChanged();
  demandPossible(plan);
  task.waitOutEdits();

  if (plan.destination === "sheet") {
    await hooks.study?.(task, source.kind === "sheet" ? source.area : undefined);
    return writeSheet(task, { overview, record }, sheetRequestOf(task, plan, hooks, reveal));
  }
  const groundwork = geometryOf(plan) === geometryOf(shown) ? await early?.catch(() => undefined) : undefined;
  return writeInPlace(task, plan, groundwork ?? (await layGroundwork(task, plan)), hooks, reveal);
}

/**
 * Writes the columns of a plan that the user was shown, after looking at its source again. Every job that gives a cell
 * for each row of a source comes through here.
 */
export function writeColumns(
  workbook: Workbook,
  shown: ColumnPlan,
  hooks: JobHooks,
  { reveal = false, ...options }: WritingOptions = {},
): Promise<Written> {
  const task = new Task(workbook, options);
  return write(task, shown, hooks, reveal).catch((error) => {
    // The source may still be being read ahead.
    task.stop();
    throw error;
  });
}

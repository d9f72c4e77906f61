import { confirmSameShape } from "../source";
import {
  cellAddress,
  JobError,
  readChunks,
  sourceChanged,
  type Anchor,
  type Area,
  type Cell,
  type Place,
  type Task,
  type Workbook,
} from "../workbook";
import { stripOf } from "./anchors";
import { keyOf } from "./fingerprint";
import { setEachFormat } from "./formats";
import { findEdits, fingerprintOf, fingerprintsOf, type Suspect } from "./inspect";
import { listed } from "./messages";
import type { NewColumn } from "./new-column";
import { formatOf } from "./output";
import { canBeUndone, columnOf, labelOf, type InPlacePlan, type PlannedColumn, type Target } from "./plan";
import type { TextMethod } from "./text-method";
import { USUAL_EPOCH } from "./value-types";

/** Columns that were to be brought up to date hold cells of the user's. Run again with `Placing.edited` set. */
export class EditedColumnsError extends JobError {
  constructor(
    /** By sheet column. */
    readonly columns: number[],
    message: string,
  ) {
    super("needs-consent", message);
  }
}

/** An existing column, and the new one in which its results are staged. */
export interface Replacement {
  planned: PlannedColumn;
  target: Target;
  anchor: Anchor;
  staged: NewColumn;
}

/** What a column held before it was replaced, header included. */
export interface OldCells {
  values: Cell[];
  /** A formula, or else the value. */
  entered: Cell[];
  formats: string[];
}

export interface Inspection extends Replacement {
  /** Of its cells in their order, when they were inspected. */
  ordered: number;
  /** It held only what we wrote. */
  wasOurs: boolean;
  /** Absent if there are too many cells to keep. */
  old?: OldCells;
}

export interface Inspections {
  columns: Inspection[];
  /** Of each source cell, to tell later whether the rows are still in this order. */
  sourceKeys: number[];
}

async function readOldCells(task: Task, area: Area): Promise<OldCells> {
  let old: OldCells = { values: [], entered: [], formats: [] };
  const reads = [{ errors: true, formats: true }, { formulas: true }].map((options) => ({ place: area, options }));
  for await (const { blocks } of readChunks(task, reads, 200)) {
    const [values, entered] = blocks;
    old = {
      values: old.values.concat(values?.cells ?? []),
      entered: old.entered.concat(entered?.cells ?? []),
      formats: old.formats.concat(values?.formats ?? []),
    };
  }
  return old;
}

export async function readKeys(task: Task, place: Place): Promise<number[]> {
  const keys: number[] = [];
  for await (const { blocks } of readChunks(task, [{ place }], 200)) {
    for (const cell of blocks[0]?.cells ?? []) keys.push(keyOf(cell));
  }
  return keys;
}

function askAbout(plan: InPlacePlan, edits: { replacement: Replacement; row: number }[]): EditedColumnsError {
  const names = listed(edits.map(({ replacement }) => `“${labelOf(plan, replacement.planned)}”`));
  const cells = listed(edits.map(({ replacement, row }) => cellAddress(row, replacement.target.index)));
  const verb = edits.length === 1 ? "holds" : "hold";
  return new EditedColumnsError(
    edits.map(({ replacement }) => replacement.target.index),
    `${names} ${verb} cells that you may have changed or added, such as ${cells}. Nothing has been replaced yet.`,
  );
}

/** Reads the columns to be replaced, keeps their cells for Undo, and stops at any of the user's that were not given up. */
export async function inspectTargets(task: Task, plan: InPlacePlan, replacements: Replacement[]): Promise<Inspections> {
  if (replacements.length === 0) return { columns: [], sourceKeys: [] };
  const { rows, source, request } = plan;
  const suspects = replacements.map((replacement): Suspect & { replacement: Replacement } => {
    const { index, kind, entry } = replacement.target;
    const { output } = replacement.planned;
    const body = { ...rows, column: index };
    return { replacement, body, output, holdsFormulas: kind === "formula", fingerprint: entry?.fingerprint };
  });
  const keeps = canBeUndone(plan);
  const headerCells = replacements.map(({ target }) => ({ ...columnOf(plan, target.index), rowCount: 1 }));
  const [found, headers, olds, sourceKeys] = await Promise.all([
    fingerprintsOf(task, keeps ? [] : suspects, rows),
    task.read((workbook) => workbook.read(headerCells)),
    Promise.all(replacements.map(({ target }) => keeps && readOldCells(task, columnOf(plan, target.index)))),
    keeps ? readKeys(task, rows) : [],
  ]);

  // From the very cells that are kept, so that the last check vouches for them too.
  suspects.forEach((suspect, index) => {
    const old = olds[index];
    if (old) found.set(suspect, fingerprintOf(suspect, old.entered.slice(Number(plan.hasHeader)), rows));
  });

  const changed = suspects.filter((suspect) => found.get(suspect)?.ordered !== suspect.fingerprint?.ordered);
  const unsure = changed.filter(({ replacement }) => !replacement.target.isGivenUp);
  const origin = { source, body: rows, area: rows, strict: request.strict, epoch: USUAL_EPOCH };
  const editedRows = await findEdits(task, unsure, origin);
  const edits = suspects.flatMap((suspect, index) => {
    const { replacement } = suspect;
    const { keepsHeader, isGivenUp } = replacement.target;
    const offset = !keepsHeader && !isGivenUp && headers[index]?.cells[0] !== "" ? -1 : editedRows.get(suspect);
    return offset === undefined ? [] : [{ replacement, row: rows.row + offset }];
  });
  if (edits.length > 0) {
    // All this went by position.
    await task.read((workbook) => confirmSameShape(workbook, rows.sheetId, source.state));
    throw askAbout(plan, edits);
  }

  const columns = suspects.map((suspect, index) => ({
    ...suspect.replacement,
    ordered: found.get(suspect)?.ordered ?? 0,
    wasOurs: !changed.includes(suspect) || unsure.includes(suspect),
    old: olds[index] || undefined,
  }));
  return { columns, sourceKeys };
}

/** Fails if anything was typed in the columns while their results were being staged. */
export async function confirmTargetsUnchanged(task: Task, plan: InPlacePlan, columns: Inspection[]): Promise<void> {
  const whole = columnOf(plan, plan.after);
  const bodies = columns.map(({ anchor, target, ordered }) => ({
    body: stripOf(anchor, whole, Number(plan.hasHeader)),
    holdsFormulas: target.kind === "formula",
    ordered,
  }));
  const found = await fingerprintsOf(task, bodies, plan.rows);
  if (bodies.some((body) => found.get(body)?.ordered !== body.ordered)) throw sourceChanged();
}

/** Copies the staged results over the columns they replace, and gives a header to those that need one. */
export async function copyOver(
  workbook: Workbook,
  plan: InPlacePlan,
  replacements: Replacement[],
  method: TextMethod,
): Promise<void> {
  const whole = columnOf(plan, plan.after);
  const copies = replacements.map(({ planned, anchor, staged }) => ({
    from: stripOf(staged.anchor, whole, staged.headerRows),
    to: stripOf(anchor, whole, staged.headerRows),
    format: formatOf(planned.output) ?? method.format,
    formulas: staged.holdsFormulas,
  }));
  const headers = replacements
    .filter(({ target }) => !target.keepsHeader)
    .map(({ planned, anchor }) => ({
      place: { anchor, offset: 0, rowCount: 1 },
      entries: [method.marker + planned.header],
      format: method.format,
    }));
  await Promise.all([workbook.copy(copies), workbook.write(headers)]);
}

/** Copying over gives a whole column one format. */
export async function copyOwnFormats(task: Task, { rows }: InPlacePlan, replacements: Replacement[]): Promise<void> {
  const mixed = replacements.filter(({ staged }) => staged.ownFormats.size > 0);
  await Promise.all(
    mixed.map(({ planned, anchor, staged }) => {
      const usual = formatOf(planned.output) ?? "General";
      const formats = Array.from({ length: rows.rowCount }, (_, offset) => staged.ownFormats.get(offset) ?? usual);
      return setEachFormat(task, anchor, staged.headerRows, formats);
    }),
  );
}

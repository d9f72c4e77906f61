import { read } from "../core";
import {
  addressOf,
  counted,
  JobError,
  overlap,
  rowEnd,
  wholeColumns,
  type Area,
  type Cell,
  type Outline,
  type JobOptions,
  Task,
  type Workbook,
} from "../workbook";
import { isLabelledTotal, paragraphsOf } from "./blocks";
import { labelOf } from "./cell-kinds";
import { Clues } from "./clues";
import { ColumnFinder } from "./data-columns";
import { findExtent, nothingThere, type Extent } from "./extent";
import { Inquiry, type Question } from "./inquiry";
import { readLandmarks } from "./landmarks";
import { addressWins, mayBeCaption } from "./links";
import { holdsAddress, type Row } from "./rows";
import type { Corrections, LinkSearch, SheetSource } from "./types";

export const SAMPLE_SIZE = 200;
/** How many of the first rows are looked at for hyperlinks, one by one. */
const LINK_ROWS = 24;
const MOST_EDGE_LINKS = 40;
const HEADER_CHOICES = 10;

type CorrectionsFor = (blockRow: number) => Corrections;

function between({ sheetId, column }: Area, row: number, end: number): Area {
  return { sheetId, row, column, rowCount: end - row, columnCount: 1 };
}

function rowsFrom(start: number, end: number): number[] {
  return Array.from({ length: Math.max(0, end - start) }, (_, down) => start + down);
}

function headerChoicesOf({ block, list, table, start, end }: Extent, rows: Row[]): SheetSource["headerChoices"] {
  const isNear = (index: number): boolean =>
    Math.abs(index - start) < HEADER_CHOICES || (index >= block.top && index < start) || index === list.headerRow;
  return rows
    .filter(({ index }) => !table && isNear(index) && index + 1 < end)
    .map(({ index, cells }) => ({ row: index, text: labelOf(cells[0]!) }));
}

function sampleOf(
  cells: Cell[],
  addresses: (string | undefined)[],
  { readsLinks }: Corrections,
): Pick<SheetSource, "sample" | "sampleLinks" | "linkSearch" | "hasLinks"> {
  const hasLinks = addresses.some((address, at) => address !== undefined && (cells[at] ?? "") !== "");
  const linkSearch: LinkSearch = readsLinks === false ? "none" : readsLinks || hasLinks ? "all" : "captions";
  // Further down, captions would pass for addresses.
  const known = hasLinks && linkSearch === "all" ? cells.slice(0, addresses.length) : cells;
  const sample = known.map((cell, at) => {
    const address = addresses[at];
    return address !== undefined && addressWins(address, cell, read(cell), linkSearch) ? address : cell;
  });
  return { sample, sampleLinks: sample.filter((cell, at) => cell !== cells[at]).length, linkSearch, hasLinks };
}

/** Works out the source from an outline, which has taken one request, in two more. */
async function lookAt(inquiry: Inquiry, outline: Outline, correctionsFor: CorrectionsFor): Promise<SheetSource> {
  const { area: selection, used, usedInColumn } = outline;
  if (!used || !usedInColumn) throw nothingThere();
  const ofSheet = ["sheetState", selection.sheetId, outline.tables] satisfies Question;
  const clues = new Clues(inquiry, selection);
  const nearEdges = [usedInColumn.row, rowEnd(usedInColumn) - 1, ...outline.edges]
    .flatMap((row) => [row - 1, row, row + 1, row + 2])
    .filter((row) => row >= usedInColumn.row && row < rowEnd(usedInColumn));
  const likelyClues = [
    ...[...new Set(nearEdges)].slice(0, MOST_EDGE_LINKS).map((row) => clues.linkIn(row)),
    ...[usedInColumn, used].map((area) => clues.formulasIn(rowEnd(area) - 1)),
  ];
  const rows = await readLandmarks(inquiry, outline, [used, usedInColumn], [ofSheet, ["overview"], ...likelyClues]);
  clues.mark(rows);
  const state = inquiry.answer<"sheetState">(ofSheet);
  const tables = state.tables.filter(({ area }) => overlap(area, wholeColumns(selection.sheetId, selection.column)));
  const afterGaps = paragraphsOf(rows)
    .flatMap((paragraph) => paragraph.slice(0, 2))
    .filter(({ cells }) => mayBeCaption(read(cells[0]), "captions"));

  // Most clues can be asked for only once the rows are guessed, and may then overturn the guess.
  for (let extent = findExtent(selection, rows, tables, correctionsFor); ;) {
    const { block, list, start, end } = extent;
    const linkRows = rowsFrom(start, Math.min(end, start + LINK_ROWS));
    const lastRow = block.body[block.body.length - 1];
    const closing = lastRow && !holdsAddress(lastRow) ? [clues.formulasIn(lastRow.index)] : [];
    const head = between(selection, start, Math.min(end, start + SAMPLE_SIZE));
    const ofSample = ["read", [head], { errors: true }] satisfies Question;
    const spans = [between(selection, start, end), between(selection, list.start, list.end)];
    const ofEnds = ["usedAreas", spans] satisfies Question;
    const finder = new ColumnFinder(between(selection, start, end), extent, used);
    const above = rowsFrom(Math.max(block.top, start - LINK_ROWS), start);
    const links = [...above, ...linkRows, ...afterGaps.map(({ index }) => index)].map((row) => clues.linkIn(row));
    await inquiry.ask([ofSample, ofEnds, ...closing, ...finder.questions, ...links]);

    clues.mark(rows);
    const settled = findExtent(selection, rows, tables, correctionsFor);
    const key = (one: Extent): string => JSON.stringify([one.list, one.start, one.end]);
    if (key(settled) !== key(extent)) {
      extent = settled;
      continue;
    }

    const corrections = correctionsFor(block.top);
    const { table, nextList } = settled;
    const [filled, filledInList] = inquiry.answer<"usedAreas">(ofEnds);
    const keepsEnd = table !== undefined || corrections.lastRow !== undefined;
    if (!filled && !keepsEnd) throw nothingThere();
    const area = between(selection, start, keepsEnd ? end : rowEnd(filled!));
    const listEnd = table ? list.end : Math.max(rowEnd(area), rowEnd(filledInList ?? area));
    const { columns, outerColumns } = await finder.find(inquiry, state.tables);
    const header = columns.find(({ index }) => index === area.column)?.header || undefined;
    const cells = inquiry.answer<"read">(ofSample)[0]!.cells.slice(0, area.rowCount);
    return {
      kind: "sheet",
      label: [header, addressOf(area), counted(area.rowCount, "row")].filter(Boolean).join(", "),
      header,
      rowCount: area.rowCount,
      ...sampleOf(
        cells,
        linkRows.map((row) => clues.addressAt(row)),
        corrections,
      ),
      selection,
      area,
      list: between(selection, list.headerRow ?? list.start, listEnd),
      headerRow: start === list.start ? list.headerRow : null,
      headerChoices: headerChoicesOf(extent, rows),
      table,
      columns,
      outerColumns,
      blankRowsBelow: end - rowEnd(area),
      totalRows: block.body
        .filter((row) => row.index >= start && row.index < start + LINK_ROWS && isLabelledTotal(row))
        .map(({ index }) => index),
      nextList,
      corrections,
      blockRow: block.top,
      state,
      overview: inquiry.answer<"overview">(["overview"]),
      questions: inquiry.questions,
    };
  }
}

function demandOneColumn(outline: Outline | "several" | "none"): Outline {
  const refuse = (message: string): never => {
    throw new JobError("source", message);
  };
  if (outline === "none") return refuse("Select a cell with a web address in this workbook, not a chart or a shape.");
  if (outline === "several") return refuse("Several areas are selected; select just one column of web addresses.");
  if (outline.area.columnCount > 1) refuse("Several columns are selected; select just the one with the web addresses.");
  return outline;
}

async function lookAtArea(inquiry: Inquiry, area: Area, correctionsFor: CorrectionsFor): Promise<SheetSource> {
  await inquiry.ask([["outline", area]]);
  return lookAt(inquiry, demandOneColumn(inquiry.answer<"outline">(["outline", area])), correctionsFor);
}

/** The source that an area stands for, as if it were selected. */
export function sourceAt(task: Task, area: Area, corrections: Corrections = {}): Promise<SheetSource> {
  return lookAtArea(new Inquiry(task), area, () => corrections);
}

/** Looks at the same cells again, whatever is selected now. */
export async function redetectSource(
  task: Task,
  last: SheetSource,
  corrections = last.corrections,
): Promise<SheetSource> {
  const inquiry = new Inquiry(task);
  await inquiry.anticipate(last.questions);
  return lookAtArea(inquiry, last.selection, (blockRow) => (blockRow === last.blockRow ? corrections : {}));
}

/**
 * Works out from the selection which cells to read. `earlier` sources come latest first: the latest tells what to ask
 * ahead, and corrections still hold in the block that they were made for.
 */
export async function detectSource(
  workbook: Workbook,
  earlier: SheetSource[] = [],
  options?: JobOptions,
): Promise<SheetSource> {
  const task = new Task(workbook, options);
  const inquiry = new Inquiry(task);
  const [selected] = await Promise.all([
    task.read((reads) => reads.outline()),
    inquiry.anticipate(earlier[0]?.questions.filter(([method]) => method !== "outline") ?? []),
  ]);
  const outline = demandOneColumn(selected);
  const { area } = outline;
  inquiry.learn<"outline">(["outline", area], outline);
  const inColumn = earlier.filter((last) => last.area.sheetId === area.sheetId && last.area.column === area.column);
  return lookAtArea(inquiry, area, (blockRow) => {
    // A new sheet may have the id of a deleted one.
    const name = inquiry.answer<"overview">(["overview"]).sheets.find(({ id }) => id === area.sheetId)?.name;
    const last = inColumn.find((each) => each.state.name === name && each.blockRow === blockRow);
    if (!last) return {};
    const { headerRow, readsLinks } = last.corrections;
    const picksRows = area.rowCount > 1 && addressOf(area) !== addressOf(last.selection);
    return picksRows ? { headerRow, readsLinks } : last.corrections;
  });
}

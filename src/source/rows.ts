import type { Cell } from "../workbook";
import { isAddress, kindOf, type CellKind } from "./cell-kinds";

/** A row of the sheet, as far as it is near the source's column. That column comes first, whatever its place. */
export interface Row {
  index: number;
  cells: Cell[];
  kinds: CellKind[];
  /** The row above it is blank. */
  isAfterGap?: boolean;
  /** The source's cell is known to have a hyperlink. */
  isLinked?: boolean;
  /** A formula in it adds up cells. */
  hasSum?: boolean;
}

/** How far the filled rows of columns beyond an empty one must agree with the source's to be of the same block. */
const LEAST_AGREEMENT = 0.6;

export function rowOf(index: number, cells: Cell[]): Row {
  return { index, cells, kinds: cells.map(kindOf) };
}

export function widthOf({ kinds }: Row): number {
  return kinds.filter((kind) => kind !== "blank").length;
}

export function holdsAddress(row: Row): boolean {
  return row.isLinked === true || isAddress(row.kinds[0]);
}

/** What most of a column's cells are, leaving aside those that say nothing. Addresses of any form are `link`. */
export function usualKind(rows: Row[], column: number): CellKind {
  const counts = { link: 0, number: 0, text: 0 };
  for (const { kinds, isLinked } of rows) {
    const kind = isAddress(kinds[column]) || (column === 0 && isLinked) ? "link" : kinds[column];
    if (kind === "link" || kind === "number" || kind === "text") counts[kind]++;
  }
  const most = Math.max(...Object.values(counts));
  return most === 0 ? "blank" : most === counts.link ? "link" : most === counts.number ? "number" : "text";
}

/** The rows of a band of columns, without the columns of another block that stands beside the source's. */
export function rowsAround(band: Map<number, Cell[]>, own: number): Row[] {
  const lines = [...band].sort(([a], [b]) => a - b);
  const groups: number[][] = [[]];
  for (const column of lines[0]?.[1].keys() ?? []) {
    if (column === own || lines.some(([, cells]) => cells[column] !== "")) groups[groups.length - 1]!.push(column);
    else groups.push([]);
  }
  const near = groups.find((group) => group.includes(own)) ?? [];
  const agrees = (group: number[]): boolean => {
    const filled = lines.map(([, cells]) => [near, group].filter((some) => some.some((at) => cells[at] !== "")).length);
    return filled.filter((count) => count === 2).length >= LEAST_AGREEMENT * filled.filter(Boolean).length;
  };
  const columns = [own, ...groups.filter(agrees).flatMap((group) => group.filter((column) => column !== own))];
  const rows = lines.map(([index, cells]) =>
    rowOf(
      index,
      columns.map((column) => cells[column]!),
    ),
  );
  rows.forEach((row, at) => (row.isAfterGap = at > 0 && widthOf(rows[at - 1]!) === 0));
  return rows;
}

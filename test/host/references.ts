import { columnLetters, parseAddress, SHEET_COLUMNS, SHEET_ROWS, type Rectangle } from "../../src/workbook";

export interface Reference {
  /** Absent for the formula's own sheet. */
  sheet?: string;
  area: Rectangle;
  /** The cells as written, such as `$B2:C9`. */
  cells: string;
}

/** Rows or columns inserted at an index, or with a negative count deleted from there on. */
export interface Shift {
  axis: "row" | "column";
  at: number;
  by: number;
}

export const LOST = "#REF!";
export const TEXT = `"(?:[^"]|"")*"`;

const COLUMN = String.raw`\$?[A-Z]{1,3}`;
const ROW = String.raw`\$?\d+`;
const SHEET = String.raw`'(?:[^']|'')+'|[\p{L}_][\p{L}\d_.]*`;
const CELLS = `${COLUMN}${ROW}(?::${COLUMN}${ROW})?|${COLUMN}:${COLUMN}|${ROW}:${ROW}`;
export const REFERENCE = `(?:(?:${SHEET})!)?(?:${CELLS})`;

/** Text and other words are matched too, so that nothing inside them passes for a reference. */
const TOKEN = new RegExp(String.raw`${TEXT}|#REF!(?:${CELLS})?|(${REFERENCE})(?![\w(.!])|[\p{L}\w.]+`, "gu");
const WHOLE_REFERENCE = new RegExp(`^(?:(${SHEET})!)?(${CELLS})$`, "u");

export function parseReference(text: string): Reference | undefined {
  const [, sheet, cells] = WHOLE_REFERENCE.exec(text) ?? [];
  if (cells === undefined) return undefined;
  return { sheet: sheet?.replace(/^'|'$/g, "").replaceAll("''", "'"), area: parseAddress(cells), cells };
}

/** What goes before the cells. Excel quotes a name only where it has to. */
export function sheetPrefix(sheet: string | undefined): string {
  if (sheet === undefined) return "";
  const isPlain = /^[\p{L}_][\p{L}\d_.]*$/u.test(sheet) && !/^([A-Z]{1,3}\d+|R\d*(C\d*)?|C\d*)$/i.test(sheet);
  return isPlain ? `${sheet}!` : `'${sheet.replaceAll("'", "''")}'!`;
}

/** An area in the form of `like`: with its corners, and its dollar signs. */
function writtenLike(like: string, area: Rectangle): string {
  const corner = (text: string, isLast: number): string =>
    text
      .replace(/\d+/, String(area.row + 1 + isLast * (area.rowCount - 1)))
      .replace(/[A-Z]+/, columnLetters(area.column + isLast * (area.columnCount - 1)));
  return like.split(":").map(corner).join(":");
}

/** As `Range.address` gives it, or with `$` as a name's formula does. */
export function fullAddress(sheet: string, area: Rectangle, mark: "" | "$" = ""): string {
  const hasRows = area.rowCount < SHEET_ROWS || area.columnCount === SHEET_COLUMNS;
  const corner = (area.columnCount < SHEET_COLUMNS ? `${mark}A` : "") + (hasRows ? `${mark}1` : "");
  return sheetPrefix(sheet) + writtenLike(area.rowCount * area.columnCount > 1 ? `${corner}:${corner}` : corner, area);
}

export function replaceReferences(formula: string, replace: (reference: Reference) => string | undefined): string {
  return formula.replace(TOKEN, (token, text?: string) => (text && replace(parseReference(text)!)) ?? token);
}

export function referencesIn(formula: string): Reference[] {
  return [...formula.matchAll(TOKEN)].flatMap(([, text]) => (text ? [parseReference(text)!] : []));
}

/** Where an area is afterwards. One whose cells are all deleted is left with no rows or no columns. */
export function shifted(area: Rectangle, { axis, at, by }: Shift): Rectangle {
  const [count, limit] =
    axis === "row" ? (["rowCount", SHEET_ROWS] as const) : (["columnCount", SHEET_COLUMNS] as const);
  if (area[count] === limit || area[count] === 0) return area;
  const move = (edge: number): number => Math.min(Math.max(edge + by, at), limit);
  const start = area[axis] < at ? area[axis] : move(area[axis]);
  const end = area[axis] + area[count];
  return { ...area, [axis]: start, [count]: (end <= at ? end : move(end)) - start };
}

export function isLost(area: Rectangle): boolean {
  return area.rowCount * area.columnCount === 0;
}

export function shiftedReference({ sheet, area, cells }: Reference, shift: Shift): string {
  const after = shifted(area, shift);
  return sheetPrefix(sheet) + (isLost(after) ? LOST : writtenLike(cells, after));
}

/** A formula as it is when copied so far down and across. */
export function copiedFormula(formula: string, down: number, across: number): string {
  return replaceReferences(formula, ({ sheet, cells }) => {
    const moved = cells.replace(/(\$?)([A-Z]+|\d+)/g, (part, fixed: string, index: string) => {
      if (fixed) return part;
      const isRow = /\d/.test(index);
      const to = isRow ? Number(index) - 1 + down : parseAddress(index).column + across;
      if (to < 0) return LOST;
      return isRow ? String(to + 1) : columnLetters(to);
    });
    return sheetPrefix(sheet) + (moved.includes(LOST) ? LOST : moved);
  });
}

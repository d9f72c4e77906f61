import { isAddress, isRemark, mayBeRemark, mentionsTotal, namesAddresses, saysTotal } from "./cell-kinds";
import { findHeader, isNarrow, type Header } from "./header";
import { holdsAddress, usualKind, widthOf, type Row } from "./rows";

/** Rows that belong together, such as a list with its title, header and total. */
export interface Block {
  /** Its first row, and the first below it. */
  top: number;
  bottom: number;
  header: Row | undefined;
  /** The same of its data, which has no title, header or total. */
  start: number;
  end: number;
  /** The rows of the data that were looked at, without the blank ones. */
  body: Row[];
  isNamed: boolean;
}

const PROFILE_ROWS = 12;
/** A list may end with this many rows of totals, averages and the like. */
const MOST_CLOSING_ROWS = 12;

function last<T>(items: T[]): T {
  return items[items.length - 1]!;
}

function hasAddresses(rows: Row[]): boolean {
  return rows.some(holdsAddress);
}

/** The runs of rows between blank ones. */
export function paragraphsOf(rows: Row[]): Row[][] {
  const paragraphs: Row[][] = [[]];
  for (const row of rows) {
    if (widthOf(row) > 0) last(paragraphs).push(row);
    else paragraphs.push([]);
  }
  return paragraphs.filter((paragraph) => paragraph.length > 0);
}

/** Could be a row of the list whose address is missing. */
function fits(row: Row, list: Row[]): boolean {
  const usual = row.kinds.map((_, at) => usualKind(list, at));
  const agrees = (at: number): boolean =>
    at === 0 || ["blank", "filler", usual[at]].includes(isAddress(row.kinds[at]) ? "link" : row.kinds[at]);
  if (row.kinds[0] === "number" || ![...usual.keys()].every(agrees)) return false;
  if (row.kinds[0] === "filler") return true;
  const hasFigures = row.kinds.some((kind, at) => at > 0 && kind === "number");
  return hasFigures || isRemark(row.cells[0]!) || (widthOf(row) > 1 && !isNarrow(row, list));
}

function isClearly({ contrast, isNamed, row }: Header, list: Row[]): boolean {
  const isRepeat = findHeader(list)?.row.cells[0] === row.cells[0];
  const isWider = widthOf(row) > Math.max(...list.map(widthOf));
  const isUnderTitle = list.length === 1 && list[0]!.kinds[0] === "name" && widthOf(list[0]!) === 1;
  return contrast > 0 || isNamed || isRepeat || isWider || isUnderTitle;
}

/** Whether the rows after a gap are more of the same list. In doubt they are, since leaving links out is the worse fault. */
function continues(list: Row[], next: Row[]): boolean {
  const first = next[0]!;
  const header = findHeader(next);
  if (first.isLinked && header?.row !== first) return true;
  if (!hasAddresses(list)) return !header || (!hasAddresses(next) && !isClearly(header, list));
  if (hasAddresses(next)) {
    if (header?.row !== first) return !header;
    // "Missing URL" is a note, unless more than its words and its place make it a header.
    if (mayBeRemark(first.cells[0]!)) return !isClearly({ ...header, isNamed: false }, list);
    return !isClearly(header, list) && first.index - last(list).index <= 2;
  }
  if (header && isClearly(header, list)) return false;
  const isShort = next.filter((row) => row.kinds[0] === "text" && !isRemark(row.cells[0]!)).length <= 1;
  return isShort && fits(first, list.filter(holdsAddress).slice(-PROFILE_ROWS));
}

/** A section's title or a note, which the list may go on after. */
function isAside(rows: Row[]): boolean {
  const isSparse = rows.every((row) => widthOf(row) === 1 || row.kinds[0] === "blank");
  return isSparse && !hasAddresses(rows) && !namesAddresses(last(rows).cells[0]!);
}

export function isSameFigure(one: number, other: number): boolean {
  return Math.abs(one - other) <= 1e-9 * Math.abs(other);
}

/** Its figures are the sums of those above, or could be if some rows were not looked at. */
function addsUp(row: Row, above: Row[]): boolean {
  const unseen = row.index - (above[0]?.index ?? 0) - above.length;
  return row.cells.some((cell, at) => {
    const figures = above.map(({ cells }) => cells[at]).filter((each) => typeof each === "number");
    if (typeof cell !== "number" || figures.filter(Boolean).length < 2) return false;
    // The third of 1, 2, 3 is a rank.
    if (figures.every((figure, index) => figure === cell - figures.length + index)) return false;
    const sum = figures.reduce((total, figure) => total + figure, 0);
    if (unseen <= 2) return isSameFigure(cell, sum);
    const [least, most] = [Math.min(...figures), Math.max(...figures)];
    return cell > sum + (unseen * least) / 2 && cell <= sum + unseen * most;
  });
}

export function isLabelledTotal(row: Row): boolean {
  const labels = row.kinds[0] === "text" ? row.cells.slice(0, 1) : row.cells;
  return !holdsAddress(row) && labels.some(saysTotal);
}

function isTotal(row: Row, above: Row[]): boolean {
  if (isLabelledTotal(row) || (row.hasSum && !holdsAddress(row))) return true;
  const label = row.cells[0]!;
  if (!hasAddresses(above) || row.kinds[0] !== "text" || isRemark(label)) return false;
  return mentionsTotal(label) || addsUp(row, above);
}

/** Cuts off what follows a list without a gap: totals, comments, or another block under its own header. */
function withoutClosing(body: Row[]): Row[] {
  let from = body.length;
  while (from > 1 && !holdsAddress(body[from - 1]!)) from--;
  const next = hasAddresses(body) ? findHeader(body.slice(from)) : undefined;
  const rows =
    next && next.contrast > 0 && !isRemark(next.row.cells[0]!) ? body.slice(0, body.indexOf(next.row)) : body;
  const closing = Math.max(from, rows.length - MOST_CLOSING_ROWS);
  const end = rows.findIndex(
    (row, at) => at >= closing && (row.kinds[0] === "comment" || isTotal(row, rows.slice(0, at))),
  );
  return end < 0 ? rows : rows.slice(0, end);
}

/** Of a list that has no header. */
function withoutTitles(rows: Row[]): Row[] {
  const isTitle = (row: Row, at: number): boolean => {
    if (row.kinds[0] !== "text") return row.kinds[0] === "comment" || row.kinds[0] === "blank";
    const isAlone = widthOf(row) === 1 && isNarrow(row, rows.slice(at + 1, at + 1 + PROFILE_ROWS));
    return isAlone && !row.isLinked && !isRemark(row.cells[0]!);
  };
  const first = rows.findIndex((row, at) => !isTitle(row, at));
  return rows.slice(Math.max(0, first));
}

function blockOf(rows: Row[]): Block {
  const header = findHeader(rows);
  const data = header ? rows.slice(rows.indexOf(header.row) + 1) : withoutTitles(rows);
  const body = withoutClosing(data);
  return {
    top: rows[0]!.index,
    bottom: last(rows).index + 1,
    header: header?.row,
    start: header ? header.row.index + 1 : body[0]!.index,
    end: last(body).index + 1,
    body,
    isNamed: header?.isNamed ?? false,
  };
}

/** The blocks that these rows form, top to bottom. Rows that were not looked at count as more of the same. */
export function findBlocks(rows: Row[]): Block[] {
  const groups: Row[][] = [];
  for (const paragraph of paragraphsOf(rows)) {
    let at = groups.length - 1;
    while (at > 0 && isAside(groups[at]!)) at--;
    if (at >= 0 && continues(groups[at]!, paragraph)) groups.push([...groups.splice(at).flat(), ...paragraph]);
    else groups.push(paragraph);
  }
  return groups.filter((group) => group.some(({ kinds }) => kinds[0] !== "blank")).map(blockOf);
}

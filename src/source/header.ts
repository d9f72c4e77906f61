import { isRemark, labelOf, mayBeRemark, namesAddresses, type CellKind } from "./cell-kinds";
import { holdsAddress, usualKind, widthOf, type Row } from "./rows";

/** How many rows a possible header is compared with. */
const ROWS_BELOW = 8;
/** A report's details may hold this many addresses that look like rows of the list. */
const MOST_ADDRESSES_ABOVE = 3;
/** How fields are named and sites hardly ever are. */
const FIELD_NAME = /\.website$|^(?:account|article|company|contact|event|item|page|post|product|profile|user)\./i;

export interface Header {
  row: Row;
  /** By how many of the other columns it differs from the rows below, less those in which it is like them. */
  contrast: number;
  /** Its words say that addresses follow. */
  isNamed: boolean;
  score: number;
}

/** Years or dates in order, as over the columns of a report, and not as in the rows below. */
function periodColumns({ cells }: Row, below: Row[]): number[] {
  const isPeriod = (cell: unknown): boolean =>
    typeof cell === "number"
      ? Number.isInteger(cell) && ((cell >= 1990 && cell <= 2100) || (cell >= 36_526 && cell <= 55_000))
      : /^(?:19|20)\d\d(?:$|[-/]\d)|^\d\d?[./]\d\d?[./]\d{2,4}$/.test(String(cell));
  return [...cells.keys()].filter((at) => isPeriod(cells[at]) && !below.some((row) => isPeriod(row.cells[at])));
}

/** 1 if a cell is unlike those below as a header would be, -1 if it is like them, and 0 if there is no telling. */
function contrastOf(row: Row, below: Row[], column: number, usual: CellKind): number {
  const kind = row.kinds[column];
  if (kind === "blank" || usual === "blank") return 0;
  if (kind === "number" || kind === "link") return -1;
  if (kind === "name") return usual === "link" ? 0 : 1;
  if (below.some(({ cells }) => cells[column] === row.cells[column])) return -1;
  return kind === "text" && usual !== "text" ? 1 : 0;
}

function isBareOverFull(row: Row, below: Row[]): boolean {
  return row.kinds[0] === "name" && below.every(({ kinds }) => kinds[0] !== "name");
}

/** Leaves most of the columns empty that the rows below it fill. */
export function isNarrow(row: Row, below: Row[]): boolean {
  const widths = below.map(widthOf).sort((a, b) => a - b);
  const usual = widths[widths.length >> 1] ?? 0;
  return widthOf(row) < usual && (widthOf(row) === 1 || widthOf(row) <= usual / 2);
}

function asHeader(row: Row, below: Row[]): Header | undefined {
  const [cell, kind] = [row.cells[0]!, row.kinds[0]];
  if (kind === "link" || kind === "comment" || below.length === 0) return undefined;
  const usual = row.cells.map((_, column) => usualKind(below, column));
  const periods = periodColumns(row, below);
  const others = [...row.cells.keys()].slice(1);
  const contrasts = others.map((at) => (periods.includes(at) ? 0.5 : contrastOf(row, below, at, usual[at]!)));
  const contrast = contrasts.reduce((sum, each) => sum + each, 0);
  if (row.isLinked && (contrast < 1 || contrasts.includes(-1))) return undefined;
  const isRepeated = below.some(({ cells }) => cells[0] === cell);
  const isNamed = namesAddresses(cell) && !isRepeated;

  let own = 0;
  if (kind === "text") {
    const leadsToAddresses = below.some(holdsAddress) || usual[0] === "number";
    own = isRepeated || (isRemark(cell) && !isNamed) ? 0 : leadsToAddresses ? 1 : 0.25;
  } else if (kind === "name") {
    const signs = Number(isNamed) + Number(FIELD_NAME.test(labelOf(cell))) + Math.ceil(Math.max(contrast, 0));
    if (signs < 2) return undefined;
  } else if (contrast < 1 || contrasts.includes(-1)) return undefined;

  const isTitle = isNarrow(row, below);
  if (isTitle && !isNamed) return undefined;
  const covered = others.filter((at) => usual[at] !== "blank" && row.kinds[at] !== "blank").length;
  const evidence = isNamed ? Math.max(contrast, own === 1 ? -1 : -Infinity) + own + 0.75 : contrast + own;
  return evidence > 0 ? { row, contrast, isNamed, score: evidence + covered - Number(isTitle) } : undefined;
}

/** A row of the list for sure, unlike a title or a report's detail that holds an address. */
function isLikeBody(row: Row, below: Row[]): boolean {
  if (!holdsAddress(row) || isNarrow(row, below) || isBareOverFull(row, below)) return false;
  const body = below.filter(holdsAddress);
  return row.kinds.every((kind, at) => at === 0 || (kind === "number") === (usualKind(body, at) === "number"));
}

/** Whether a later row is more likely the header than an earlier one. */
function beats(later: Header, earlier: Header, below: Row[]): boolean {
  const [cell, { isAfterGap }] = [later.row.cells[0]!, later.row];
  const isAlone = widthOf(later.row) === 1;
  const isNote = isRemark(cell) || (mayBeRemark(cell) && !isAfterGap && (earlier.isNamed || !isAlone));
  if (isNote && later.contrast <= earlier.contrast) return false;
  const leadsList = below.some(holdsAddress) && later.isNamed >= earlier.isNamed;
  if (leadsList && isAfterGap && later.contrast >= 0) return true;
  // Of equals, a header comes before the rows of a wide table, but after the title of a lone column.
  return later.score > earlier.score || (later.score === earlier.score && leadsList && isAlone);
}

/** The header among the first rows of a block, which has no blank ones. Titles may be above it, and remarks below. */
export function findHeader(rows: Row[]): Header | undefined {
  let best: Header | undefined;
  let addresses = 0;
  let isInBody = false;
  for (const [at, row] of rows.entries()) {
    const below = rows.slice(at + 1, at + 1 + ROWS_BELOW);
    const header = asHeader(row, below);
    if (!header) {
      if (!holdsAddress(row)) continue;
      isInBody ||= isLikeBody(row, below);
      if (++addresses > (isInBody ? MOST_ADDRESSES_ABOVE : ROWS_BELOW)) break;
    } else if (isInBody) {
      if (header.isNamed && !best?.isNamed && !mayBeRemark(row.cells[0]!)) best = header;
    } else if (!best) {
      best = header;
    } else if (addresses === 0 || header.isNamed || header.contrast > 0) {
      if (beats(header, best, below)) best = header;
    }
  }
  return best;
}

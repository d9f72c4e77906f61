import { read, trim } from "../core";
import type { Cell } from "../workbook";

/** What people type where they have no address. */
const PLACEHOLDER = /^(?:[^\p{L}]*|n\/?\.?a\.?|null|nil|none|tb[adc]|unknown|missing|pending|not? .*|\(.*\))$/iu;
const FAILED_ADDRESS = /\/\/|www\.|\w\.[a-z]{2}/;
const HEADER_WORD = /(?:ur[li]|link|href|site|web|address|page|path|referr?er|domain|source|location)(?:e?s)?\W*$/i;
const LONGEST_HEADER_WITH_WORD = 40;

export function namesAddresses(cell: Cell): boolean {
  return typeof cell === "string" && cell.length <= LONGEST_HEADER_WITH_WORD && HEADER_WORD.test(cell);
}

function isLabel(cell: Cell): boolean {
  if (typeof cell !== "string") return false;
  const start = trim(cell).slice(0, 100);
  return !PLACEHOLDER.test(start) && !(FAILED_ADDRESS.test(start) && !namesAddresses(start));
}

/**
 * Which of a column's first cells is its header, as opposed to a title above it or a stray note below it.
 * `rows` are the same rows of the sheet, with the columns around.
 */
export function findHeader(column: Cell[], rows: Cell[][]): number | undefined {
  const filled = rows.map((row) => row.filter((cell) => cell !== "").length);
  const width = Math.max(...filled);
  let best: { index: number; score: number } | undefined;
  for (const [index, cell] of column.slice(0, rows.length).entries()) {
    if (read(cell).isReadable) break;
    const isTitle = width > 1 && filled[index] === 1 && !namesAddresses(cell);
    if (!isLabel(cell) || isTitle) continue;
    const labelsMostColumns = width > 1 && rows[index]!.filter(isLabel).length >= width * 0.75;
    const score = 4 * Number(labelsMostColumns) + 2 * Number(namesAddresses(cell)) + Number(column[index + 1] !== "");
    // Of equals, a header comes before the rows of a wide table, but after the title of a lone column.
    const follows = width === 1 && column.some((other) => read(other).isReadable);
    if (!best || score > best.score || (score === best.score && follows)) best = { index, score };
  }
  return best?.index;
}

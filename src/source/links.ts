import { literalAddress, outsideAddress, trim, type Reading } from "../core";
import { fetchInHalves, halveRows, rowsOf, textOf, type Cell, type Link, type Place, type Task } from "../workbook";
import type { LinkSearch } from "./types";

/** Rows of a column, counted from its top. */
export interface Run {
  offset: number;
  rowCount: number;
}

/** An answer about links holds each cell's formula, caption and address. */
export const ROWS_PER_LINK_REQUEST = 8000;
const SCHEME = /^(?:[a-z][a-z\d+.-]*:(?:\/\/)?)?$/i;
/** Asking for another range costs about as much as this many more rows in the last. */
const BRIDGED_ROWS = 30;
const MOST_RUNS = 500;

export function addressIn(link: Link | undefined): string | undefined {
  return link?.address === undefined ? literalAddress(link?.formula ?? "") : outsideAddress(link.address);
}

/** Whether a cell, as read without strictness, is to be looked at for a hyperlink. */
export function mayBeCaption({ kind }: Reading, search: LinkSearch): boolean {
  if (search === "none" || kind === "blank") return false;
  return search === "all" || kind === "unreadable" || kind === "relative";
}

/** Excel links what is typed to itself, with a scheme and a final slash added, and the host in lower case. */
function onlyCompletes(address: string, cell: Cell): boolean {
  const written = trim(textOf(cell));
  const [whole, text] = /[/?#]/.test(written) ? [address, written] : [address.toLowerCase(), written.toLowerCase()];
  return [text, `${text}/`].some((end) => whole.endsWith(end) && SCHEME.test(whole.slice(0, -end.length)));
}

/** Whether a cell is read by the address of its hyperlink rather than by its text. */
export function addressWins(address: string, cell: Cell, reading: Reading, search: LinkSearch): boolean {
  return mayBeCaption(reading, search) && (mayBeCaption(reading, "captions") || !onlyCompletes(address, cell));
}

/** Covers ascending rows with a few runs. */
export function runsOver(rows: number[], bridged = BRIDGED_ROWS): Run[] {
  const runs: Run[] = [];
  for (const row of rows) {
    const last = runs[runs.length - 1];
    if (last && row - last.offset - last.rowCount <= bridged) last.rowCount = row - last.offset + 1;
    else runs.push({ offset: row, rowCount: 1 });
  }
  return runs.length > MOST_RUNS ? runsOver(rows, bridged * 2) : runs;
}

function byRow(rows: number[], links: (Link | undefined)[]): Map<number, string> {
  const addresses = new Map<number, string>();
  rows.forEach((row, index) => {
    const address = addressIn(links[index]);
    if (address !== undefined) addresses.set(row, address);
  });
  return addresses;
}

/** The addresses that the cells in these runs link to, by row. Excel takes this for a write. */
export async function readAddresses(task: Task, column: Place, runs: Run[]): Promise<Map<number, string>> {
  if (runs.length === 0) return new Map();
  const places = runs.map(({ offset, rowCount }) => rowsOf(column, offset, rowCount));
  const links = await fetchInHalves(places, (some) => task.read((workbook) => workbook.readLinks(some)), halveRows);
  const rows = runs.flatMap(({ offset, rowCount }) => Array.from({ length: rowCount }, (_, down) => offset + down));
  return byRow(rows, links.flat());
}

/** The same for a few rows, without a write. */
export async function peekAddresses(task: Task, column: Place, rows: number[]): Promise<Map<number, string>> {
  if (rows.length === 0) return new Map();
  const cells = rows.map((row) => rowsOf(column, row, 1));
  return byRow(rows, await fetchInHalves(cells, (some) => task.read((workbook) => workbook.peekLinks(some))));
}

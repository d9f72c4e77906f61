import type { Reading } from "../core";
import { fetchInHalves, halveRows, rowsOf, type Link, type Place, type Workbook } from "../workbook";

/** Rows of a column, counted from its top. */
export interface Run {
  offset: number;
  rowCount: number;
}

const LITERAL_HYPERLINK = /^=\s*\+?HYPERLINK\(\s*"((?:[^"]|"")*)"\s*[,)]/i;
/** Asking for another range costs about as much as this many more rows in the last. */
const BRIDGED_ROWS = 30;
const MOST_RUNS = 500;

function addressIn(link: Link | undefined): string | undefined {
  const address = link?.address ?? LITERAL_HYPERLINK.exec(link?.formula ?? "")?.[1]?.replace(/""/g, '"');
  // "#Sheet2!A1" leads to a place in the workbook.
  return address === "" || address?.startsWith("#") ? undefined : address;
}

/** Whether a cell's text could be the caption of a link. */
export function mayBeCaption({ kind }: Reading): boolean {
  return kind === "unreadable" || kind === "relative";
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

/** The addresses that the cells in these runs link to, by row. */
export async function readAddresses(workbook: Workbook, column: Place, runs: Run[]): Promise<Map<number, string>> {
  const addresses = new Map<number, string>();
  if (runs.length === 0) return addresses;
  const places = runs.map(({ offset, rowCount }) => rowsOf(column, offset, rowCount));
  const links = (await fetchInHalves(places, (some) => workbook.readLinks(some), halveRows)).flat();
  let index = 0;
  for (const { offset, rowCount } of runs) {
    for (let row = offset; row < offset + rowCount; row++) {
      const address = addressIn(links[index++]);
      if (address !== undefined) addresses.set(row, address);
    }
  }
  return addresses;
}

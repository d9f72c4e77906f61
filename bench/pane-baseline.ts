/**
 * The simplest add-in that splits column A, with no safety: it checks nothing, and Excel may reinterpret what it writes.
 * Each request carries one block's results and asks for the next block. It runs inside the page, and so imports nothing.
 */
export async function baselineSplit(): Promise<void> {
  // The most that Microsoft suggests for a block. Its results are some 3 MB.
  const BLOCK_ROWS = 20_000;
  const SHEET_ROWS = 1_048_576;
  let results: string[][] = [];
  let rowCount = SHEET_ROWS;
  for (let row = 0; results.length > 0 || row < rowCount; row += BLOCK_ROWS) {
    const context = new Excel.RequestContext();
    const sheet = context.workbook.worksheets.getActiveWorksheet();
    if (results.length > 0) sheet.getRangeByIndexes(row - BLOCK_ROWS, 1, results.length, 6).values = results;
    const used = sheet.getRange("A:A").getUsedRangeOrNullObject(true).load("rowCount");
    const block = row < rowCount ? sheet.getRangeByIndexes(row, 0, Math.min(BLOCK_ROWS, rowCount - row), 1) : undefined;
    const filled = block?.getIntersection(used).load("values");
    await context.sync();
    rowCount = used.rowCount;
    results = (filled?.values ?? []).map(([cell]) => {
      try {
        const { protocol, hostname, port, pathname, search, hash } = new URL(cell);
        return [protocol.slice(0, -1), hostname, port, pathname, search.slice(1), hash.slice(1)];
      } catch {
        return ["", "", "", "", "", ""];
      }
    });
  }
}

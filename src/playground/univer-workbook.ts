import { sleep, type Workbook } from "../workbook";
import type { Book } from "./book";
import { univerFixtures } from "./fixtures";
import { univerReads } from "./univer-reads";
import { univerWrites } from "./univer-writes";

/** The Workbook interface on a Univer workbook, which has no tables, filters or PivotTables. */
export function univerWorkbook(book: Book): Workbook {
  return {
    ...univerReads(book),
    ...univerWrites(book),
    fixtures: univerFixtures(book),
    async together(calls) {
      // Univer answers at once, so a long job would leave the page no time to paint or to hear Cancel.
      await sleep(0);
      return calls();
    },
  };
}

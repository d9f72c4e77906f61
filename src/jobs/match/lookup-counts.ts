import type { Reading } from "../../core";
import { SourceReader, type Source } from "../../source";
import type { Task } from "../../workbook";
import type { Answer } from "./matchers";
import type { OtherList } from "./other-list";
import { RowCounts, visitRows } from "./rows";

/** How a source's rows fared in the other list. */
export class LookupCounts {
  readonly rows = new RowCounts();
  found = 0;
  /** Rows that match more than one entry. */
  several = 0;
  /** The positions of the other list that some row matches. */
  readonly matched = new Set<number>();

  add(reading: Reading, answer: Answer | undefined): void {
    this.rows.add(reading, answer !== undefined);
    if (!answer?.match) return;
    this.found++;
    if (answer.match.count > 1) this.several++;
    this.matched.add(answer.match.position);
  }
}

/** Looks up each row of a source in a list that has been read. */
export async function lookUpAll(
  task: Task,
  source: Source,
  other: OtherList,
  isQuiet: boolean,
): Promise<{ counts: LookupCounts; reader: SourceReader }> {
  const counts = new LookupCounts();
  const reader = new SourceReader(task, source, { isQuiet });
  await visitRows(task, reader, {
    onRow: (reading) => counts.add(reading, other.find(reading)),
    onProgress: (rows) => task.advance(rows / source.rowCount),
  });
  return { counts, reader };
}

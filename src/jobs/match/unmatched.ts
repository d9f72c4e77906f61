import type { Source } from "../../source";
import { JobError, lengthOf, Task, type Workbook } from "../../workbook";
import {
  demandWritable,
  lookAgain,
  Namer,
  writeSheet,
  WRITING_SHARE,
  type WritingOptions,
  type Written,
} from "../../writing";
import { lookUpAll } from "./lookup-counts";
import { OtherList, type Search } from "./other-list";

/** Puts on a new sheet the entries of the other list that no row matches, with the chosen columns and their row numbers. */
export async function listUnmatched(
  workbook: Workbook,
  shown: Source,
  search: Search,
  { reveal, ...options }: WritingOptions = {},
): Promise<Written> {
  const task = new Task(workbook, options);
  const other = new OtherList(search);
  task.begin("reading", 0, WRITING_SHARE.from / 2);
  const [{ source, overview }] = await Promise.all([lookAgain(task, shown), other.readAfresh(task)]);
  demandWritable(overview, true);
  task.waitOutEdits();
  task.begin("reading", WRITING_SHARE.from / 2, WRITING_SHARE.from);
  const { counts, reader } = await lookUpAll(task, source, other, false);
  const positions = other.without(counts.matched);
  if (positions.length === 0) {
    throw new JobError("refused", "Every entry of the other list has a match, so there is nothing to list.");
  }

  const { header = "URL", state } = search.list;
  const namer = new Namer();
  const headers = [header, ...search.copied.map(({ label }) => label), `Row in ${state.name}`];
  return writeSheet(
    task,
    { overview },
    {
      name: `Only in ${state.name}`,
      columns: headers.map((wanted) => ({ header: { cell: namer.name(wanted).header } })),
      rowCount: positions.length,
      keyColumn: 0,
      select: reveal ? { row: 1, column: 0 } : undefined,
      async fill({ writer, cells: [entries, ...rest] }) {
        for (const [done, position] of positions.entries()) {
          const entry = other.cells[position] ?? "";
          writer.startRow(entry);
          entries?.add(entry);
          other.columns.forEach((column, index) =>
            rest[index]?.add(column.cellAt(position), column.formatAt(position)),
          );
          rest[other.columns.length]?.add(other.top + position + 1);
          if (writer.isFull) {
            await writer.flush();
            task.advance(done / positions.length);
          }
          if (task.needsPause(lengthOf(entry) * headers.length)) await task.pause();
        }
      },
      async verify() {
        await Promise.all([reader.confirmUnchanged((done) => task.advance(done)), other.confirmUnchanged(task)]);
      },
    },
  );
}

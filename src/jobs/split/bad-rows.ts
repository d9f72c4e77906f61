import type { Strictness } from "../../core";
import { sourceAt, SourceReader, type Source } from "../../source";
import { addressOf, hashOf, JobError, Task, type Area, type Strip, type Workbook } from "../../workbook";
import { Counter, type Counts } from "./counts";

/** The bad row that is selected. */
export interface Visit {
  address: string;
  finding: string;
  /** Its place among the `listed`, which are the first of all `count`. */
  index: number;
  listed: number;
  count: number;
}

/** Where the cells of a strip are now, down to its anchor's end. */
export async function locateRows(task: Task, { anchor, offset }: Strip): Promise<Area> {
  const [area] = await task.read((workbook) => workbook.locate([anchor]));
  if (!area || area.rowCount <= offset) throw new JobError("changed", "Those cells are no longer there.");
  return { ...area, row: area.row + offset, rowCount: area.rowCount - offset };
}

/** Steps through the rows that are not URLs, while the user retypes, deletes, inserts and sorts them. */
export class BadRows {
  private rowCount: number;
  private lastStep: Promise<unknown> = Promise.resolve();
  private current: { offset: number; hash: number } | undefined;

  constructor(
    private readonly workbook: Workbook,
    private readonly from: { source: Source; rows: Strip; strict: Strictness },
    private counts: Counts,
  ) {
    this.rowCount = from.rows.rowCount;
  }

  /** Selects the next or the previous one. Undefined if none is left. */
  step(by: 1 | -1): Promise<Visit | undefined> {
    // One at a time, so that quick clicks each go a row further.
    const visit = this.lastStep.then(() => this.go(by));
    this.lastStep = visit.catch(() => {});
    return visit;
  }

  private async go(by: 1 | -1): Promise<Visit | undefined> {
    const task = new Task(this.workbook);
    const area = await locateRows(task, this.from.rows);
    if (!(await this.isStillRight(task, area, by))) await this.findAgain(task, area, by);
    const { badRows, notUrls } = this.counts;
    const index = this.indexAfter(by);
    const row = badRows[index];
    if (!row) return undefined;
    const cell = { ...area, row: area.row + row.offset, rowCount: 1 };
    await task.write((workbook) => workbook.select(cell));
    this.current = row;
    return { address: addressOf(cell), finding: row.finding, index, listed: badRows.length, count: notUrls };
  }

  private indexAfter(by: 1 | -1): number {
    const { badRows } = this.counts;
    const from = this.current?.offset ?? -1;
    const before = badRows.filter(({ offset }) => (by === 1 ? offset <= from : offset < from)).length;
    return (before + (by === 1 ? 0 : badRows.length - 1)) % badRows.length;
  }

  /** Whether the row just left and the one to go to are as they were listed. */
  private async isStillRight(task: Task, area: Area, by: 1 | -1): Promise<boolean> {
    const next = this.counts.badRows[this.indexAfter(by)];
    const rows = [next, this.current].flatMap((row) => row ?? []);
    if (!next || area.rowCount !== this.rowCount || next.offset >= area.rowCount) return false;
    const cells = rows.map(({ offset }) => ({ ...area, row: area.row + offset, rowCount: 1 }));
    const blocks = await task.read((workbook) => workbook.read(cells));
    return rows.every(({ hash }, index) => hashOf(blocks[index]?.cells[0] ?? "") === hash);
  }

  private async findAgain(task: Task, area: Area, by: 1 | -1): Promise<void> {
    const { source, strict } = this.from;
    const onSheet = source.kind === "sheet" ? source : await sourceAt(task, area);
    const counter = new Counter();
    for await (const { offset, cells, readings } of new SourceReader(task, onSheet, { place: area, strict }).chunks()) {
      readings.forEach((reading, row) => counter.add(reading, offset + row, cells[row] ?? ""));
    }
    const grown = area.rowCount - this.rowCount;
    [this.counts, this.rowCount] = [counter.counts, area.rowCount];
    if (this.current) this.current = this.followed(this.current, grown, by);
  }

  /** Where to go on from. If the row is gone, the one that took its place has not been seen yet. */
  private followed(
    current: { offset: number; hash: number },
    grown: number,
    by: 1 | -1,
  ): { offset: number; hash: number } {
    const at = (offset: number): boolean =>
      this.counts.badRows.some((row) => row.offset === offset && row.hash === current.hash);
    if (grown !== 0 && at(current.offset + grown) && !at(current.offset))
      return { ...current, offset: current.offset + grown };
    const mayBeGone = grown < 0 || !at(current.offset);
    return mayBeGone && by === 1 ? { ...current, offset: current.offset - 1 } : current;
  }
}

import type { Reading } from "../../core";
import { confirmSameShape, refresh, SourceReader, type DataColumn, type SheetSource } from "../../source";
import { hasCode, JobError, readArea, textOf, type Cell, type Task } from "../../workbook";
import { CopiedColumn } from "./copied-column";
import { matcherFor, type Answer, type Matcher, type Method } from "./matchers";
import { RowCounts, visitRows } from "./rows";

/** What to look in, and how. */
export interface Search {
  list: SheetSource;
  method: Method;
  /** For the closest page. */
  minScore: number;
  /** Columns of the list to bring along. */
  copied: DataColumn[];
}

function listChanged({ state }: SheetSource): JobError {
  return new JobError(
    "changed",
    `The other list, on “${state.name}”, was sorted or edited meanwhile, so nothing was added; please try again.`,
  );
}

/** The list that a source's rows are looked up in. It is empty until it is read, and then held in memory. */
export class OtherList {
  readonly rows = new RowCounts();
  readonly cells: Cell[] = [];
  readonly columns: CopiedColumn[];
  private list: SheetSource;
  private reader: SourceReader | undefined;
  private readonly matcher: Matcher;
  /** For each row, the position under which it is matched. */
  private readonly firsts: (number | undefined)[] = [];

  constructor(private readonly search: Search) {
    this.list = search.list;
    this.matcher = matcherFor(search.method, search.minScore);
    this.columns = search.copied.map((column) => new CopiedColumn(column));
  }

  /** The sheet row of the first entry, from 0. */
  get top(): number {
    return this.list.area.row;
  }

  /** Cells taken by their text, which may be captions. */
  get unchecked(): number {
    return this.reader?.unchecked ?? 0;
  }

  /** Reads the cells that the user was shown. */
  async read(task: Task, isQuiet: boolean): Promise<void> {
    const { list, matcher, columns } = this;
    const companions = columns.map((column) => column.readBeside(list.area));
    this.reader = new SourceReader(task, list, { companions, isQuiet });
    await visitRows(task, this.reader, {
      onChunk: (chunk) => chunk.companions.forEach((block, index) => columns[index]?.add(block)),
      onRow: (reading, cell, position) => {
        const first = matcher.add(reading, cell, position);
        this.cells.push(cell);
        this.firsts.push(first);
        this.rows.add(reading, first !== undefined);
      },
      onProgress: (rows) => task.advance(rows / list.rowCount),
    });
    matcher.demandReadable?.(list);
  }

  /** For a job: the list may have grown since it was shown, but its columns must be the same. */
  readAfresh(task: Task): Promise<void> {
    return this.namingList(async () => {
      const list = (this.list = (await refresh(task, this.list)) as SheetSource);
      const isThere = ({ index, label }: DataColumn): boolean =>
        list.columns.some((column) => column.index === index && column.label === label);
      if (!this.search.copied.every(isThere)) throw listChanged(list);
      await Promise.all([
        this.read(task, false),
        task.read((workbook) => confirmSameShape(workbook, list.area.sheetId, list.state)),
      ]);
    });
  }

  confirmUnchanged(task: Task): Promise<void> {
    return this.namingList(async () => this.reader?.confirmUnchanged(() => task.advance(0)));
  }

  private async namingList(check: () => Promise<void>): Promise<void> {
    try {
      await check();
    } catch (error) {
      throw hasCode(error, "changed") ? listChanged(this.list) : error;
    }
  }

  find(reading: Reading): Answer | undefined {
    return this.matcher.find(reading);
  }

  /** For each reading, the cells of its match's row as text, by sheet column. */
  rowsMatching(task: Task, readings: Reading[]): Promise<Map<number, string>[]> {
    const { area, columns } = this.list;
    const column = columns[0]?.index ?? area.column;
    const rowAt = async (position: number): Promise<Map<number, string>> => {
      const row = { ...area, row: area.row + position, rowCount: 1, column, columnCount: columns.length || 1 };
      const [cells = []] = await readArea(task, row);
      return new Map(cells.map((cell, across) => [column + across, textOf(cell)]));
    };
    const matches = readings.map((reading) => this.find(reading)?.match);
    return Promise.all(matches.map((match) => (match ? rowAt(match.position) : new Map())));
  }

  /** The positions of the entries that are in none of these matches. */
  without(matched: ReadonlySet<number>): number[] {
    return this.firsts.flatMap((first, position) => (first === undefined || matched.has(first) ? [] : position));
  }
}

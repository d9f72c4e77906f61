import {
  asJobError,
  namedColumns,
  newAnchorPrefix,
  sourceChanged,
  JobError,
  type Anchor,
  type Area,
  type Task,
  type Workbook,
} from "../workbook";
import { NewColumn } from "./new-column";
import { RecordEntry } from "./record";
import { removeColumns, removeSheet, type Placement } from "./removal";
import type { Site } from "./survey";

const LONGEST_SHEET_NAME = 26;
const POINTS_PER_CHARACTER = 6;
const NARROWEST = 8;
const WIDEST = 40;

/** The shape of the columns to add. */
export interface Layout {
  /** For each column, whether it will hold formulas. */
  formulas: boolean[];
  headerRows: number;
}

function freeName(wanted: string, taken: string[]): string {
  const base = wanted
    .replace(/[\\/?*[\]:'\s]+/g, " ")
    .slice(0, LONGEST_SHEET_NAME)
    .trim();
  const keys = new Set(taken.map((name) => name.toLowerCase()));
  let name = base;
  for (let number = 2; keys.has(name.toLowerCase()); number++) name = `${base} ${number}`;
  return name;
}

/**
 * What one job adds to the workbook, and the way to take it back. Any request may fail after it has been applied, so
 * each addition is noted before it is asked for.
 */
export class Change {
  columns: NewColumn[] = [];
  sheetName: string | undefined;
  placement: Placement | undefined;
  private sheetId: string | undefined;
  private recordEntry: RecordEntry | undefined;
  /** An insertion that was asked for and not confirmed, with the anchors on either side of it. */
  private unconfirmed: { after: Anchor; beyond: Anchor; columns: NewColumn[] } | undefined;
  private readonly anchors: Anchor[] = [];
  private readonly anchorPrefix = newAnchorPrefix();
  private readonly workbook: Workbook;

  constructor(private readonly task: Task) {
    this.workbook = task.workbook;
  }

  /** Does some work that either finishes or leaves the workbook as it was. */
  static async attempt<T>(task: Task, work: (change: Change) => Promise<T>): Promise<T> {
    const change = new Change(task);
    task.waitOutEdits();
    try {
      return await work(change);
    } catch (error) {
      task.commit("removing");
      const cause = asJobError(error);
      const left = await change.takeBack();
      await change.release();
      if (left === undefined) throw cause;
      const what = cause.code === "cancelled" ? "Cancelled" : "The work could not be finished";
      throw new JobError("left-behind", `${what}, and ${left}.`, cause);
    }
  }

  private newAnchor(): Anchor {
    const anchor = this.anchorPrefix + this.anchors.length;
    this.anchors.push(anchor);
    return anchor;
  }

  private newColumns({ formulas, headerRows }: Layout): NewColumn[] {
    return formulas.map((holdsFormulas) => {
      const column = new NewColumn(this.newAnchor(), holdsFormulas);
      // A table names its own new columns, and ways of writing are tried in the cell below the header.
      column.doubt = { offset: 0, rowCount: headerRows + 1 };
      column.reach = headerRows + 1;
      return column;
    });
  }

  async anchor(areas: Area[]): Promise<Anchor[]> {
    const columns = areas.map((area) => ({ anchor: this.newAnchor(), area }));
    await this.workbook.anchor(columns);
    return columns.map(({ anchor }) => anchor);
  }

  async addSheet(wantedName: string, layout: Layout, rowCount: number): Promise<void> {
    const { sheets } = await this.workbook.overview();
    this.sheetName = freeName(
      wantedName,
      sheets.map(({ name }) => name),
    );
    const sheetId = (this.sheetId = await this.workbook.addSheet(this.sheetName));
    this.columns = this.newColumns(layout);
    await this.workbook.anchor(
      this.columns.map(({ anchor }, column) => ({
        anchor,
        area: { sheetId, row: 0, column, rowCount, columnCount: 1 },
      })),
    );
  }

  /** `after` and `beyond` anchor the columns on either side of the site. */
  async addColumns(site: Site, layout: Layout, after: Anchor, beyond: Anchor): Promise<void> {
    const { insert, tableId } = site;
    const columns = this.newColumns(layout);
    const anchors = columns.map(({ anchor }) => anchor);
    this.sheetId = site.after.sheetId;
    this.placement = { sheetId: this.sheetId, inserted: insert, tableId, skipsRows: false };
    if (insert) this.unconfirmed = { after, beyond, columns };
    await this.workbook.addColumns(after, anchors, insert);
    this.unconfirmed = undefined;
    if (!insert) {
      // They were empty when surveyed, but are ours only if they still are now that they are anchored.
      const strips = anchors.map((anchor) => ({ anchor, offset: 0, rowCount: site.after.rowCount }));
      if ((await this.workbook.usedAreas(strips)).some(Boolean)) throw sourceChanged();
    }
    this.columns = columns;
    if (tableId !== undefined) await this.workbook.extendTable(tableId, anchors[anchors.length - 1]!);
  }

  /** Fits the columns to their first cells. Headers are made bold or not, if `bold` says which. */
  async dress(bold: boolean | undefined): Promise<void> {
    const before = await this.workbook.looks(this.columns.map(({ anchor }) => anchor));
    const looks = this.columns.map((column, index) => {
      column.lookBefore = before[index]!;
      const width = POINTS_PER_CHARACTER * Math.min(Math.max(column.widest + 3, NARROWEST), WIDEST);
      return { anchor: column.anchor, look: { width, bold: bold ?? column.lookBefore.bold } };
    });
    await this.workbook.setLooks(looks);
  }

  /** Notes in the workbook that a split wrote these headers. */
  async record(headers: string[]): Promise<void> {
    this.recordEntry = new RecordEntry(this.workbook, this.sheetId!);
    await this.recordEntry.add(headers);
  }

  /** "columns D to I" or "the sheet “Links”"; where the columns are is asked of the workbook, if it will answer. */
  async describe(columns = this.columns): Promise<string> {
    if (this.sheetName !== undefined) return `the sheet “${this.sheetName}”`;
    const areas = await this.workbook.locate(columns.map(({ anchor }) => anchor)).catch(() => []);
    const indexes = areas.flatMap((area) => area?.column ?? []);
    return indexes.length > 0 ? namedColumns(indexes) : "the new columns";
  }

  /** Removes some of the added columns. If any has to be left, returns a clause that says which, and why. */
  async remove(columns: NewColumn[]): Promise<string | undefined> {
    try {
      const left = await this.removeUntouched(columns);
      return left && `${left} had to be left, having been edited or filtered since; delete what you do not need`;
    } catch {
      return `Excel would not remove ${await this.describe(columns)}; delete what you do not need`;
    }
  }

  private async removeUntouched(columns: NewColumn[]): Promise<string | undefined> {
    if (this.sheetName !== undefined) {
      const { sheets } = await this.workbook.overview();
      const sheet = sheets.find(({ id, name }) => (this.sheetId ? id === this.sheetId : name === this.sheetName));
      return !sheet || (await removeSheet(this.task, sheet.id, columns)) ? undefined : `the sheet “${sheet.name}”`;
    }
    if (!this.placement) return undefined;
    const left = await removeColumns(this.task, this.placement, [...columns, ...(await this.findUnconfirmed())]);
    return left.length > 0 ? namedColumns(left) : undefined;
  }

  /** The gap between the two anchors shows whether a failed insertion took place. */
  private async findUnconfirmed(): Promise<NewColumn[]> {
    if (!this.unconfirmed) return [];
    const { after, beyond, columns } = this.unconfirmed;
    const [left, right] = await this.workbook.locate([after, beyond]);
    if (!left || right?.column !== left.column + columns.length + 1) return [];
    const anchors = columns.map(({ anchor }) => anchor);
    await this.workbook.release(anchors);
    await this.workbook.addColumns(after, anchors, false);
    return columns;
  }

  /** Takes everything back; see `remove` for the result. */
  async takeBack(): Promise<string | undefined> {
    const left = await this.remove(this.columns);
    // A header left in the record does no harm while no column has it.
    if (left === undefined) await this.recordEntry?.takeBack().catch(() => {});
    return left;
  }

  /** Anchors are invisible, so failing to drop them is not worth an error. */
  async release(): Promise<void> {
    if (this.anchors.length > 0) await this.workbook.release(this.anchors).catch(() => {});
  }
}

import {
  asJobError,
  hasCode,
  JobError,
  sourceChanged,
  type Anchor,
  type Area,
  type Look,
  type Overview,
  type Strip,
  type Table,
  type Task,
  type Workbook,
} from "../workbook";
import { Anchors, stripOf } from "./anchors";
import type { Pending } from "./column-writer";
import { describeLeftovers, type Leftover } from "./messages";
import { freeSheetName } from "./naming";
import type { NewColumn, Span } from "./new-column";
import { restoreRecord, type ColumnRecord } from "./record";
import {
  findColumns,
  isOnlyOurs,
  planRemoval,
  unfinishedEdits,
  type EditFinder,
  type Located,
  type Placement,
  type Whereabouts,
} from "./removal";
import type { InsertionPoint } from "./survey";
import { findEntryRules, type EntryRules } from "./text-method";

/** The anchors on either side of an insertion point. */
export interface Sides {
  after: Anchor;
  beyond: Anchor;
}

/** A cell outside our columns to try entries in, and the format that it must be left in. */
export interface Scratch {
  place: Strip;
  format: string;
}

/** A removal that has been checked, and only has to be sent. */
export interface PlannedRemoval {
  removed: Located[];
  deleted: Located[];
  leftovers: Leftover[];
  send(workbook: Workbook): Promise<void>;
}

/** Calls `onClear` once the cell is known to hold no trial entry. */
async function probeIn(task: Task, { place, format }: Scratch, onClear: () => void): Promise<EntryRules> {
  try {
    const rules = await findEntryRules(task, place, format);
    onClear();
    return rules;
  } catch (error) {
    // The cell is gone, or holds what the user typed.
    if (hasCode(error, "changed")) onClear();
    throw error;
  }
}

/**
 * What one job adds to the workbook, and the way to take it back. Any request may fail after it has been applied, so
 * each addition is noted before it is asked for.
 */
export class Change {
  readonly anchors = new Anchors();
  /** Those that have not been removed again. */
  private columns: NewColumn[] = [];
  private sheet: { sheetId: string; tables: Table[] } | undefined;
  private addedSheet: { name: string; isConfirmed: boolean } | undefined;
  private placement: Placement | undefined;
  private readonly looksBefore = new Map<NewColumn, Look>();
  /** An insertion that was asked for and not confirmed. */
  private unconfirmed: (Sides & { columns: NewColumn[] }) | undefined;
  /** It may hold a trial entry. */
  private scratch: Scratch | undefined;
  private recordBefore: ColumnRecord | undefined;
  private isKept = false;

  /** Does some work that either finishes or leaves the workbook as it was. */
  static async attempt<T>(task: Task, work: (change: Change) => Promise<T>): Promise<T> {
    const change = new Change();
    task.waitOutEdits();
    try {
      return await work(change);
    } catch (error) {
      const cleanUp = await task.abandon();
      const cause = asJobError(error);
      const leftovers = change.isKept ? [] : await change.takeBack(cleanUp);
      await change.anchors.release(cleanUp);
      if (leftovers.length === 0) throw cause;
      const what = cause.code === "cancelled" ? "Cancelled." : "The work could not be finished.";
      throw new JobError("left-behind", `${what} ${describeLeftovers(leftovers)}`, cause);
    }
  }

  /** Returns the name that it got. */
  async addSheet(
    task: Task,
    wanted: string,
    { sheets }: Overview,
    columns: NewColumn[],
    rowCount: number,
  ): Promise<string> {
    const name = freeSheetName(
      wanted,
      sheets.map((sheet) => sheet.name),
    );
    this.addedSheet = { name, isConfirmed: false };
    this.columns = columns;
    const anchors = columns.map(({ anchor }) => anchor);
    const sheetId = await task
      .write((workbook) => workbook.addSheet(name, { anchors, rowCount }))
      .catch((error) => {
        // Excel gives no reason when another workbook has the focus.
        const message = "Excel could not finish adding a sheet; click in this workbook, then try again.";
        throw hasCode(error, "failed") ? new JobError("failed", message, error) : error;
      });
    this.sheet = { sheetId, tables: [] };
    this.addedSheet.isConfirmed = true;
    return name;
  }

  /** Anchors cells that were free when surveyed. They are ours only if they still are, now that they are anchored. */
  async claim(workbook: Workbook, { after }: InsertionPoint, columns: NewColumn[]): Promise<void> {
    const anchors = columns.map(({ anchor }) => anchor);
    const areas = anchors.map((anchor, index) => ({ anchor, place: { ...after, column: after.column + 1 + index } }));
    const [, [used], looks] = await Promise.all([
      workbook.anchor(areas),
      workbook.usedAreas([{ ...after, column: after.column + 1, columnCount: columns.length }]),
      workbook.looks(anchors),
    ]);
    if (used) throw sourceChanged();
    columns.forEach((column, index) => looks[index] && this.looksBefore.set(column, looks[index]));
  }

  /** Inserts columns, or takes up those that were claimed, and makes them part of the source's table. */
  async addColumns(
    task: Task,
    point: InsertionPoint,
    tables: Table[],
    sides: Sides,
    columns: NewColumn[],
  ): Promise<void> {
    const { after, insert, tableId } = point;
    const anchors = columns.map(({ anchor }) => anchor);
    this.sheet = { sheetId: after.sheetId, tables };
    this.placement = { inserted: insert, tableId, skipsRows: false };
    if (insert) this.unconfirmed = { ...sides, columns };
    else this.columns = columns;
    // A table names its own new columns.
    for (const column of tableId === undefined ? [] : columns) column.expectTableHeader();
    const bodies = columns.map(({ anchor, headerRows }) => stripOf(anchor, after, headerRows));
    await task.write((workbook) =>
      Promise.all([
        insert && workbook.insertColumns(sides.after, anchors),
        // They take the format of the column to their left, which beside hyperlinks is blue and underlined.
        insert && workbook.clearFormatting(bodies),
        tableId !== undefined && workbook.extendTable(tableId, anchors[anchors.length - 1] ?? sides.after),
      ]),
    );
    this.unconfirmed = undefined;
    this.columns = columns;
  }

  /** Finds how this Excel takes entries, in the first cell of a new column. */
  probe(task: Task): Promise<EntryRules> {
    const [column] = this.columns;
    if (!column) throw sourceChanged();
    const span: Span = { offset: column.headerRows, rowCount: 1 };
    column.expect(span);
    return probeIn(task, { place: { anchor: column.anchor, ...span }, format: "General" }, () => column.withdraw(span));
  }

  /** The same in a scratch cell, for which no column need have been added yet. */
  probeAside(task: Task, scratch: Scratch): Promise<EntryRules> {
    this.scratch = scratch;
    return probeIn(task, scratch, () => (this.scratch = undefined));
  }

  /** Under a filter Excel has been seen to put a block of values on the visible rows only, and to say nothing. */
  async confirmUnfiltered(workbook: Workbook): Promise<void> {
    if (this.sheet && (await workbook.sheetState(this.sheet.sheetId, this.sheet.tables)).filtered)
      throw sourceChanged();
  }

  /** Rows hidden by hand are harmless, but cannot be told from those of an advanced filter, so writes are read back. */
  async confirmLanded(workbook: Workbook, written: Pending[]): Promise<void> {
    const places = written.map(({ column: { anchor }, offset, rowCount }) => ({ anchor, offset, rowCount }));
    const blocks = await workbook.read(places, { formulas: true });
    const landed = written.every(({ column, hashes }, index) =>
      blocks[index]?.cells.every((cell, row) => hashes[row] === (cell === "" ? undefined : column.hash(cell))),
    );
    if (landed) return;
    if (this.placement) this.placement.skipsRows = true;
    const message = "Excel skipped the hidden rows; show all rows, or put the results on a new sheet.";
    throw new JobError("needs-new-sheet", message);
  }

  /** From here on a failure takes nothing back, because other columns have been overwritten with these. */
  keep(): void {
    this.isKept = true;
  }

  /** Call before changing the record. */
  noteRecord(before: ColumnRecord): void {
    this.recordBefore = before;
  }

  /** Where the columns that are still ours are, and some other anchors. */
  find(task: Task, others?: Anchor[], columns = this.columns): Promise<Whereabouts> | undefined {
    return this.sheet && findColumns(task, this.sheet, columns, others);
  }

  /** Checks which of the columns found can go. Of a sheet that we added, either all can or none. */
  async planRemoval(task: Task, whereabouts: Whereabouts, findEdits: EditFinder): Promise<PlannedRemoval> {
    const { located, areas } = whereabouts;
    if (!this.placement) return this.planSheetRemoval(task, whereabouts, findEdits);
    const plan = await planRemoval(task, this.placement, whereabouts, findEdits);
    if (!plan) {
      const columns = located.map(({ column }) => column);
      return this.planRemoval(task, (await this.find(task, [...areas.keys()], columns)) ?? whereabouts, findEdits);
    }
    const { removal, cleared, deleted, leftovers } = plan;
    const removed = [...cleared, ...deleted];
    const looks = cleared.flatMap(({ column }) => {
      const look = this.looksBefore.get(column);
      return look ? [{ anchor: column.anchor, look }] : [];
    });
    const send = async (workbook: Workbook): Promise<void> => {
      await Promise.all([workbook.setLooks(looks), workbook.removeColumns(removal)]);
      this.columns = this.columns.filter((column) => !removed.some((gone) => gone.column === column));
    };
    return { removed, deleted, leftovers, send };
  }

  /** The sheet is known by our anchors on it, because a later sheet may be given the id of a deleted one. */
  private async planSheetRemoval(task: Task, whereabouts: Whereabouts, findEdits: EditFinder): Promise<PlannedRemoval> {
    const { located } = whereabouts;
    const sheetId = this.sheet?.sheetId;
    const nothing = { removed: [], deleted: [], leftovers: [], send: () => Promise.resolve() };
    const isGone = this.addedSheet?.isConfirmed && !located.some(({ area }) => area.sheetId === sheetId);
    if (sheetId === undefined || isGone) return nothing;
    if (await isOnlyOurs(task, whereabouts, findEdits)) {
      return { ...nothing, removed: located, send: (workbook) => workbook.deleteSheet(sheetId) };
    }
    return { ...nothing, leftovers: [{ obstacle: "edited", sheet: (await whereabouts.state).name }] };
  }

  /** Removes columns of an unfinished job, or staged ones, and returns those that had to stay. Never fails. */
  async remove(task: Task, columns: NewColumn[], mayGo = Promise.resolve(true)): Promise<Leftover[]> {
    let located: Located[] = [];
    try {
      return await task.whenUndisturbed(async () => {
        const whereabouts = await this.find(task, [], columns);
        if (!whereabouts) return [];
        ({ located } = whereabouts);
        const { leftovers, send } = await this.planRemoval(task, whereabouts, unfinishedEdits(task));
        if (await mayGo) await task.writeNow(send);
        return leftovers;
      });
    } catch {
      if (this.addedSheet) return [{ obstacle: "refused", sheet: this.addedSheet.name }];
      if (located.length === 0) return [{ obstacle: "refused" }];
      return located.map(({ area }) => ({ obstacle: "refused", column: area.column }));
    }
  }

  /** Finds out whether an insertion, or the adding of a sheet, took place although its request failed. */
  private async settleUnconfirmed(task: Task): Promise<void> {
    const { addedSheet, unconfirmed } = this;
    if (addedSheet && !this.sheet) {
      const { sheets } = await task.read((workbook) => workbook.overview());
      const sheet = sheets.find(({ name }) => name === addedSheet.name);
      this.sheet = sheet && { sheetId: sheet.id, tables: [] };
    }
    if (!unconfirmed) return;
    const { after, beyond, columns } = unconfirmed;
    const [left, right, ...found] = await task.read((workbook) =>
      workbook.locate([after, beyond, ...columns.map(({ anchor }) => anchor)]),
    );
    if (!left || right?.column !== left.column + columns.length + 1) return;
    const areaAt = (index: number): Area => ({ ...left, column: left.column + 1 + index });
    const missing = columns.flatMap(({ anchor }, index) => (found[index] ? [] : [{ anchor, place: areaAt(index) }]));
    await task.write((workbook) => workbook.anchor(missing));
    this.columns = columns;
  }

  private async takeBack(task: Task): Promise<Leftover[]> {
    const { scratch, recordBefore } = this;
    try {
      await this.settleUnconfirmed(task);
      await task.write((workbook) =>
        Promise.all([
          scratch && workbook.write([{ ...scratch, entries: [""] }]),
          recordBefore && restoreRecord(workbook, recordBefore),
        ]),
      );
    } catch {
      return [...(await this.remove(task, this.columns)), { obstacle: "refused" }];
    }
    return this.remove(task, this.columns);
  }
}

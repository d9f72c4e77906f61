import { columnEnd, columnLetters, overlap, textOf, type Area, type Table } from "../workbook";
import type { Extent } from "./extent";
import type { Inquiry, Question } from "./inquiry";
import { bandAround } from "./landmarks";
import type { DataColumn, SheetSource } from "./types";

const SAMPLE_ROWS = 3;
/** More empty columns in a row than this end the data. */
const WIDEST_SPACER = 2;

/** Finds the columns of the data that a source is part of. */
export class ColumnFinder {
  /** The list's rows, with its header, across all that could belong to it. */
  private readonly bounds: Area;
  private readonly heads: Area[];

  constructor(
    private readonly source: Area,
    private readonly extent: Extent,
    used: Area,
  ) {
    const { list, start, end } = extent;
    const row = list.headerRow ?? list.start;
    // A table without a header may end in empty columns.
    const spanned = [used, extent.table?.area ?? used];
    const column = Math.min(...spanned.map((area) => area.column));
    const columnCount = Math.max(...spanned.map(columnEnd)) - column;
    this.bounds = { ...used, row, rowCount: list.end - row, column, columnCount };
    this.heads = [
      { ...this.bounds, rowCount: 1 },
      { ...this.bounds, row: start, rowCount: Math.min(SAMPLE_ROWS, end - start) },
    ];
  }

  private usedIn(column: number): ["usedAreas", Area[]] {
    return ["usedAreas", [{ ...this.bounds, column, columnCount: 1 }]];
  }

  /** All that `find` needs, unless the data has a wide gap far from the source. */
  get questions(): Question[] {
    const heads: Question = ["read", this.heads];
    if (this.extent.table) return [heads];
    const band = bandAround(this.source, 0, 1);
    const near = Array.from({ length: band.columnCount }, (_, across) => band.column + across).filter(
      (column) => column >= this.bounds.column && column < columnEnd(this.bounds),
    );
    return [heads, ["usedAreas", [this.bounds]], ...near.map((column) => this.usedIn(column))];
  }

  async find(inquiry: Inquiry, tables: Table[]): Promise<Pick<SheetSource, "columns" | "outerColumns">> {
    const { bounds, extent } = this;
    const [top, first] = inquiry.answer<"read">(["read", this.heads]).map(({ cells }) => cells);
    const { headerRow, start } = extent.list;
    const columns = top!.map((cell, across): DataColumn => {
      const index = bounds.column + across;
      const name = headerRow === null ? "" : textOf(cell).trim();
      const sample = Array.from(
        { length: first!.length / bounds.columnCount },
        (_, down) => first![down * bounds.columnCount + across]!,
      );
      const header = extent.start === start ? name : "";
      return { index, header, label: name || `Column ${columnLetters(index)}`, sample };
    });
    const filled = columns.filter(({ sample }, across) => [top![across], ...sample].some((cell) => cell !== ""));
    const seen = new Set(filled.map(({ index }) => index));
    const [left, right] = extent.table
      ? [extent.table.area.column, columnEnd(extent.table.area) - 1]
      : [await this.edge(inquiry, -1, seen, tables), await this.edge(inquiry, 1, seen, tables)];
    const isInner = ({ index }: DataColumn): boolean => index >= left && index <= right;
    return { columns: columns.filter(isInner), outerColumns: filled.filter((column) => !isInner(column)) };
  }

  /** The last column of the data, going one way from the source. */
  private async edge(inquiry: Inquiry, step: 1 | -1, seen: Set<number>, tables: Table[]): Promise<number> {
    const used = inquiry.answer<"usedAreas">(["usedAreas", [this.bounds]])[0] ?? this.source;
    const outermost = step === 1 ? columnEnd(used) - 1 : used.column;
    const isOpen = (column: number): boolean =>
      (outermost - column) * step >= 0 &&
      !tables.some(({ area }) => overlap(area, { ...this.bounds, column, columnCount: 1 }));
    for (let edge = this.source.column; ;) {
      const ahead: number[] = [];
      for (let column = edge + step; ahead.length <= WIDEST_SPACER && isOpen(column); column += step)
        ahead.push(column);
      let next = ahead.find((column) => seen.has(column) || column === outermost);
      if (next === undefined) {
        await inquiry.ask(ahead.map((column) => this.usedIn(column)));
        next = ahead.filter((column) => inquiry.answer<"usedAreas">(this.usedIn(column))[0]).pop();
      }
      if (next === undefined) return edge;
      edge = next;
    }
  }
}

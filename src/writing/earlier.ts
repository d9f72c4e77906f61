import type { SheetSource } from "../source";
import { hashOf, overlap, rowEnd, type Area } from "../workbook";
import { liveColumns, type ColumnRecord, type RecordedColumn } from "./record";

export interface EarlierColumn {
  entry: RecordedColumn;
  area: Area;
  /** "" if the source was taken without its header. */
  header: string;
}

/** The columns that earlier jobs wrote beside a source's list. */
export class EarlierColumns {
  /** From any source column, by sheet column. */
  readonly beside = new Map<number, EarlierColumn>();
  /** From this source, by key, the latest last. */
  private readonly own = new Map<number, EarlierColumn[]>();

  constructor(source: SheetSource, record: ColumnRecord) {
    const { list, headerRow } = source;
    const headers = new Map([...source.columns, ...source.outerColumns].map(({ index, header }) => [index, header]));
    for (const { entry, area, source: origin } of liveColumns(record)) {
      if (area.sheetId !== list.sheetId || !overlap({ ...area, column: list.column }, list)) continue;
      const header = headers.get(area.column) ?? "";
      // A column whose header has been emptied was given up.
      if (entry.hasHeader && area.row === headerRow && header === "") continue;
      const column = { entry, area, header };
      this.beside.set(area.column, column);
      if (origin.sheetId === list.sheetId && origin.column === list.column && area.column !== list.column) {
        this.own.set(entry.key, [...(this.own.get(entry.key) ?? []), column]);
      }
    }
  }

  /** The column to bring up to date with an output. A prefix that was typed must be the one that it was given. */
  find(key: string, prefix: string | null): EarlierColumn | undefined {
    const fitting = this.own
      .get(hashOf(key))
      ?.filter(({ entry }) => prefix === null || entry.prefix === hashOf(prefix));
    return fitting?.[fitting.length - 1];
  }
}

/** The source's rows, stretched over those of the columns to be updated, so that none of theirs goes stale. */
export function rowsToWrite(source: SheetSource, updated: EarlierColumn[]): { rows: Area; hasHeader: boolean } {
  const { area, headerRow } = source;
  let [top, end, hasHeader] = [area.row, rowEnd(area), headerRow !== null];
  for (const { entry, area: old } of updated) {
    end = Math.max(end, rowEnd(old));
    const oldTop = old.row + Number(entry.hasHeader);
    if (headerRow === null && oldTop <= top) [top, hasHeader] = [oldTop, entry.hasHeader];
  }
  return { rows: { ...area, row: top, rowCount: end - top }, hasHeader };
}

import { SHEET_ROWS, type Rectangle } from "../../src/workbook";
import { notModelled } from "./refusal";
import { columnsOf, type Font, type Sheet } from "./sheet";

const PLAIN: Required<Font> = { bold: false, color: "#000000", underline: "None" };

/** The value that all share, or null if they differ. */
export function uniform<T>(values: T[]): T | null {
  return values.every((value) => value === values[0]) ? values[0]! : null;
}

/** Excel.RangeFormat. Loading is a read, and setting a write. */
export function formatApi(sheet: Sheet, area: Rectangle) {
  function font<Key extends keyof Font>(key: Key) {
    const set = sheet.extrasIn(area).map(({ extras }) => extras[key] ?? PLAIN[key]);
    return uniform(set.length < area.rowCount * area.columnCount ? [...set, PLAIN[key]] : set);
  }

  function setFont<Key extends keyof Font>(key: Key, value: Font[Key]): void {
    sheet.demandEditable();
    if (value === PLAIN[key]) {
      for (const { row, column } of sheet.extrasIn(area)) sheet.setExtras(row, column, { [key]: undefined });
    } else {
      if (area.rowCount === SHEET_ROWS) notModelled("a font for whole columns");
      sheet.map(area, (row, column) => sheet.setExtras(row, column, { [key]: value }));
    }
  }

  return {
    get ColumnWidth() {
      return uniform(columnsOf(area).map((index) => (sheet.hiddenColumns.has(index) ? 0 : sheet.column(index).width)));
    },
    setColumnWidth(width: number) {
      sheet.demandEditable();
      for (const index of columnsOf(area)) {
        sheet.hiddenColumns[width === 0 ? "add" : "delete"](index);
        if (width > 0) sheet.column(index).width = width;
      }
    },
    Font: {
      get Bold() {
        return font("bold");
      },
      get Color() {
        return font("color");
      },
      get Underline() {
        return font("underline");
      },
      setBold: (bold: boolean) => setFont("bold", bold),
      setColor: (color: string) => setFont("color", color.toUpperCase()),
      setUnderline: (underline: string) => setFont("underline", underline),
    },
  };
}

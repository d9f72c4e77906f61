import { InsertSheetCommand, ScrollToCellCommand } from "@univerjs/preset-sheets-core";
import { generateRandomId, IUndoRedoService, type ICellData } from "@univerjs/presets";
import { JobError, type Cell, type Place, type Writes } from "../workbook";
import type { Book } from "./book";
import { cellOf, dataOfEntry, dataOfFormula, dataOfValue, GENERAL, inFormat } from "./cell-data";
import { dependentsOf } from "./dependents";
import type { History } from "./history";
import { mapCells, NEW_SHEET_SIZE, rangeOf } from "./sheet";

const POINTS_PER_PIXEL = 0.75;

function writesOn({ univer, facade: book, anchors, settings, sheetOf, at }: Book): Writes {
  function set(place: Place | string, cells: ICellData[]): void {
    const [sheet, area] = at(place);
    sheet.set(area, cells);
  }

  function clear(place: Place | string): void {
    const blank = dataOfEntry("", GENERAL);
    set(
      place,
      mapCells(anchors.resolve(place), () => blank),
    );
  }

  return {
    async select(place) {
      const [sheet, area] = at(place);
      sheet.growTo(area);
      sheet.facade.activate().getRange(rangeOf(area)).activate();
      await univer.executeCommand(ScrollToCellCommand.id, { range: rangeOf({ ...area, rowCount: 1 }) });
      // A split selects the first of its new columns, and the rest should show too.
      const view = sheet.facade.getVisibleRange();
      if (view && area.column > (view.startColumn + view.endColumn) / 2) {
        sheet.facade.scrollToCell(sheet.facade.getScrollState().sheetViewStartRow, area.column - 1);
      }
    },

    features: async (places) => places.map(at).map(([sheet, area]) => sheet.features(area)),

    merges: async (areas) => areas.map((area) => sheetOf(area).merges(area)),

    dependents: async (area) => dependentsOf(book, area),

    async write(writes) {
      const overwritten: Cell[][] = [];
      for (const { place, entries, format, formulas } of writes) {
        const [sheet, area] = at(place);
        const before = sheet.cells(area, formulas);
        while (before[before.length - 1] === "") before.pop();
        overwritten.push(before);
        const formatAt = (row: number): string => (typeof format === "string" ? format : (format[row] ?? GENERAL));
        sheet.set(
          area,
          entries.map((entry, row) => dataOfEntry(entry, formatAt(row))),
        );
      }
      return overwritten;
    },

    async setFormats(formats) {
      for (const { place, format } of formats) {
        const formatAt = (row: number): string => (typeof format === "string" ? format : (format[row] ?? GENERAL));
        set(
          place,
          Array.from({ length: place.rowCount }, (_, row) => inFormat({}, formatAt(row))),
        );
      }
    },

    async tryEntries(cell, format, texts) {
      const [sheet, { row, column }] = at(cell);
      return texts.map((text) => {
        set(cell, [dataOfEntry(text, format)]);
        const held = cellOf(sheet.data(row, column));
        set(cell, [dataOfValue("")]);
        return held;
      });
    },

    async copy(copies) {
      for (const { from, to, format, formulas } of copies) {
        const [sheet, source] = at(from);
        const target = anchors.resolve(to);
        const cells = mapCells(source, (...cell) => {
          const formula = formulas && sheet.formula(...cell);
          if (!formula) return dataOfValue(cellOf(sheet.data(...cell)));
          const [across, down] = [target.column - source.column, target.row - source.row];
          return dataOfFormula(univer.getFormula().moveFormulaRefOffset(formula, across, down));
        });
        set(
          to,
          cells.map((data) => inFormat(data, format)),
        );
      }
    },

    async anchor(columns) {
      for (const { anchor, place } of columns) anchors.add(anchor, anchors.resolve(place));
    },

    anchorNames: async () => anchors.names,

    locate: async (names) => names.map((name) => anchors.locate(name)),

    release: async (names) => names.forEach((name) => anchors.release(name)),

    async insertColumns(after, names) {
      const [sheet, area] = at(after);
      sheet.growTo({ ...area, columnCount: names.length + 1 });
      sheet.facade.insertColumnsAfter(area.column, names.length);
      sheet.facade.showColumns(area.column + 1, names.length);
      names.forEach((name, index) => anchors.add(name, { ...area, column: area.column + 1 + index }));
    },

    async clearFormatting(places) {
      for (const [sheet, area] of places.map(at)) sheet.facade.getRange(rangeOf(area)).clearFormat();
    },

    async extendTable() {
      throw new JobError("failed", "The playground has no tables.");
    },

    async removeColumns(removal) {
      removal.clear.forEach(clear);
      for (const anchor of removal.delete) {
        const [sheet, { column }] = at(anchor);
        sheet.deleteColumn(column);
      }
    },

    async looks(names) {
      return names.map(at).map(([{ facade }, { row, column }]) => ({
        width: facade.getColumnWidth(column) * POINTS_PER_PIXEL,
        bold: Boolean(facade.getSheet().getComposedCellStyle(row, column).bl),
      }));
    },

    async setLooks(looks) {
      for (const { anchor, look } of looks) {
        const [sheet, area] = at(anchor);
        sheet.growTo(area);
        if (look.width !== undefined) sheet.facade.setColumnWidth(area.column, look.width / POINTS_PER_PIXEL);
        if (look.bold !== undefined)
          sheet.facade.getRange(area.row, area.column).setFontWeight(look.bold ? "bold" : null);
      }
    },

    async addSheet(name, { anchors: names, rowCount } = { anchors: [], rowCount: 0 }) {
      if (book.getWorkbook().checkSheetName(name)) throw new JobError("failed", `There is already a sheet ${name}.`);
      const id = generateRandomId();
      univer.syncExecuteCommand(InsertSheetCommand.id, {
        unitId: book.getId(),
        sheet: { ...NEW_SHEET_SIZE, id, name },
      });
      names.forEach((anchor, column) => anchors.add(anchor, { sheetId: id, row: 0, column, rowCount, columnCount: 1 }));
      return id;
    },

    deleteSheet: async (sheetId) => void book.deleteSheet(sheetOf({ sheetId }).facade),

    writeSetting: async (key, value) => void settings.set(key, value),
  };
}

/** Nothing changes during a cell edit: Univer would enter the text wherever the edited cell had been. */
export function univerWrites(book: Book): Writes {
  const history = book.injector.get(IUndoRedoService) as History;
  const { features, merges, dependents, looks, anchorNames, locate, ...changes } = writesOn(book);
  const guarded = Object.entries(changes).map(([name, change]) => [
    name,
    async (...parameters: unknown[]): Promise<unknown> => {
      if (book.facade.isCellEditing())
        throw new JobError("editing", "A cell is being edited. Press Enter or Esc in it first.");
      return history.record(book.facade.getId(), () => Reflect.apply(change, undefined, parameters));
    },
  ]);
  return {
    ...(Object.fromEntries(guarded) as typeof changes),
    features,
    merges,
    dependents,
    looks,
    anchorNames,
    locate,
  };
}

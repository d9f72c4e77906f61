import { overlap, parseAddress } from "../../src/workbook";
import type { Book } from "./book";
import { namesApi } from "./names-api";
import { RangeWithFixtures } from "./range-fixtures";
import { RangeApi } from "./range-writes";
import { isLost, parseReference } from "./references";
import { notModelled, refuse } from "./refusal";
import { columnsOf, type Sheet, type SheetTable } from "./sheet";

// The objects of the Excel API other than Range, under the names that office.js sends. `items` makes a collection.

function autoFilterApi(sheet: Sheet, owner: { filtered: boolean }) {
  return {
    IsDataFiltered: owner.filtered,
    Apply({ area }: RangeApi, column: number, { values }: { values: string[] }) {
      const rows = Array.from({ length: area.rowCount - 1 }, (_, down) => area.row + 1 + down);
      const hidden = rows.filter((row) => !values.includes(String(sheet.value(row, area.column + column))));
      sheet.filter(
        hidden.map((row) => row + 1),
        owner,
      );
    },
    ClearCriteria: () => sheet.filter([], owner),
  };
}

function tableApi(book: Book, sheet: Sheet, table: SheetTable) {
  return {
    Id: table.id,
    ShowHeaders: table.hasHeader,
    ShowTotals: table.hasTotals,
    AutoFilter: autoFilterApi(sheet, table),
    GetRange: () => new RangeApi(book, sheet, { ...table.area }),
    Resize({ area }: RangeApi) {
      sheet.demandEditable();
      if (area.row !== table.area.row || !overlap(area, table.area)) refuse("InvalidArgument");
      if (area.rowCount !== table.area.rowCount) notModelled("changing a table's rows");
      const others = sheet.tables.filter((other) => other !== table).map((other) => other.area);
      if (sheet.touches([...others, ...sheet.pivots, ...sheet.merges], area).length > 0) refuse("InvalidOperation");
      for (const column of columnsOf(table.area)) {
        if (!columnsOf(area).includes(column)) sheet.column(column).calculated = undefined;
      }
      table.area = { ...area };
      sheet.nameTableColumns();
    },
  };
}

export function tablesApi(book: Book, sheets: Sheet[], wanted = (table: SheetTable) => Boolean(table)) {
  const items = () =>
    sheets.flatMap((sheet) => sheet.tables.filter(wanted).map((table) => tableApi(book, sheet, table)));
  return {
    items,
    Item: (id: string) => items().find(({ Id }) => Id === id) ?? refuse("ItemNotFound"),
    Add: ({ sheet, area }: RangeApi, hasHeader: boolean) => tableApi(book, sheet, sheet.addTable(area, { hasHeader })),
  };
}

export function rangeAreasApi(ranges: { Address: string }[]) {
  return {
    Address: ranges.map(({ Address }) => Address).join(", "),
    AreaCount: ranges.length,
    Areas: { items: () => ranges, GetItemAt: (index: number) => ranges[index] ?? refuse("InvalidArgument") },
  };
}

function demandOpenStructure(book: Book): void {
  if (book.readOnly || book.structureProtected) refuse("AccessDenied");
}

export function worksheetApi(book: Book, sheet: Sheet): object {
  return {
    Id: sheet.id,
    Name: sheet.name,
    Visibility: sheet.visibility,
    Protection: { Protected: sheet.protected },
    AutoFilter: autoFilterApi(sheet, sheet),
    Tables: tablesApi(book, [sheet]),
    Charts: { GetCount: () => sheet.charts },
    Shapes: { GetCount: () => 0 },
    GetRangeByIndexes: (row: number, column: number, rowCount: number, columnCount: number) =>
      new RangeWithFixtures(book, sheet, { row, column, rowCount, columnCount }),
    GetRange: (address?: string | null) =>
      new RangeApi(book, sheet, (parseReference(address?.toUpperCase() ?? "A:XFD") ?? refuse("InvalidArgument")).area),
    GetUsedRange: (valuesOnly: boolean) =>
      new RangeApi(book, sheet, sheet.usedArea(parseAddress("A:XFD"), valuesOnly) ?? parseAddress("A1")),
    GetUsedRangeOrNullObject: (valuesOnly: boolean) =>
      new RangeApi(book, sheet, parseAddress("A:XFD")).GetUsedRangeOrNullObject(valuesOnly),
    Activate() {
      book.demandFocus("GeneralException");
      book.activate(sheet);
    },
    Delete() {
      demandOpenStructure(book);
      book.demandFocus("InvalidSelection");
      book.deleteSheet(sheet);
    },
  };
}

function bindingsApi(book: Book) {
  function Item(id: string) {
    const { sheet, area } = book.bindings.get(id) ?? refuse("ItemNotFound");
    if (isLost(area) && book.beliefs.lostBindingsFail) refuse("InvalidBinding");
    return {
      Id: id,
      GetRange: () => (isLost(area) ? refuse("InvalidBinding") : new RangeApi(book, sheet, area)),
      Delete() {
        if (isLost(area) && book.beliefs.lostBindingsFail) refuse("InvalidBinding");
        book.bindings.delete(id);
      },
    };
  }
  return {
    items: () => [...book.bindings.keys()].map(Item),
    Item,
    Add({ sheet, area }: RangeApi, type: string, id: string) {
      if (type !== "Range") notModelled(`${type} bindings`);
      book.demandWritable();
      book.bindings.set(id, { sheet, area: { ...area } });
      return Item(id);
    },
  };
}

function settingsApi({ settings }: Book) {
  const setting = (key: string) => ({ Key: key, Value: settings.get(key), Delete: () => void settings.delete(key) });
  return {
    GetItemOrNullObject: (key: string) => (settings.has(key) ? setting(key) : null),
    Add(key: string, value: unknown) {
      settings.set(key, value);
      return setting(key);
    },
  };
}

export function workbookApi(book: Book): object {
  function selectedRanges(): RangeApi[] {
    book.demandFocus("InvalidSelection");
    if (book.selection.length === 0) refuse("InvalidSelection");
    return book.selection.map((area) => new RangeApi(book, book.activeSheet, area));
  }

  return {
    ReadOnly: book.readOnly,
    Protection: { Protected: book.structureProtected },
    Worksheets: {
      items: () => book.sheets.map((sheet) => worksheetApi(book, sheet)),
      Item: (key: string) => worksheetApi(book, book.sheet(key)),
      GetItemOrNullObject: (key: string) => (book.findSheet(key) ? worksheetApi(book, book.sheet(key)) : null),
      GetActiveWorksheet: () => worksheetApi(book, book.activeSheet),
      Add(name: string) {
        demandOpenStructure(book);
        book.demandFocus("GeneralException");
        return worksheetApi(book, book.addSheet(name));
      },
    },
    Tables: tablesApi(book, book.sheets),
    Bindings: bindingsApi(book),
    Settings: settingsApi(book),
    Names: namesApi(book),
    GetSelectedRanges: () => rangeAreasApi(selectedRanges()),
    GetSelectedRange() {
      const [first, second] = selectedRanges();
      return second ? refuse("InvalidSelection") : first;
    },
    GetActiveCell() {
      selectedRanges();
      return new RangeApi(book, book.activeSheet, book.activeCell);
    },
  };
}

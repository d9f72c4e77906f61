// Excel's side of a custom function that asks for its arguments' addresses and reads those cells, as TARGET does.
import { IFormulaRuntimeService, type BaseReferenceObject } from "@univerjs/preset-sheets-core";
import { addressOf, parseAddress, sheetPrefix, type Cell } from "../workbook";
import type { Book } from "./book";
import { addressIn, cellOf } from "./cell-data";
import { areaOf } from "./sheet";

/** The shapes of `CellPlace` and `StoredCell` in functions.js, with which the playground shares no code. */
interface CellPlace {
  sheet: string;
  address: string;
  row: number;
  column: number;
}

interface StoredCell {
  hyperlink?: { address?: string };
  formula: string;
  value?: Cell;
}

export interface Invocation {
  parameterAddresses: (string | undefined)[];
  readCell(place: CellPlace): Promise<StoredCell>;
}

function fullAddress(book: Book, reference: BaseReferenceObject): string | undefined {
  const sheetId = reference.getSheetId();
  const name = book.facade.getSheetBySheetId(sheetId)?.getSheetName();
  return name && sheetPrefix(name) + addressOf(areaOf(sheetId, reference.getRangePosition()));
}

function readCell(book: Book, place: CellPlace): StoredCell {
  const isNamed = (name: string): boolean => name.toLowerCase() === place.sheet.toLowerCase();
  const sheetId =
    book.facade
      .getSheets()
      .find((each) => isNamed(each.getSheetName()))
      ?.getSheetId() ?? "";
  const sheet = book.sheetOf({ sheetId });
  const start = parseAddress(place.address);
  const cell = [start.row + place.row, start.column + place.column] as const;

  // Results reach the sheet only when the whole calculation is over.
  const runtime = book.injector.get(IFormulaRuntimeService);
  const [result] = [runtime.getUnitData(), runtime.getRuntimeArrayFormulaCellData()].flatMap(
    (results) => results[book.facade.getId()]?.[sheetId]?.getValue(...cell) || [],
  );
  const data = result ?? sheet.data(...cell);
  const formula = sheet.formula(...cell);
  const value = cellOf(data);
  return {
    hyperlink: formula ? undefined : { address: addressIn(data) },
    formula: formula ?? "",
    value: typeof value === "object" ? undefined : value,
  };
}

/** `references` has an entry for each argument: undefined for one that is no reference. */
export function invocationFor(book: Book, references: (BaseReferenceObject | undefined)[]): Invocation {
  return {
    parameterAddresses: references.map((reference) => reference && fullAddress(book, reference)),
    readCell: async (place) => readCell(book, place),
  };
}

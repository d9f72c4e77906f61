import type { Book } from "./book";
import { RangeApi } from "./range-writes";
import { fullAddress, LOST, parseReference } from "./references";
import { notModelled, refuse } from "./refusal";

const VALID_NAME = /^(?!([A-Z]{1,3}\d+|R\d*(C\d*)?|C\d*)$)[\p{L}_\\][\p{L}\d_.\\]{0,254}$/iu;

/** The workbook's defined names. `Add`, `Delete` and setting a property are flagged as writes; the rest are not. */
export function namesApi(book: Book) {
  const keyOf = (name: string) => [...book.names.keys()].find((key) => key.toLowerCase() === name.toLowerCase());

  function nameApi(name: string) {
    const entry = book.names.get(name)!;
    function GetRangeOrNullObject() {
      const reference = parseReference(entry.formula.slice(1));
      return reference ? new RangeApi(book, book.sheet(reference.sheet), reference.area) : null;
    }
    return {
      _Id: name,
      Name: name,
      Scope: "Workbook",
      get Formula() {
        return entry.formula;
      },
      get Type() {
        return entry.formula.includes(LOST) ? "Error" : "Range";
      },
      get Visible() {
        return entry.visible;
      },
      setVisible(visible: boolean) {
        book.demandWritable();
        entry.visible = visible;
      },
      GetRangeOrNullObject,
      GetRange: () => GetRangeOrNullObject() ?? refuse("InvalidOperation"),
      Delete() {
        book.demandWritable();
        book.names.delete(name);
      },
    };
  }

  function GetItemOrNullObject(name: string) {
    const key = book.names.has(name) ? name : keyOf(name);
    return key === undefined ? null : nameApi(key);
  }

  return {
    items: () => [...book.names.keys()].sort().map(nameApi),
    GetItemOrNullObject,
    Item: (name: string) => GetItemOrNullObject(name) ?? refuse("ItemNotFound"),
    Add(name: string, target: RangeApi | string) {
      book.demandWritable();
      if (!VALID_NAME.test(name)) refuse("InvalidArgument");
      if (keyOf(name) !== undefined) refuse("ItemAlreadyExists");
      if (typeof target === "string") notModelled("a name for a formula");
      book.names.set(name, { formula: `=${fullAddress(target.sheet.name, target.area, "$")}`, visible: true });
      return nameApi(name);
    },
  };
}

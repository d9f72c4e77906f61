import { parseAddress, type Rectangle } from "../../src/workbook";
import { DEFAULT_BELIEFS, type Beliefs } from "./entry";
import { Calculator } from "./calculator";
import { refuse } from "./refusal";
import { Sheet } from "./sheet";

/** The workbook behind the test host. All of it is our belief about Excel, none of it evidence. */
export class Book {
  sheets: Sheet[] = [];
  bindings = new Map<string, { sheet: Sheet; area: Rectangle }>();
  settings = new Map<string, unknown>();
  beliefs: Beliefs = { ...DEFAULT_BELIEFS };
  readOnly = false;
  structureProtected = false;
  /** While a cell is being edited, Excel turns every request away. */
  editing = false;
  readonly calculator = new Calculator(this);
  private sheetCount = 0;
  activeSheet = this.addSheet("Sheet1");
  /** No areas stands for a chart. */
  selection: Rectangle[] = [parseAddress("A1")];
  onSelectionChanged = (): void => {};

  addSheet(name: string): Sheet {
    if (/^'|'$|[\\/?*[\]:]|^$|.{32}/.test(name)) refuse("InvalidArgument");
    if (this.sheets.some((sheet) => sheet.name.toLowerCase() === name.toLowerCase())) refuse("ItemAlreadyExists");
    const sheet = new Sheet(`{sheet-${++this.sheetCount}}`, name);
    this.sheets.push(sheet);
    return sheet;
  }

  /** By name or id; by default the first. */
  sheet(key = this.sheets[0]!.id): Sheet {
    return this.sheets.find(({ id, name }) => key === id || key === name) ?? refuse("ItemNotFound");
  }

  /** Selects as a user would: `B2`, `B:B`, `A1:A9,C1:C9` or `chart`. */
  select(address: string, sheet = this.activeSheet): void {
    this.selectAreas(address === "chart" ? [] : address.split(",").map(parseAddress), sheet);
  }

  selectAreas(areas: Rectangle[], sheet: Sheet): void {
    this.activeSheet = sheet;
    this.selection = areas;
    this.onSelectionChanged();
  }

  deleteSheet(sheet: Sheet): void {
    if (this.sheets.length === 1) refuse("InvalidOperation");
    this.sheets = this.sheets.filter((other) => other !== sheet);
    for (const area of sheet.bound) area.columnCount = 0;
    if (this.activeSheet === sheet) this.select("A1", this.sheet());
  }

  snapshot(): object {
    return {
      sheets: this.sheets.map((sheet) => sheet.snapshot()),
      bindings: [...this.bindings.keys()],
      settings: Object.fromEntries(this.settings),
    };
  }
}

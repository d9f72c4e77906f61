import { parseAddress, type Rectangle } from "../../src/workbook";
import { DEFAULT_BELIEFS, type Beliefs } from "./beliefs";
import { Calculator } from "./calculator";
import { LOST, replaceReferences, type Reference } from "./references";
import { refuse } from "./refusal";
import { Sheet } from "./sheet";

/** The workbook behind the test host. All of it is our belief about Excel, none of it evidence. */
export class Book {
  sheets: Sheet[] = [];
  bindings = new Map<string, { sheet: Sheet; area: Rectangle }>();
  /** Defined names, each with a formula such as `='My sheet'!$D$1:$D$5`. */
  names = new Map<string, { formula: string; visible: boolean }>();
  settings = new Map<string, unknown>();
  beliefs: Beliefs = { ...DEFAULT_BELIEFS };
  readOnly = false;
  structureProtected = false;
  /** While a cell is being edited, Excel turns every request away. */
  editing = false;
  /** While a dialog is open, Excel on the web turns writes away. */
  dialogOpen = false;
  /** Then the selection cannot be read or set, and no sheet can be added, deleted or activated. */
  otherWorkbookHasFocus = false;
  readonly calculator = new Calculator(this);
  private sheetCount = 0;
  private readonly freedSheetIds: string[] = [];
  activeSheet = this.addSheet("Sheet1");
  /** No areas stands for a chart. */
  selection: Rectangle[] = [parseAddress("A1")];
  /** The first cell of the selection, unless a test moves it. */
  activeCell = parseAddress("A1");
  onSelectionChanged = (): void => {};

  demandWritable(): void {
    if (this.readOnly) refuse("AccessDenied");
  }

  demandFocus(code: "GeneralException" | "InvalidSelection"): void {
    if (this.otherWorkbookHasFocus) refuse(code);
  }

  addSheet(name: string): Sheet {
    if (/^'|'$|[\\/?*[\]:]|^$|.{32}/.test(name)) refuse("InvalidArgument");
    if (this.findSheet(name)) refuse("ItemAlreadyExists");
    const freedId = this.beliefs.reusesSheetIds ? this.freedSheetIds.pop() : undefined;
    const sheet = new Sheet(this, freedId ?? `{sheet-${++this.sheetCount}}`, name);
    this.sheets.push(sheet);
    return sheet;
  }

  findSheet(key: string): Sheet | undefined {
    return this.sheets.find(({ id, name }) => key === id || key.toLowerCase() === name.toLowerCase());
  }

  /** By name or id; by default the first. */
  sheet(key = this.sheets[0]!.id): Sheet {
    return this.findSheet(key) ?? refuse("ItemNotFound");
  }

  /** Rewrites the references to a sheet's cells, in every formula and name. */
  rewriteReferences(target: Sheet, rewrite: (reference: Reference) => string): void {
    const rewritten = (formula: string, home?: Sheet): string =>
      replaceReferences(formula, (reference) =>
        (reference.sheet === undefined ? home : this.findSheet(reference.sheet)) === target
          ? rewrite(reference)
          : undefined,
      );
    for (const name of this.names.values()) name.formula = rewritten(name.formula);
    for (const sheet of this.sheets) sheet.rewriteFormulas((formula) => rewritten(formula, sheet));
  }

  /** Selects as a user would: `B2`, `B:B`, `A1:A9,C1:C9` or `chart`. */
  select(address: string, sheet = this.activeSheet): void {
    this.selectAreas(address === "chart" ? [] : address.split(",").map(parseAddress), sheet);
  }

  selectAreas(areas: Rectangle[], sheet: Sheet): void {
    this.activeSheet = sheet;
    this.selection = areas;
    if (areas[0]) {
      sheet.lastSelection = areas;
      this.activeCell = { ...areas[0], rowCount: 1, columnCount: 1 };
    }
    this.onSelectionChanged();
  }

  activate(sheet: Sheet): void {
    if (this.activeSheet !== sheet) this.selectAreas(sheet.lastSelection, sheet);
  }

  deleteSheet(sheet: Sheet): void {
    if (this.sheets.length === 1) refuse("InvalidOperation");
    this.rewriteReferences(sheet, ({ cells }) => LOST + cells);
    const index = this.sheets.indexOf(sheet);
    this.sheets = this.sheets.filter((other) => other !== sheet);
    this.freedSheetIds.push(sheet.id);
    for (const binding of this.bindings.values()) if (binding.sheet === sheet) binding.area.columnCount = 0;
    // Excel shows a neighbour, and not the sheet that was active before.
    if (this.activeSheet === sheet) this.activate(this.sheets[index] ?? this.sheets[index - 1]!);
  }

  snapshot(): object {
    return {
      sheets: this.sheets.map((sheet) => sheet.snapshot()),
      bindings: [...this.bindings.keys()],
      names: Object.fromEntries([...this.names].map(([name, entry]) => [name, { ...entry }])),
      settings: Object.fromEntries(this.settings),
    };
  }
}

import { CalculationMode, UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import "@univerjs/preset-sheets-core/lib/index.css";
import english from "@univerjs/preset-sheets-core/locales/en-US";
import { createUniver, greenTheme, IUndoRedoService, LocaleType, type FUniver } from "@univerjs/presets";
import { NAMESPACE, type FunctionInfo } from "../reference";
import type { Workbook } from "../workbook";
import { Book } from "./book";
import { mendClipboard } from "./clipboard";
import type { Implementation } from "./custom-functions";
import { shareFocus } from "./focus";
import { registerFunctions } from "./formulas";
import { History } from "./history";
import { askBeforeLeaving } from "./leaving";
import { adoptBrowserDates } from "./locale";
import { mendNameBox } from "./name-box";
import { sampleWorkbook } from "./sample";
import { growForSpills, supportSpillReferences } from "./spills";
import { univerWorkbook } from "./univer-workbook";

export interface Spreadsheet {
  univerAPI: FUniver;
  workbook: Workbook;
}

/** Tells the message of the error in the selected cell, or "". Excel shows it on the cell's flag; Univer has none. */
export function onErrorMessage({ univerAPI, workbook }: Spreadsheet, listener: (message: string) => void): void {
  workbook.onSelectionChanged(() => {
    const cell = univerAPI.getActiveWorkbook()?.getActiveCell();
    const { v: shown, custom: error } = cell?.getCellData() ?? {};
    // A cell keeps the last error of ours that it held, whatever it holds now.
    const isCurrent = error && error.code === shown && cell?.getFormula().toUpperCase().includes(`${NAMESPACE}.`);
    listener(isCurrent ? error.message : "");
  });
}

/** Shows Univer in an element beside the pane's, with the add-in's formulas and the sample workbook. */
export function openSpreadsheet(
  container: HTMLElement,
  pane: HTMLElement,
  functions: FunctionInfo[],
  implementations: Map<string, Implementation>,
): Spreadsheet {
  adoptBrowserDates();
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const { univerAPI } = createUniver({
    override: [[IUndoRedoService, { useClass: History, lazy: true }]],
    darkMode: prefersDark.matches,
    theme: greenTheme,
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: english },
    presets: [
      UniverSheetsCorePreset({
        container,
        toolbar: false,
        // It would crowd the sheets' tabs out of a narrow window.
        footer: { sheetBar: true, statisticBar: true, menus: false, zoomSlider: false },
        formula: { initialFormulaComputing: CalculationMode.FORCED },
        // Keeping 007 as text is the point here, not a mistake to flag.
        sheets: { disableForceStringAlert: true, disableForceStringMark: true },
        disableTextFormatAlert: true,
        disableTextFormatMark: true,
      }),
    ],
  });
  prefersDark.addEventListener("change", ({ matches }) => univerAPI.toggleDarkMode(matches));
  const book = new Book(univerAPI, univerAPI.createWorkbook(sampleWorkbook()));

  registerFunctions(book, functions, implementations);
  supportSpillReferences(book);
  growForSpills(book);
  mendClipboard(book);
  mendNameBox(book);
  shareFocus(book, pane);
  askBeforeLeaving(book);
  return { univerAPI, workbook: univerWorkbook(book) };
}

// Copy and paste that keep spills whole, text as text, and links with their addresses.
import {
  COPY_TYPE,
  IClipboardInterfaceService,
  ISheetClipboardService,
  PREDEFINED_HOOK_NAME_PASTE,
  SetRangeValuesMutation,
  type ISheetClipboardHook,
} from "@univerjs/preset-sheets-core";
import { CellValueType, ObjectMatrix, Rectangle, type ICellData, type IRange } from "@univerjs/presets";
import type { Book } from "./book";
import { cellOf, dataOfLink, dataOfValue } from "./cell-data";
import { withDecimalPoint } from "./locale";
import { asTables, behindPlaceholder } from "./pasted-html";
import type { Sheet } from "./sheet";

declare global {
  interface Clipboard {
    read(options: { unsanitized: string[] }): Promise<ClipboardItems>;
  }
}

const { SPECIAL_PASTE_VALUE, SPECIAL_PASTE_FORMAT, SPECIAL_PASTE_COL_WIDTH } = PREDEFINED_HOOK_NAME_PASTE;
const FORMATS_ONLY: string[] = [SPECIAL_PASTE_FORMAT, SPECIAL_PASTE_COL_WIDTH];
/** Hooks run in ascending order, and the last of Univer's has 10. */
const LAST = 100;

/** Univer copies only what is stored in cells, and a spill is not. */
function copyHook(book: Book): ISheetClipboardHook {
  let sheet: Sheet;
  let spills: { range: IRange; isFormulaCopied: boolean }[];
  return {
    id: "url-tools.copy",
    onBeforeCopy(_, sheetId, copied) {
      sheet = book.sheetOf({ sheetId });
      spills = sheet.spills().map((range) => ({
        range,
        isFormulaCopied: contains(copied, range.startRow, range.startColumn),
      }));
    },
    getCellValueBySpecialMatrix(row, column) {
      const spill = spills.find(({ range }) => contains(range, row, column));
      const data = spill && sheet.spilledData(row, column);
      return data && { v: data.v, t: data.t, custom: { spillsAgain: spill.isFormulaCopied } };
    },
    onCopyCellStyle(row, column) {
      const cell = cellOf(sheet.data(row, column));
      // Excel takes what is pasted for a number, date or formula, unless it comes in the Text format.
      return dataOfValue(cell).t === CellValueType.FORCE_STRING ? { style: "mso-number-format:'\\@'" } : null;
    },
  };
}

function contains(range: IRange, row: number, column: number): boolean {
  return Rectangle.contains(range, { startRow: row, endRow: row, startColumn: column, endColumn: column });
}

/** What a cell that was copied here must hold once pasted; undefined for a formula, which Univer pastes well. */
function copiedData({ v, t, p, f, si, custom }: ICellData, asValue: boolean): ICellData | undefined {
  if (!asValue && (f || si)) return undefined;
  // A pasted formula needs room to spill.
  if (!asValue && custom?.spillsAgain) return { ...dataOfValue(""), custom: null };
  return { ...(p ? { ...dataOfValue(""), p } : dataOfValue(cellOf({ v, t }))), custom: null };
}

function outsideData({ v }: ICellData): ICellData | undefined {
  const cell = behindPlaceholder(v);
  return cell && (cell.address ? dataOfLink(cell.text, cell.address) : dataOfValue(cell.text));
}

/** Has the last word on what is pasted: Univer's own hooks drop the type of a value on the way. */
const PASTE_HOOK: ISheetClipboardHook = {
  id: "url-tools.paste",
  priority: LAST,
  onPasteCells(from, { unitId, subUnitId, range }, cells, { copyType, pasteType }) {
    const asValue = pasteType === SPECIAL_PASTE_VALUE;
    if (FORMATS_ONLY.includes(pasteType) || (copyType === COPY_TYPE.CUT && !asValue)) return { redos: [], undos: [] };
    const exact = new ObjectMatrix<ICellData>();
    cells.forValue((row, column, cell) => {
      const data = outsideData(cell) ?? (from ? copiedData(cell, asValue) : undefined);
      if (data) exact.setValue(range.rows[row]!, range.cols[column]!, data);
    });
    // The earlier hooks' undo already restores these cells.
    const params = { unitId, subUnitId, cellValue: exact.getMatrix() };
    return { redos: [{ id: SetRangeValuesMutation.id, params }], undos: [] };
  },
};

/** Text with a line end is pasted as a table. Without one Univer has a second way, which leaves an old link in place. */
function asLines(text: string): string {
  const lines = text.replace(/[^\t\r\n]+/g, withDecimalPoint);
  return /[\r\n]$/.test(lines) ? lines : `${lines}\n`;
}

async function readType(item: ClipboardItem, type: string): Promise<string> {
  return item.types.includes(type) ? (await item.getType(type)).text() : "";
}

export function mendClipboard(book: Book): void {
  const clipboard = book.injector.get(ISheetClipboardService);
  clipboard.addClipboardHook(copyHook(book));
  clipboard.addClipboardHook(PASTE_HOOK);

  // Chromium would strip the formats that mark Excel's text as text.
  book.injector.get(IClipboardInterfaceService).read = () => navigator.clipboard.read({ unsanitized: ["text/html"] });

  // No hook sees the clipboard's own text or HTML, so the service's methods are wrapped.
  const copy = clipboard.generateCopyContent.bind(clipboard);
  const pasteByKeys = clipboard.legacyPaste.bind(clipboard);
  const pasteByMenu = clipboard.paste.bind(clipboard);
  let lastCopy: ReturnType<typeof copy>;

  clipboard.generateCopyContent = (...parameters) => (lastCopy = copy(...parameters));

  clipboard.legacyPaste = (html = "", text = "", files, formulas, target) => {
    // Ctrl+Shift+V delivers only the plain text, from which the types are gone.
    if (!html && lastCopy?.plain === text.replace(/\r\n/g, "\n")) {
      return clipboard.pasteByCopyId(lastCopy.copyId, SPECIAL_PASTE_VALUE, target);
    }
    return pasteByKeys(asTables(html), text && asLines(text), text ? undefined : files, formulas, target);
  };

  clipboard.paste = async (item, pasteType, target) => {
    const tables = asTables(await readType(item, "text/html"));
    if (tables) {
      const html = new Blob([tables], { type: "text/html" });
      return pasteByMenu(new ClipboardItem({ [html.type]: html }), pasteType, target);
    }
    if (pasteType && FORMATS_ONLY.includes(pasteType)) return false;
    return clipboard.legacyPaste("", await readType(item, "text/plain"), undefined, undefined, target);
  };
}

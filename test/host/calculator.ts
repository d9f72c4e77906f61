import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SHEET_ROWS, type Cell, type Rectangle } from "../../src/workbook";
import { DIST } from "../support/site";
import type { Book } from "./book";
import { isReference, parseCall } from "./formula";
import { fullAddress, parseReference, type Reference } from "./references";
import { notModelled, refuse } from "./refusal";
import type { Column, Sheet } from "./sheet";

interface Shape {
  type?: "string" | "number" | "boolean" | "any";
  dimensionality?: "scalar" | "matrix";
  optional?: boolean;
}

interface Metadata {
  id: string;
  parameters: Shape[];
  result: Shape;
  options?: { requiresParameterAddresses?: boolean };
}

/** A bare value is one cell and an array of rows is a range. Null is an omitted argument, or an empty cell in a range. */
export type FunctionArgument = Cell | null | (Cell | null)[][];
export type FunctionCall = [id: string, arguments: FunctionArgument[]];
export type ResultCell = Exclude<Cell, object> | { error: string; message?: string };

export type Invocation = [
  id: number,
  name: string,
  arguments: unknown[],
  address: null,
  flags: number,
  parameterAddresses?: string[],
];
type Answer = [id: number, succeeded: boolean, valueOrMessage: unknown, code?: unknown];

const ERRORS_ALLOWED_AS_INPUT = 4;
const ERROR_BY_CODE: Record<number, string> = { 1: "#N/A", 5: "#DIV/0!", 6: "#NUM!", 8: "#NULL!" };

/** An argument that Excel cannot convert: the function is not called, and this is the result. */
class Unconvertible {
  constructor(readonly error: string) {}
}

let functions: Metadata[] | undefined;

function metadataOf(id: string): Metadata | undefined {
  functions ??= JSON.parse(readFileSync(join(DIST, "functions.json"), "utf8")).functions as Metadata[];
  return functions.find((entry) => entry.id === id);
}

function resultCell(value: unknown): ResultCell {
  if (value === null) return 0;
  if (typeof value !== "object") return value as ResultCell;
  const { code, message } = value as { code?: string; message?: string };
  return { error: code ?? "#VALUE!", ...(message && { message }) };
}

/** Excel's half of a custom function: converts the arguments by functions.json, and checks and spills the result. */
export class Calculator {
  /** Hands calls to the runtime inside office.js. */
  deliver: ((invocations: Invocation[]) => void) | undefined;
  private queue: Invocation[] = [];
  private waiting = new Map<number, (answer: Answer) => void>();
  private lastId = 0;
  private running = new Set<Promise<void>>();

  constructor(private readonly book: Book) {}

  private convertCell(cell: Cell | null, type: Shape["type"] = "any"): unknown {
    if (cell !== null && typeof cell === "object") {
      if (type !== "any") throw new Unconvertible(cell.error);
      return { type: "CustomFunctionError", code: cell.error };
    }
    if (type === "any") return cell ?? this.book.beliefs.blankArgument;
    if (type === "string") return typeof cell === "boolean" ? String(cell).toUpperCase() : String(cell ?? "");
    if (type === "boolean" && typeof cell !== "string") return Boolean(cell);
    if (type === "boolean" && /^(true|false)$/i.test(cell as string)) return /^t/i.test(cell as string);
    if (type === "number" && cell !== "" && !Number.isNaN(Number(cell))) return Number(cell);
    throw new Unconvertible("#VALUE!");
  }

  private convert(argument: FunctionArgument, { type, dimensionality }: Shape): unknown {
    if (argument === null) return null;
    const rows = Array.isArray(argument) ? argument : [[argument]];
    if (rows.length * rows[0]!.length > this.book.beliefs.mostCellsInArgument) throw new Unconvertible("#CALC!");
    const converted = rows.map((row) => row.map((cell) => this.convertCell(cell, type)));
    if (dimensionality === "matrix") return converted;
    return converted.flat().length === 1 ? converted[0]![0] : notModelled("a range for a scalar parameter");
  }

  private resultOf([, succeeded, value, code]: Answer, { dimensionality }: Shape): ResultCell[][] {
    if (!succeeded) return [[resultCell({ code: ERROR_BY_CODE[code as number], message: value })]];
    if (!Array.isArray(value)) return [[resultCell(value)]];
    const width = value[0]?.length;
    const isRectangle = width > 0 && value.every((row) => Array.isArray(row) && row.length === width);
    if (dimensionality !== "matrix" || !isRectangle) return [[{ error: "#VALUE!", message: "Misshapen result" }]];
    const rows = (value as unknown[][]).map((row) => row.map(resultCell));
    const collapses = !this.book.beliefs.errorsPerElement && rows.flat().some((cell) => typeof cell === "object");
    return collapses ? [[{ error: "#VALUE!" }]] : rows;
  }

  /** Calls made in the same tick go to office.js as one batch. An argument that is no reference has "" as its address. */
  async call(id: string, values: FunctionArgument[], addresses = values.map(() => "")): Promise<ResultCell[][]> {
    const metadata = this.deliver && metadataOf(id);
    if (!metadata) return [[{ error: "#NAME?" }]];
    const { parameters, result, options } = metadata;
    if (values.length > parameters.length || parameters.slice(values.length).some(({ optional }) => !optional)) {
      refuse("InvalidArgument", `URL.${id} does not take ${values.length} arguments`);
    }
    try {
      const converted = parameters.map((parameter, index) => this.convert(values[index] ?? null, parameter));
      const invocation: Invocation = [++this.lastId, id, converted, null, ERRORS_ALLOWED_AS_INPUT];
      if (options?.requiresParameterAddresses) invocation.push(addresses);
      if (this.queue.push(invocation) === 1) setImmediate(() => this.deliver?.(this.queue.splice(0)));
      return this.resultOf(await new Promise((resolve) => this.waiting.set(invocation[0], resolve)), result);
    } catch (error) {
      if (error instanceof Unconvertible) return [[{ error: error.error }]];
      throw error;
    }
  }

  answer(answers: Answer[]): void {
    for (const answer of answers) {
      this.waiting.get(answer[0])?.(answer);
      this.waiting.delete(answer[0]);
    }
  }

  /** Resolves when no cell is #BUSY! any more. */
  async settled(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }

  private cellsOf({ sheet: name, area }: Reference, home: Sheet): (Cell | null)[][] {
    const sheet = name === undefined ? home : this.book.sheet(name);
    return sheet.map(area, (row, column) => sheet.columns[column]?.values[row] ?? null);
  }

  /** Enters a formula and works it out once. Later changes to the cells it refers to are not followed. */
  enter(sheet: Sheet, row: number, column: number, formula: string): void {
    const call = parseCall(formula);
    if (call?.arguments.some((argument) => typeof argument === "string" && argument.length > 255)) {
      refuse("InvalidArgument", "Text in a formula is limited to 255 characters");
    }
    if (!call?.name.startsWith("URL.")) {
      const sum = /^=\+?(\d+)\+(\d+)$/.exec(formula);
      const [, joined] = /^=(.+)&""$/.exec(formula) ?? [];
      const asText = joined && parseReference(joined);
      if (asText) return sheet.store(row, column, String(this.cellsOf(asText, sheet)[0]![0] ?? ""), formula);
      const shown = call?.name === "HYPERLINK" ? call.arguments.at(-1) : parseReference(formula.slice(1));
      const known = isReference(shown) ? (this.cellsOf(shown, sheet)[0]![0] ?? 0) : (shown as Cell | undefined);
      return sheet.store(row, column, known ?? (sum ? +sum[1]! + +sum[2]! : { error: "#NAME?" }), formula);
    }
    const hasWholeColumn = call.arguments.some(
      (argument) => isReference(argument) && argument.area.rowCount === SHEET_ROWS,
    );
    if (hasWholeColumn && !this.book.beliefs.takesWholeColumns)
      return sheet.store(row, column, { error: "#CALC!" }, formula);
    sheet.store(row, column, { error: "#BUSY!" }, formula);
    const values = call.arguments.map((argument) => (isReference(argument) ? this.cellsOf(argument, sheet) : argument));
    const addresses = call.arguments.map((argument) =>
      isReference(argument) ? fullAddress(argument.sheet ?? sheet.name, argument.area) : "",
    );
    const home = sheet.column(column);
    const job = this.call(call.name.slice(4), values, addresses).then((rows) => {
      const cells = rows.map((cells) =>
        cells.map((cell) => (typeof cell === "object" ? { error: cell.error } : call.asText ? String(cell) : cell)),
      );
      const pieces = call.splitAt && String(cells[0]![0]).split(call.splitAt);
      this.show(sheet, row, home, pieces ? [this.book.beliefs.oneCellResultIsArray ? [pieces[0]!] : pieces] : cells);
      this.running.delete(job);
    });
    this.running.add(job);
  }

  private show(sheet: Sheet, row: number, home: Column, cells: Cell[][]): void {
    const column = sheet.columns.indexOf(home);
    if (column < 0 || !home.extras.get(row)?.formula) return;
    const area: Rectangle = { row, column, rowCount: cells.length, columnCount: cells[0]!.length };
    if (area.rowCount * area.columnCount > 1) {
      const obstacles = sheet.touches([...sheet.merges, ...sheet.tables.map((table) => table.area)], area);
      const filled = sheet
        .values(area)
        .flat()
        .filter((cell) => cell !== "");
      if (obstacles.length > 0 || filled.length > 1) return void (home.values[row] = { error: "#SPILL!" });
      sheet.spills.push(area);
    }
    sheet.map(area, (down, across) => (sheet.column(across).values[down] = cells[down - row]![across - column]));
  }
}

// Does Excel's side of a custom function: shapes the arguments by functions.json, and the result for the grid.
import {
  ArrayValueObject,
  BaseFunction,
  BooleanValueObject,
  ErrorType,
  ErrorValueObject,
  FunctionType,
  IDescriptionService,
  IFunctionService,
  Interpreter,
  NullValueObject,
  NumberValueObject,
  StringValueObject,
  type BaseReferenceObject,
  type BaseValueObject,
  type FunctionVariantType,
  type IFunctionInfo,
} from "@univerjs/preset-sheets-core";
import { BooleanNumber } from "@univerjs/presets";
import { NAMESPACE, type FunctionInfo, type ParameterInfo } from "../reference";
import type { Book } from "./book";
import { invocationFor, type Invocation } from "./cell-reader";
import { ERROR_CODES, FormulaError, type Implementation } from "./custom-functions";

const formulaName = (info: FunctionInfo): string => `${NAMESPACE}.${info.name}`;

/** Converts a cell to a parameter's type. Throws the error that Excel would give without calling the function. */
function toType(cell: BaseValueObject, type: ParameterInfo["type"]): unknown {
  const value = cell.isNull() ? null : cell.getValue();
  const error = cell.isError() ? new FormulaError(String(value)) : undefined;
  if (type === "any") return error ?? value;
  if (error) throw error;
  if (type === "string") return typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? "");
  if (typeof value !== "string") return type === "number" ? Number(value) : Boolean(value);
  if (type === "boolean" && /^(true|false)$/i.test(value)) return /^true$/i.test(value);
  if (type === "number" && value.trim() && Number.isFinite(Number(value))) return Number(value);
  throw new FormulaError(ERROR_CODES.invalidValue);
}

function toArgument(given: BaseValueObject | undefined, { type, dimensionality }: ParameterInfo): unknown {
  if (!given || given.isNull()) return null;
  const rows = given instanceof ArrayValueObject ? given.getArrayValue() : [[given]];
  const matrix = rows.map((row) => row.map((cell) => toType(cell ?? NullValueObject.create(), type)));
  if (dimensionality === "matrix") return matrix;
  if (matrix.length > 1 || matrix[0]?.length !== 1) throw new FormulaError(ERROR_CODES.invalidValue);
  return matrix[0][0];
}

/** Univer's own conversion would turn text such as 1-2 into a date. */
function toValueObject(result: unknown): BaseValueObject {
  if (typeof result === "string") return StringValueObject.create(result);
  if (typeof result === "number") return NumberValueObject.create(result);
  if (typeof result === "boolean") return BooleanValueObject.create(result);
  if (result instanceof FormulaError) {
    return new ErrorValueObject(result.code as ErrorType).withCustomData({ ...result });
  }
  if (!Array.isArray(result)) return ErrorValueObject.create(ErrorType.VALUE);
  const rows = (result as unknown[][]).map((row) => row.map(toValueObject));
  const size = { rowCount: rows.length, columnCount: rows[0]?.length ?? 0 };
  return ArrayValueObject.create({ calculateValueList: rows, ...size, unitId: "", sheetId: "", row: -1, column: -1 });
}

class AddInFunction extends BaseFunction {
  constructor(
    private readonly info: FunctionInfo,
    private readonly implementation: Implementation,
  ) {
    super(formulaName(info));
    this.minParams = info.parameters.filter((parameter) => !parameter.optional).length;
    this.maxParams = info.parameters.length;
  }

  /** Gives what the function returns, or what it throws. */
  protected call(given: BaseValueObject[], invocation?: Invocation): unknown {
    try {
      const parameters = this.info.parameters.map((parameter, index) => toArgument(given[index], parameter));
      return this.implementation(...parameters, invocation);
    } catch (error) {
      return error;
    }
  }

  override calculate(...given: BaseValueObject[]): BaseValueObject {
    return toValueObject(this.call(given));
  }
}

/**
 * An error that, for the moment only, can also be awaited. Univer awaits a result at once, and so gets the true one,
 * except inside a LAMBDA.
 */
function awaitedOrError(result: Promise<BaseValueObject>): BaseValueObject {
  const message =
    "In the playground, a function that reads links cannot be used inside a LAMBDA. Give it the whole range.";
  const error = toValueObject(new FormulaError(ERROR_CODES.invalidValue, message));
  queueMicrotask(() => Reflect.deleteProperty(error, "then"));
  return Object.assign(error, { then: result.then.bind(result) });
}

/** A function that reads the cells that its arguments refer to, and so answers later. */
class ReadingFunction extends AddInFunction {
  override needsReferenceObject = true;

  constructor(
    info: FunctionInfo,
    implementation: Implementation,
    private readonly book: Book,
  ) {
    super(info, implementation);
  }

  override isAsync(): boolean {
    return true;
  }

  override calculate(...given: FunctionVariantType[]): BaseValueObject {
    const references = given.map((each) => (each.isReferenceObject() ? (each as BaseReferenceObject) : undefined));
    const values = given.map((each, index) => references[index]?.toArrayValueObject() ?? (each as BaseValueObject));
    const result = Promise.resolve(this.call(values, invocationFor(this.book, references)));
    return awaitedOrError(result.then(toValueObject, toValueObject));
  }
}

/** What autocomplete shows. */
function describe(info: FunctionInfo): IFunctionInfo {
  return {
    functionName: formulaName(info),
    functionType: FunctionType.User,
    description: info.description,
    abstract: info.description,
    functionParameter: info.parameters.map(({ name, description, optional }) => ({
      name,
      detail: description,
      example: name,
      require: optional ? BooleanNumber.FALSE : BooleanNumber.TRUE,
      repeat: BooleanNumber.FALSE,
    })),
  };
}

export function registerFunctions(
  book: Book,
  functions: FunctionInfo[],
  implementations: Map<string, Implementation>,
): void {
  const { injector } = book;
  injector.get(IDescriptionService).registerDescriptions(functions.map(describe));
  for (const info of functions) {
    const implementation = implementations.get(info.id);
    if (!implementation) continue;
    const executor = info.options?.requiresParameterAddresses
      ? new ReadingFunction(info, implementation, book)
      : new AddInFunction(info, implementation);
    injector.get(IFunctionService).registerExecutors(executor);
  }

  // Only whole formulas may be awaited: a promise from a LAMBDA makes MAP throw, which ends the workbook's calculation.
  const interpreter = injector.get(Interpreter);
  const isAsync = interpreter.checkAsyncNode.bind(interpreter);
  interpreter.checkAsyncNode = (node) => !node?.getParent() && isAsync(node);
}

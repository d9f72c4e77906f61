export type ValueType = "text" | "integer" | "decimal" | "boolean" | "date";

const DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
/** Excel keeps no more than this many digits of a number. */
const MOST_DIGITS = 15;
/** The first day that both of Excel's date systems have. */
const FIRST_DATE = "1904-01-01";
const MS_PER_DAY = 86_400_000;

/** The serial number of 1970-01-01, in a workbook that counts from 1900. */
export const USUAL_EPOCH = 25_569;

function toDecimal(text: string): number | undefined {
  if (!DECIMAL.test(text) || text.replace(/[-.]/g, "").length > MOST_DIGITS) return undefined;
  return Object.is(Number(text), -0) ? undefined : Number(text);
}

function toDate(text: string, epoch: number): number | undefined {
  const time = ISO_DATE.test(text) && text >= FIRST_DATE ? Date.parse(text) : NaN;
  // Some engines read February 30 as a day in March.
  return Number.isNaN(time) || !new Date(time).toISOString().startsWith(text) ? undefined : time / MS_PER_DAY + epoch;
}

interface Conversion {
  format: string;
  /** Undefined if the type would change the value. */
  convert(text: string, epoch: number): number | boolean | undefined;
}

export const CONVERSIONS: Record<Exclude<ValueType, "text">, Conversion> = {
  integer: { format: "0", convert: (text) => (text.includes(".") ? undefined : toDecimal(text)) },
  decimal: { format: "General", convert: toDecimal },
  boolean: { format: "General", convert: (text) => (/^(?:true|false)$/i.test(text) ? text.length === 4 : undefined) },
  date: { format: "yyyy-mm-dd", convert: toDate },
};

export const CONVERTIBLE_TYPES = Object.keys(CONVERSIONS) as (keyof typeof CONVERSIONS)[];

/** Stricter than converting: 1.10 may be a version, so only the user can say that it is the number 1.1. */
export function survives(text: string, type: keyof typeof CONVERSIONS): boolean {
  const value = CONVERSIONS[type].convert(text, USUAL_EPOCH);
  return value !== undefined && (type !== "decimal" || String(value) === text);
}

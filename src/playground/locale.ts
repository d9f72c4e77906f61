// Univer's own locales with a decimal comma read 1.5 as 15 and 192.168.1.1 as 19216811. So the grid keeps the decimal
// point, takes dates and times from the browser, and is handed pasted numbers already rewritten.
import { numfmt } from "@univerjs/presets";

const NUMBER_WITH_COMMA = /^[-+]?(\d+|[1-9]\d{0,2}([. \u00a0\u202f]\d{3})+)(,\d+)?(\s?%)?$/;
const hasDecimalComma = (0.5).toLocaleString(navigator.language, { numberingSystem: "latn" }) === "0,5";

/** A workbook can name only a few locales, and no English but the American, so "en" itself is redefined. */
export function adoptBrowserDates(): void {
  const { language } = new Intl.Locale(navigator.language);
  const fields = new Intl.DateTimeFormat(navigator.language).formatToParts().map(({ type }) => type);
  const preferMDY = fields.indexOf("month") < fields.indexOf("day");
  numfmt.addLocale({ ...numfmt.getLocale(language), decimal: ".", group: ",", preferMDY }, "en");
}

/** Rewrites a number as the browser's locale writes it, such as 1.234,5, as the grid reads it. Other text stays. */
export function withDecimalPoint(text: string): string {
  if (!hasDecimalComma || !NUMBER_WITH_COMMA.test(text.trim())) return text;
  return text.replace(/[.\s]/g, "").replace(",", ".");
}

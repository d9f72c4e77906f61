import { trim } from "../text/spacing";

const PLAIN_NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** "1.234" is a thousand times more in German. "0.234" and "1234.567" are not written so there. */
const MAY_GROUP_THOUSANDS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
/** A number after signs and at most a short word, such as a currency's: "₹1,200", "1 200 kr", "USD 5", "1.2K". */
const AMOUNT = /^[^\p{L}\p{Nd}]*(?:\p{L}{1,3}[^\p{L}\p{Nd}]*)?\p{Nd}/u;
/** Headings of that shape: "Q1", "Jan 2026", "2026 sessions", "7-day clicks". */
const PERIOD =
  /^(?:(?:[qhw]|[fc]y|ga|wk|day|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[ '-]?\d|20\d\d \p{L}{5}|\d+[ -]day )/iu;

/**
 * What a cell of a weights column adds. Words, such as its heading, add nothing, as in SUMIF.
 * Undefined for an amount stored as text, like "1,234", which is another number in another country.
 */
export function weightOf(cell: unknown): number | undefined {
  if (typeof cell === "number") return cell;
  const text = typeof cell === "string" ? trim(cell) : "";
  if (PLAIN_NUMBER.test(text) && !MAY_GROUP_THOUSANDS.test(text) && Number.isFinite(Number(text))) return Number(text);
  return AMOUNT.test(text) && !PERIOD.test(text) ? undefined : 0;
}

import { read, trim } from "../core";
import { textOf, type Cell } from "../workbook";

/**
 * What a cell looks like at a glance. A `name` is a bare host or file name, which may as well be a title or a field's
 * name. A `filler` stands where a value is missing, or is an address gone wrong.
 */
export type CellKind = "blank" | "number" | "link" | "name" | "filler" | "comment" | "text";

const COMMENT = /^#(?:\s|[#=-]{2})/;
const FIGURE = /^[<>~(+\-−\s]*\p{Sc}?\s?\d[\d\s.,:'’/TZ+-]*(?:%|\p{Sc}|[kms]|[ap]m)?\)?$/iu;
const PLACEHOLDER =
  /^(?:[^\p{L}]*|n\/?\.?a\.?|null|nil|none|tb[adc]|unknown|missing|pending|no \S+|not \S+|\(.*\)|#[A-Z/0]+[!?]|#N\/A)$/iu;
const FAILED_ADDRESS = /^\S*(?:\/\/|www\.|\w\.[a-z]{2})|\w\.[a-z]{2,} .*\w\.[a-z]{2}/;
const ADDRESS_WORDS =
  "ur[li]|link|lien|enlace|href|site|web|seite|address|adresse|page|path|referr?er|domain|source|location|destination|target|profile|linkedin";
const ADDRESS_HEADER = new RegExp(`^\\S*(?:${ADDRESS_WORDS})(?:e?s)?$|(?:${ADDRESS_WORDS})$`, "i");
const ADDRESS_WORD = new RegExp(`^(?:web)?(?:${ADDRESS_WORDS})$`, "i");
const REMARK_START = /^(?:ask|bad|broken|check|dead|find|invalid|missing|needs?|not?|see|wrong) /i;
const FIELD_NAME = new RegExp(`^[a-z_][\\w.]*\\.\\w*(?:${ADDRESS_WORDS})$`, "i");
const TOTAL_WORDS =
  "(?:grand |sub-?|sous-)?total(?:s|e|es|t)?(?: g[eé]n[eé]ral| geral)?|totaal|sum|summe|suma|somme|gesamt(?:summe|ergebnis)?|insgesamt|razem|toplam|итого|всего|合計|合计|总计|総計|합계";
const TOTAL_LABEL = new RegExp(`^(?:${TOTAL_WORDS})\\s*(?:$|[:(\\d–—-])`, "i");
const SUM_FORMULA = /^=\+?(?:SUM|SUBTOTAL|AGGREGATE)\((?:\d+,)*\$?([A-Z]+)\$?\d+:\$?\1\$?\d+\)$/i;
const LONGEST_LABEL = 100;

export function labelOf(cell: Cell): string {
  return trim(textOf(cell)).slice(0, LONGEST_LABEL);
}

export function kindOf(cell: Cell): CellKind {
  if (typeof cell !== "string") return typeof cell === "object" ? "filler" : "number";
  const label = labelOf(cell);
  if (label === "") return "blank";
  if (label === "#") return "text";
  if (COMMENT.test(label)) return "comment";
  const reading = read(cell);
  const isPlaceholder = PLACEHOLDER.test(label);
  if (reading.isReadable && !(isPlaceholder && label.startsWith("#"))) {
    return reading.kind === "url" && reading.hostType === "name" && !/[/:?]|^www\./i.test(label) ? "name" : "link";
  }
  if (FIGURE.test(label)) return "number";
  if (FIELD_NAME.test(label)) return "text";
  return isPlaceholder || FAILED_ADDRESS.test(label) ? "filler" : "text";
}

export function isAddress(kind: CellKind | undefined): boolean {
  return kind === "link" || kind === "name";
}

/** Lower case and several words, as in "ask for link". */
export function isRemark(cell: Cell): boolean {
  return /^\p{Ll}\S* /u.test(labelOf(cell));
}

/** "Broken link" can head a column, but not under a row that could as well. */
export function mayBeRemark(cell: Cell): boolean {
  return isRemark(cell) || REMARK_START.test(labelOf(cell));
}

/** "Website", "Final URL", "company.website". Titles tend to be plural, as in "Campaign links", and remarks longer. */
export function namesAddresses(cell: Cell): boolean {
  const label = labelOf(cell).replace(/\s*\(.*\)$|[\s:*]+$/, "");
  const words = label.split(" ");
  // As in "landing page url".
  const saysItTwice = words.filter((word) => ADDRESS_WORD.test(word)).length > 1 && !REMARK_START.test(label);
  return ADDRESS_HEADER.test(label) && words.length <= (isRemark(cell) && !saysItTwice ? 2 : 4);
}

export function saysTotal(cell: Cell): boolean {
  return typeof cell === "string" && TOTAL_LABEL.test(labelOf(cell)) && !read(cell).isReadable;
}

/** "Blog Total" is one, but "Total Wine" may be a firm. */
export function mentionsTotal(cell: Cell): boolean {
  return /^total\b|\btotal$/i.test(labelOf(cell));
}

/** Adds up cells of one column. */
export function isSumFormula(formula: Cell): boolean {
  return typeof formula === "string" && SUM_FORMULA.test(formula);
}

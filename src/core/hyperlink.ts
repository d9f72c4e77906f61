/** A cell's link as Excel keeps it, with the fragment apart from the address. */
export interface Hyperlink {
  address?: string;
  documentReference?: string;
}

/** A reference in a formula to one cell, such as `B2` or `'My sheet'!$B$2`. */
export interface CellReference {
  reference: string;
}

/** What `&` joins into a link's address, or "computed" if there is more to it than text and single cells. */
export type FormulaLink = (string | CellReference)[] | "computed";

const TEXT = '"[^"]*(?:""[^"]*)*"';
const QUOTED_SHEET = "'[^']*(?:''[^']*)*'";
const QUOTED = new RegExp(`${TEXT}|${QUOTED_SHEET}`, "g");
const CELL = String.raw`(?:(?:${QUOTED_SHEET}|[^\s"'!&(),[\]]+)!)?\$?[A-Z]{1,3}\$?\d+`;
const PIECE = new RegExp(String.raw`\s*(?:(${TEXT})|(${CELL}))\s*([&,)])`, "y");
const LEADING_CALL = /^=\s*\+?HYPERLINK\(/i;

/** "#Sheet2!A1" leads to a place in the workbook, which is no address. */
export function outsideAddress(address: string): string | undefined {
  return address === "" || address.startsWith("#") ? undefined : address;
}

export function hyperlinkAddress(link: Hyperlink | null | undefined): string | undefined {
  const address = outsideAddress(link?.address ?? "");
  return address && link?.documentReference && !address.includes("#")
    ? `${address}#${link.documentReference}`
    : address;
}

function firstArgument(formula: string, start: number): FormulaLink {
  const pieces: (string | CellReference)[] = [];
  PIECE.lastIndex = start;
  for (let match = PIECE.exec(formula); match; match = PIECE.exec(formula)) {
    const [, text = "", reference, next] = match;
    pieces.push(reference ? { reference } : text.slice(1, -1).replace(/""/g, '"'));
    if (next !== "&") return pieces;
  }
  return "computed";
}

/** Whether a HYPERLINK call has a second argument, which the cell shows in place of the address. */
function hasCaption(formula: string): boolean {
  const isLinkCall: boolean[] = [];
  for (const token of formula.replace(QUOTED, "").match(/\bHYPERLINK\(|[(){},]/gi) ?? []) {
    if (token === ")" || token === "}") isLinkCall.pop();
    else if (token !== ",") isLinkCall.push(token.length > 1);
    else if (isLinkCall[isLinkCall.length - 1]) return true;
  }
  return false;
}

/** The link behind a formula's caption. Undefined if it makes none, or shows the address itself. */
export function formulaLink(formula: string): FormulaLink | undefined {
  if (!formula.startsWith("=") || !hasCaption(formula)) return undefined;
  const call = LEADING_CALL.exec(formula);
  return call ? firstArgument(formula, call[0].length) : "computed";
}

/** The address in `=HYPERLINK("…", caption)`, where it is written out. */
export function literalAddress(formula: string): string | undefined {
  const link = formulaLink(formula);
  const isLiteral = Array.isArray(link) && link.every((piece) => typeof piece === "string");
  return isLiteral ? outsideAddress(link.join("")) : undefined;
}

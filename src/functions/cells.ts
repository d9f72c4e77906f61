import { formulaLink, hyperlinkAddress, outsideAddress, shown, type CellReference } from "../core";
import { cellText } from "./arguments";
import { readFromExcel, type CellPlace, type CellReader } from "./cell-reader";
import { errorIn, invalid, type CellError } from "./errors";
import { deliverable, fitCell } from "./limits";
import { asRange, widthOf } from "./ranges";

/** Each cell is a read of its own, where the pane reads a column's links in blocks. */
const MOST_CELLS = 10_000;

const TOO_MANY =
  "TARGET reads at most 10,000 filled cells. For more, split the column in the URL Tools pane and tick its address part.";
const COMPUTED =
  "This link's address is worked out by its formula. Put that part of the formula in a cell of its own, and use that cell.";
const UNREADABLE = "The cell could not be read. It must be in this workbook. If it is, enter the formula again.";

/** Excel quotes a sheet's name only where it must, and the name may itself hold a `!`. */
function placeOf(reference: string, ownSheet = ""): CellPlace {
  const bang = reference.lastIndexOf("!");
  const sheet = bang < 0 ? ownSheet : reference.slice(0, bang);
  const isQuoted = sheet.startsWith("'");
  return {
    sheet: isQuoted ? sheet.slice(1, -1).replace(/''/g, "'") : sheet,
    address: reference.slice(bang + 1),
    row: 0,
    column: 0,
  };
}

async function targetAt(place: CellPlace, text: string, read: CellReader): Promise<string | CellError> {
  const { hyperlink, formula } = await read(place);
  const address = hyperlinkAddress(hyperlink);
  const link = formulaLink(formula);
  if (address !== undefined || link === undefined) return address ?? text;
  // A formula such as IF(A2="", "", HYPERLINK(…)) makes no link where it shows nothing.
  if (link === "computed") return text === "" ? text : invalid(COMPUTED);

  const valueOf = async (piece: string | CellReference): Promise<string | undefined> => {
    if (typeof piece === "string") return piece;
    const { value } = await read(placeOf(piece.reference, place.sheet));
    return value === undefined ? value : shown(value);
  };
  const pieces = await Promise.all(link.map(valueOf));
  return pieces.includes(undefined) ? invalid(COMPUTED) : (outsideAddress(pieces.join("")) ?? text);
}

/**
 * Gives the address behind a cell's hyperlink, or the cell's text if it has none.
 * @customfunction TARGET
 * @helpurl {{SITE}}/help.html#target
 * @requiresParameterAddresses
 * @param cell A cell with a link, or a range of up to 10,000 of them.
 */
export async function target(cell: unknown[][], invocation: CustomFunctions.Invocation = {}): Promise<unknown[][]> {
  const { parameterAddresses, readCell = readFromExcel }: CustomFunctions.Invocation & { readCell?: CellReader } =
    invocation;
  const texts = asRange(cell).map((row) => row.map((value) => errorIn(value) ?? cellText(value)));
  // Text, or the result of another function, has no address.
  const [reference] = parameterAddresses ?? [];
  if (!reference) return deliverable(texts);

  // A link can have an empty caption, so blanks are read too, except in a range as large as a whole column.
  const skipsBlanks = texts.length * widthOf(texts) > MOST_CELLS;
  const start = placeOf(reference);
  const wanted: { results: unknown[]; place: CellPlace; text: string }[] = [];
  texts.forEach((results, row) =>
    results.forEach((text, column) => {
      if (typeof text !== "string" || (skipsBlanks && text === "")) return;
      if (wanted.push({ results, place: { ...start, row, column }, text }) > MOST_CELLS) throw invalid(TOO_MANY);
    }),
  );
  await Promise.all(
    wanted.map(async ({ results, place, text }) => {
      results[place.column] = fitCell(await targetAt(place, text, readCell).catch(() => invalid(UNREADABLE)));
    }),
  );
  return deliverable(texts);
}

import { hashOf, hashPair, type Cell } from "../workbook";

/** Enough of a column's cells, in a few numbers, to tell later whether it still holds them. */
export interface Fingerprint {
  /** Of the cells in their order. */
  ordered: number;
  /** Of the cells in any order. */
  unordered: number;
  /** Of each cell with the source cell of its row, in any order, so that it outlasts a sort. */
  paired: number;
  /** Of the source's cells, in any order. */
  source: number;
}

const OUR_FORMULA = /^=@?(?:_xldudf_)?(?:URL[._](\w+)\()?('(?:[^']|'')+'!|[^'"!(),]+!)?\$?([A-Z]+)\$?(\d+)/;

/**
 * The hash of one of our formulas, which stays the same when its source moves or Excel spells it in its own way.
 * With an `address`, a formula that refers to any other cell is not ours.
 */
export function hashOfFormula(cell: Cell, address?: string): number {
  if (typeof cell !== "string") return hashOf(cell);
  return hashOf(
    cell.replace(OUR_FORMULA, (whole, id = "", sheet, letters: string, row: string) =>
      address === undefined || letters + row === address ? `${id}(${sheet ? "!" : ""}` : whole,
    ),
  );
}

/** The hash that pairs a row's results with its source cell. */
export function keyOf(sourceCell: Cell): number {
  return sourceCell === "" ? 0 : hashOf(sourceCell);
}

/** Takes a column's cells from the top. Empty rows above and below them make no difference. */
export class Fingerprinter {
  private ordered = 0;
  private unordered = 0;
  private paired = 0;
  private source = 0;
  private row = 0;

  /** `hash` is undefined for an empty cell. */
  add(hash: number | undefined, key: number): void {
    this.source = (this.source + key) | 0;
    if (hash !== undefined) {
      this.ordered = (this.ordered + hashPair(hash, this.row)) | 0;
      this.unordered = (this.unordered + hash) | 0;
      this.paired = (this.paired + hashPair(hash, key)) | 0;
    }
    if (hash !== undefined || this.row > 0) this.row++;
  }

  get fingerprint(): Fingerprint {
    const { ordered, unordered, paired, source } = this;
    return { ordered, unordered, paired, source };
  }
}

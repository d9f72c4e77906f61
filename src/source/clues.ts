import type { Area } from "../workbook";
import { isSumFormula } from "./cell-kinds";
import type { Inquiry } from "./inquiry";
import { bandAround } from "./landmarks";
import { addressIn } from "./links";
import type { Row } from "./rows";

/** What values do not show of a row: that its text is a link's caption, or that its figures are sums. */
export class Clues {
  constructor(
    private readonly inquiry: Inquiry,
    private readonly column: Area,
  ) {}

  linkIn(row: number): ["peekLinks", Area[]] {
    const { sheetId, column } = this.column;
    return ["peekLinks", [{ sheetId, row, column, rowCount: 1, columnCount: 1 }]];
  }

  formulasIn(row: number): ["read", Area[], { formulas: true }] {
    return ["read", [bandAround(this.column, row, 1)], { formulas: true }];
  }

  /** Undefined too if it has not been asked for. */
  addressAt(row: number): string | undefined {
    return addressIn(this.inquiry.answer<"peekLinks">(this.linkIn(row))?.[0]);
  }

  /** Notes on the rows what is known so far. */
  mark(rows: Row[]): void {
    for (const row of rows) {
      const formulas = this.inquiry.answer<"read">(this.formulasIn(row.index))?.[0]?.cells ?? [];
      row.isLinked = row.cells[0] !== "" && this.addressAt(row.index) !== undefined;
      row.hasSum = formulas.some(isSumFormula);
    }
  }
}

import type { DataColumn } from "../../source";
import type { Area, Block, Cell, ColumnRead } from "../../workbook";

interface Usage {
  format: string;
  count: number;
}

/** A column of the other list, with the format of each of its numbers. */
export class CopiedColumn {
  private readonly cells: Cell[] = [];
  private readonly formats: (Usage | undefined)[] = [];
  private readonly usages = new Map<string, Usage>();

  constructor(readonly of: DataColumn) {}

  readBeside(area: Area): ColumnRead {
    return { place: { ...area, column: this.of.index }, options: { errors: true, formats: true } };
  }

  add({ cells, formats = [] }: Block): void {
    cells.forEach((cell, row) => {
      this.cells.push(cell);
      this.formats.push(typeof cell === "number" ? this.use(formats[row]) : undefined);
    });
  }

  private use(format = "General"): Usage {
    // A number that is entered in the Text format would turn into text.
    if (format === "@") return this.use();
    let usage = this.usages.get(format);
    if (!usage) this.usages.set(format, (usage = { format, count: 0 }));
    usage.count++;
    return usage;
  }

  cellAt(position: number): Cell {
    return this.cells[position] ?? "";
  }

  /** Undefined unless the cell is a number. */
  formatAt(position: number): string | undefined {
    return this.formats[position]?.format;
  }

  /** Of its numbers, the commonest first. */
  get allFormats(): string[] {
    return [...this.usages.values()].sort((a, b) => b.count - a.count).map(({ format }) => format);
  }
}

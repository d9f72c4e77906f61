import { texts } from "./arguments";
import { asRange, type Range } from "./ranges";

/** A sheet may use one function with a few different lists, in neighbouring columns. */
const KEPT = 4;
const NO_LIST = [[""]];

function holdsSameCells(a: Range, b: Range): boolean {
  if (a.length !== b.length) return false;
  for (let row = 0; row < a.length; row++) {
    const cells = a[row] ?? [];
    const others = b[row] ?? [];
    if (cells.length !== others.length) return false;
    for (let column = 0; column < cells.length; column++) if (cells[column] !== others[column]) return false;
  }
  return true;
}

/** A formula filled down passes the same list with every cell, and comparing it costs far less than preparing it. */
export function remembering<Prepared>(prepare: (cells: Range<string>) => Prepared): (argument?: Range) => Prepared {
  const recent: { cells: Range; prepared: Prepared }[] = [];
  return (argument) => {
    const cells = asRange(argument ?? NO_LIST);
    for (const known of recent) if (holdsSameCells(known.cells, cells)) return known.prepared;
    const prepared = prepare(texts(cells));
    if (recent.unshift({ cells: cells.map((row) => [...row]), prepared }) > KEPT) recent.pop();
    return prepared;
  };
}

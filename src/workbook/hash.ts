import type { Cell } from "./cells";

function scramble(hash: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
  return mixed ^ (mixed >>> 15);
}

/** A 32-bit hash of a cell's text, so an error and its name are alike. It notices accidents, not forgeries. */
export function hashOf(cell: Cell): number {
  const text = typeof cell === "string" ? cell : typeof cell === "object" ? cell.error : String(cell);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return scramble(hash);
}

/** Adds up cells with their rows, so that the total changes with their order but not with how they were chunked. */
export class OrderedHash {
  total = 0;

  add(row: number, cell: Cell): void {
    this.total = (this.total + scramble(hashOf(cell) + Math.imul(row, 0x9e3779b1))) | 0;
  }
}

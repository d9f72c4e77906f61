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

/** One hash for a cell's hash and a number that goes with it, such as its row. */
export function hashPair(hash: number, other: number): number {
  return scramble(hash + Math.imul(other, 0x9e3779b1));
}

/** Adds up cells with their rows, so that the total changes with their order but not with how they were chunked. */
export class OrderedHash {
  total = 0;

  add(row: number, cell: Cell): void {
    this.total = (this.total + hashPair(hashOf(cell), row)) | 0;
  }
}

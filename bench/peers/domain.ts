import { getDomain } from "tldts";

export function row(cell: string): unknown[] {
  return [getDomain(cell) ?? ""];
}

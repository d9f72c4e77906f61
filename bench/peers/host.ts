import { getHostname } from "tldts";

export function row(cell: string): unknown[] {
  return [getHostname(cell) ?? ""];
}

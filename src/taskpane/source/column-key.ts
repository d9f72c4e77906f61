import type { Source } from "../../source";

/** Tells one source column from another without holding anything of its cells. */
export function columnKey(source: Source | undefined): string {
  return source?.kind === "sheet" ? `${source.area.sheetId}:${source.area.column}` : `list${source?.serial || ""}`;
}

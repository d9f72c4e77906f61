import type { Cell } from "../../src/workbook";
import type { Beliefs } from "./beliefs";
import { serialOf1970 } from "./entry";

/** What a cell shows. Only fixed decimals, percentages and plain dates are formatted. */
export function displayText(cell: Cell, format: string, beliefs: Beliefs): string {
  if (typeof cell === "object") return cell.error;
  if (typeof cell !== "number") return typeof cell === "boolean" ? String(cell).toUpperCase() : cell;
  const [fixed, decimals = "", percent = ""] = /^0(?:\.(0+))?(%)?$/.exec(format) ?? [];
  if (fixed) return (percent ? cell * 100 : cell).toFixed(decimals.length) + percent;
  if (!/^[dmy/ .-]+$/.test(format)) return String(cell);
  const date = new Date((cell - serialOf1970(beliefs)) * 86_400_000);
  const fields: Record<string, number> = { d: date.getUTCDate(), m: date.getUTCMonth() + 1, y: date.getUTCFullYear() };
  return format.replace(/d+|m+|y+/g, (code) => {
    if (code === "mmm") return date.toUTCString().slice(8, 11);
    return String(fields[code[0]!])
      .padStart(code.length, "0")
      .slice(code === "yy" ? -2 : 0);
  });
}

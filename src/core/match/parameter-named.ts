import { QueryCursor } from "../read/query-cursor";
import type { Reading } from "../read/reading";

/** The decoded value of the first parameter with exactly this name, as the platform's server would read it; or "". */
export function parameterNamed(reading: Reading, name: string): string {
  for (const pair = new QueryCursor(reading); pair.next();) if (pair.writtenName === name) return pair.value;
  return "";
}

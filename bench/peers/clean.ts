import { TRACKERS } from "../../src/core/query/trackers";
import { platformUrl } from "./platform-url";

const TRACKER = new RegExp(
  `^(?:${Object.values(TRACKERS).join(" ").replaceAll(" ", "|").replaceAll(".", "\\.").replaceAll("*", ".*")})$`,
  "i",
);

export function row(cell: string): unknown[] {
  const url = platformUrl(cell);
  if (!url) return [cell];
  if (url.search !== "") {
    for (const name of [...url.searchParams.keys()]) if (TRACKER.test(name)) url.searchParams.delete(name);
  }
  return [url.href];
}

import { platformUrl } from "./platform-url";

export function row(cell: string): unknown[] {
  const url = platformUrl(cell);
  url?.searchParams.set("utm_source", "spring news");
  return [url?.href ?? ""];
}

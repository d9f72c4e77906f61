import { parse } from "fast-querystring";

export function row(cell: string): unknown[] {
  const mark = cell.indexOf("?");
  if (mark < 0) return [""];
  const hash = cell.indexOf("#", mark);
  return [parse(cell.slice(mark + 1, hash < 0 ? cell.length : hash)).utm_source ?? ""];
}

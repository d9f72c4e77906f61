import { trim } from "../text/spacing";

/** A parameter's name without what people copy along with it: "?utm_source", "&utm_source" and "utm_source=". */
export function parameterName(written: string): string {
  const name = trim(written);
  const start = name.startsWith("?") || name.startsWith("&") ? 1 : 0;
  const end = name.endsWith("=") ? name.length - 1 : name.length;
  // Spaces alone are left, as a link may have the name with them.
  return end - start === name.length ? written : trim(name.slice(start, end));
}

import { decode } from "../text/percent";
import { refang } from "../text/refang";
import type { Reading } from "./reading";

const EXTENSION = /\.(?=\d{0,9}[a-z])([a-z\d]{1,10})$/i;
const ANY_DOT_SEGMENT = /\/(?:\.|%2e)/i;
const SAME_FOLDER = /^(?:\.|%2e)$/i;
const PARENT_FOLDER = /^(?:\.|%2e){2}$/i;

export function withForwardSlashes(path: string): string {
  return path.includes("\\") ? path.replace(/\\/g, "/") : path;
}

/** Many tools defang every dot, and "/a[.]zip" names the file a.zip. A link inside the path stays defanged. */
function refangedPath(path: string): string {
  return path.includes("//") ? path : refang(path);
}

export function pathOf(reading: Reading): string {
  const written = reading.text.slice(reading.pathStart, reading.pathEnd);
  const path = reading.isDefanged ? refangedPath(written) : written;
  return reading.hasBackslashesForSlashes ? withForwardSlashes(path) : path;
}

function writtenSegmentsOf(reading: Reading, most = Infinity): string[] {
  const path = pathOf(reading);
  const segments: string[] = [];
  for (let start = 0; start < path.length && segments.length < most;) {
    const slash = path.indexOf("/", start);
    const end = slash < 0 ? path.length : slash;
    if (end > start) segments.push(path.slice(start, end));
    start = end + 1;
  }
  return segments;
}

/** The non-empty pieces of the path, decoded: all of them, or the first `most`. */
export function segmentsOf(reading: Reading, most?: number): string[] {
  return writtenSegmentsOf(reading, most).map(decode);
}

/** The nth item counting from 1, or from the end if n is negative. */
export function nth<Item>(items: readonly Item[], n: number): Item | undefined {
  return items[n > 0 ? n - 1 : items.length + n];
}

export function segmentOf(reading: Reading, n: number): string {
  return decode(nth(writtenSegmentsOf(reading, n > 0 ? n : Infinity), n) ?? "");
}

/** The pieces from `first` to `last` that the path has, as a path and as written. Positions count as in `nth`. */
export function segmentRunOf(reading: Reading, first: number, last: number): string {
  if (!pathOf(reading).includes("/")) return "";
  const run = writtenSegmentsOf(reading).slice(first > 0 ? first - 1 : first, last > 0 ? last : last + 1 || undefined);
  return run.length === 0 ? "" : `/${run.join("/")}`;
}

export function depthOf(reading: Reading): number | "" {
  return reading.kind === "url" || reading.kind === "relative" ? writtenSegmentsOf(reading).length : "";
}

/** The last piece of the path, if it has an extension. A path with no "/", as in mailto:, names no file. */
export function fileOf(reading: Reading): string {
  const path = pathOf(reading);
  const slash = path.lastIndexOf("/");
  const name = slash < 0 ? "" : decode(path.slice(slash + 1));
  return EXTENSION.test(name) ? name : "";
}

export function extensionOf(reading: Reading): string {
  return EXTENSION.exec(fileOf(reading))?.[1]?.toLowerCase() ?? "";
}

/** Works out "." and ".." in a path that starts with "/" (RFC 3986, section 5.2.4). */
export function withoutDotSegments(path: string): string {
  if (!path.startsWith("/") || !ANY_DOT_SEGMENT.test(path)) return path;
  const kept: string[] = [];
  let endsInFolder = false;
  for (const segment of path.slice(1).split("/")) {
    const goesUp = PARENT_FOLDER.test(segment);
    endsInFolder = goesUp || SAME_FOLDER.test(segment);
    if (goesUp) kept.pop();
    else if (!endsInFolder) kept.push(segment);
  }
  if (endsInFolder) kept.push("");
  return `/${kept.join("/")}`;
}

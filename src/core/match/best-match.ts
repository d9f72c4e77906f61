import { withoutWww } from "../read/host";
import { segmentsOf } from "../read/path";
import { read } from "../read/reader";
import type { Reading } from "../read/reading";
import { trim } from "../text/spacing";

const ANY_HOST = "";

interface Folder {
  pattern: string | undefined;
  children: Map<string, Folder> | undefined;
}

/** In a list of patterns "intranet" and ".edu" are meant as hosts, though a cell needs more to be believed. */
function readPattern(pattern: string): Reading {
  const reading = read(pattern);
  return reading.kind === "unreadable" ? read(`http://${trim(pattern).replace(/^\*?\./, "")}`) : reading;
}

function childOf(parents: Map<string, Folder>, name: string): Folder {
  let child = parents.get(name);
  if (!child) parents.set(name, (child = { pattern: undefined, children: undefined }));
  return child;
}

/** Hosts and folders, indexed so that a lookup costs the same however many there are. */
export class PatternIndex {
  private readonly hosts = new Map<string, Folder>();
  /** No more of a path needs reading than the deepest pattern has. */
  private depth = 0;

  constructor(patterns: readonly string[]) {
    for (const pattern of patterns) {
      const reading = readPattern(pattern);
      if (reading.isMailbox || (reading.host === "" && !(reading.isReadable && reading.text.startsWith("/")))) continue;
      let folder = childOf(this.hosts, withoutWww(reading.asciiHost));
      const segments = segmentsOf(reading);
      this.depth = Math.max(this.depth, segments.length);
      for (const segment of segments) {
        folder = childOf((folder.children ??= new Map()), segment.toLowerCase());
      }
      folder.pattern ??= pattern;
    }
  }

  private deepestPattern(root: Folder | undefined, reading: Reading): string | undefined {
    let pattern = root?.pattern;
    if (!root?.children || reading.isMailbox) return pattern;
    let folder: Folder | undefined = root;
    for (const segment of segmentsOf(reading, this.depth)) {
      folder = folder.children?.get(segment.toLowerCase());
      if (!folder) break;
      pattern = folder.pattern ?? pattern;
    }
    return pattern;
  }

  /** The pattern with the longest host, then the longest folder, that covers the URL; or "". */
  bestMatch(reading: Reading): string {
    if (reading.host === "" && reading.kind !== "relative") return "";
    const host = withoutWww(reading.asciiHost);
    let start = 0;
    do {
      const pattern = this.deepestPattern(this.hosts.get(host.slice(start)), reading);
      if (pattern !== undefined) return pattern;
      start = reading.hostType === "name" ? host.indexOf(".", start) + 1 : 0;
    } while (start > 0);
    return this.deepestPattern(this.hosts.get(ANY_HOST), reading) ?? "";
  }
}

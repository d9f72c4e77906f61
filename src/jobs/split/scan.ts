import { PART, parametersOf, read, type Reading, type Strictness } from "../../core";
import { SourceReader, type Source } from "../../source";
import { Task, type Workbook } from "../../workbook";
import { CONVERTIBLE_TYPES, survives } from "../../writing";
import type { FoundParameter, Scan } from "./types";

/** Some links carry a random name each, so the rarest names are dropped whenever there are twice this many. */
const MOST_NAMES = 5000;

interface Spelling {
  rows: number;
  lastRow: number;
  example: string;
}

/** A name in all its letter cases, which one column gathers just as URL.PARAM does. */
interface Family {
  rows: number;
  lastRow: number;
  spellings: Map<string, Spelling>;
  /** One URL has two of the spellings, so they are different parameters. */
  distinct: boolean;
  types: typeof CONVERTIBLE_TYPES;
}

function byRows<T extends { rows: number }>(items: Iterable<[string, T]>): [string, T][] {
  return [...items].sort(([, a], [, b]) => b.rows - a.rows);
}

class Census {
  private families = new Map<string, Family>();
  private rows = 0;
  private depth = 0;
  private dropped = false;

  add(reading: Reading): void {
    const row = this.rows++;
    this.depth = Math.max(this.depth, Number(PART.depth.get(reading, false)));
    for (const { name, value } of parametersOf(reading)) if (name.trim() !== "") this.count(row, name, value);
    if (this.families.size < 2 * MOST_NAMES) return;
    this.families = new Map(byRows(this.families).slice(0, MOST_NAMES));
    this.dropped = true;
  }

  private count(row: number, name: string, value: string): void {
    const key = name.toLowerCase();
    let family = this.families.get(key);
    if (!family) {
      family = { rows: 0, lastRow: -1, spellings: new Map(), distinct: false, types: CONVERTIBLE_TYPES };
      this.families.set(key, family);
    }
    let spelling = family.spellings.get(name);
    if (!spelling) family.spellings.set(name, (spelling = { rows: 0, lastRow: -1, example: "" }));
    if (spelling.lastRow !== row) {
      if (family.lastRow === row) family.distinct = true;
      else family.rows++;
      spelling.rows++;
      spelling.lastRow = family.lastRow = row;
    }
    if (value === "") return;
    spelling.example ||= value;
    if (family.types.length > 0) family.types = family.types.filter((type) => survives(value, type));
  }

  result(rest: Pick<Scan, "done" | "links" | "errors">): Scan {
    const parameters = [...this.families.values()].flatMap((family) => {
      const spellings = byRows(family.spellings);
      return (family.distinct ? spellings : spellings.slice(0, 1)).map(([name, spelling]): FoundParameter => {
        const { rows } = family.distinct ? spelling : family;
        const suggestedType = (spelling.example !== "" && family.types[0]) || "text";
        return { name, rows, share: rows / this.rows, example: spelling.example, suggestedType };
      });
    });
    parameters.sort((a, b) => b.rows - a.rows);
    return { ...rest, rowsRead: this.rows, parameters, moreParameters: this.dropped, depth: this.depth };
  }
}

export interface ScanOptions {
  signal?: AbortSignal;
  /** Called at once with what the sample shows, and then as the rows are read. */
  onUpdate?: (scan: Scan) => void;
}

/** Goes through the whole source for its parameters, and for whatever rules out formulas. */
export async function scanSource(
  workbook: Workbook,
  source: Source,
  strict: Strictness,
  { signal, onUpdate }: ScanOptions = {},
): Promise<Scan> {
  const glimpse = new Census();
  for (const cell of source.sample) glimpse.add(read(cell, strict));
  onUpdate?.(glimpse.result({ done: false, links: source.sampleLinks, errors: 0 }));

  const task = new Task(workbook, { signal });
  task.waitOutEdits();
  const reader = SourceReader.of(task, source, { strict });
  const census = new Census();
  let errors = 0;
  for await (const { offset, cells, readings } of reader.chunks()) {
    errors += cells.filter((cell) => typeof cell === "object").length;
    for (const reading of readings) {
      census.add(reading);
      if (task.needsPause(reading.text.length)) await task.pause();
    }
    task.stopIfCancelled();
    onUpdate?.(census.result({ done: offset + cells.length === source.rowCount, links: reader.links, errors }));
  }
  return census.result({ done: true, links: reader.links, errors });
}

import {
  ALL_INSTANCES,
  nth,
  parameterPart,
  parametersOf,
  PART,
  read,
  type Part,
  type Reading,
  type Strictness,
} from "../../core";
import { SourceReader, type Source } from "../../source";
import { hasCode, Task, type Workbook } from "../../workbook";
import { CONVERTIBLE_TYPES, survives, type ValueType } from "../../writing";

/** Some links carry a random name each, so the rarest names are dropped whenever there are twice this many. */
const MOST_NAMES = 5000;
/** Without any of these, a query has no name with a stray space. */
const MAY_BE_SPACE = /[\s+]|%(?:20|0[9ad]|c2%a0)/i;

export interface FoundParameter {
  name: string;
  /** The rows in which its column has a value. */
  rows: number;
  /** From 0 to 1, of all rows. */
  share: number;
  example: string;
  /** A type that every value survives; else `text`. */
  suggestedType: ValueType;
  /** Some link has it beside the same name in another letter case, so only this spelling counts. */
  exactCase?: true;
  /** Some link has a stray space beside the name. */
  isPadded?: true;
}

export interface Scan {
  rowsRead: number;
  done: boolean;
  /** Most frequent first. */
  parameters: FoundParameter[];
  /** There were more distinct names than are kept; the rest can still be typed. */
  moreParameters: boolean;
  /** The most pieces in any path. */
  depth: number;
  links: number;
  errors: number;
  /** Cells taken by their text that may be captions. */
  unchecked: number;
  /** The cells show captions, so nothing is counted until the user lets their addresses be read. */
  needsLinks: boolean;
}

/** What fills the column of a parameter, in just the rows that the scan counted for it. */
export function foundParameterPart(
  { name, exactCase, isPadded }: Pick<FoundParameter, "name" | "exactCase" | "isPadded">,
  instance = 1,
): Part {
  const part = parameterPart(name, instance);
  const keyOf = (written: string): string => (exactCase ? written.trim() : written.trim().toLowerCase());
  const key = keyOf(name);
  return {
    ...part,
    formula: exactCase || isPadded ? undefined : part.formula,
    get(reading, hosted) {
      if (!exactCase && !(isPadded && MAY_BE_SPACE.test(reading.query))) return part.get(reading, hosted);
      const values = parametersOf(reading).flatMap((each) => (keyOf(each.name) === key ? [each.value] : []));
      return (instance === ALL_INSTANCES ? values.join(", ") : nth(values, instance)) ?? "";
    },
  };
}

/** What is known of a name's values. */
interface Values {
  rows: number;
  lastRow: number;
  example: string;
  types: typeof CONVERTIBLE_TYPES;
}

/** A name in all its letter cases, which one column gathers just as URL.PARAM does. */
interface Family extends Values {
  spellings: Map<string, Values>;
  /** One URL has two of the spellings, so they are different parameters. */
  distinct: boolean;
  isPadded: boolean;
}

function noValues(): Values {
  return { rows: 0, lastRow: -1, example: "", types: CONVERTIBLE_TYPES };
}

function addValue(values: Values, row: number, value: string): void {
  if (values.lastRow !== row && value !== "") values.rows++;
  values.lastRow = row;
  if (value === "") return;
  values.example ||= value;
  if (values.types.length > 0) values.types = values.types.filter((type) => survives(value, type));
}

function byRows<T extends Values>(items: Iterable<[string, T]>): [string, T][] {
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
    for (const { name, value } of parametersOf(reading)) this.count(row, name, value);
    if (this.families.size < 2 * MOST_NAMES) return;
    this.families = new Map(byRows(this.families).slice(0, MOST_NAMES));
    this.dropped = true;
  }

  private count(row: number, written: string, value: string): void {
    const name = written.trim();
    if (name === "") return;
    const key = name.toLowerCase();
    let family = this.families.get(key);
    if (!family) {
      family = { ...noValues(), spellings: new Map(), distinct: false, isPadded: false };
      this.families.set(key, family);
    }
    let spelling = family.spellings.get(name);
    if (!spelling) family.spellings.set(name, (spelling = noValues()));
    family.distinct ||= family.lastRow === row && spelling.lastRow !== row;
    family.isPadded ||= name !== written;
    addValue(family, row, value);
    addValue(spelling, row, value);
  }

  result(rest: Pick<Scan, "done" | "links" | "errors" | "unchecked" | "needsLinks">): Scan {
    const parameters = [...this.families.values()].flatMap((family) => {
      const spellings = byRows(family.spellings);
      return (family.distinct ? spellings : spellings.slice(0, 1)).map(([name, spelling]): FoundParameter => {
        const { rows, example, types } = family.distinct ? spelling : family;
        return {
          name,
          rows,
          share: rows / this.rows,
          example,
          suggestedType: (example !== "" && types[0]) || "text",
          ...(family.distinct && { exactCase: true }),
          ...(family.isPadded && { isPadded: true }),
        };
      });
    });
    parameters.sort((a, b) => b.rows - a.rows);
    return { ...rest, rowsRead: this.rows, parameters, moreParameters: this.dropped, depth: this.depth };
  }
}

export interface ScanOptions {
  signal?: AbortSignal;
  /** The user has pressed a button for the addresses behind captions, which Excel takes for a write. */
  mayReadLinks?: boolean;
  /** Called at once with what the sample shows, and then as the rows are read. */
  onUpdate?: (scan: Scan) => void;
}

/** Goes through the whole source for its parameters, and for whatever rules out formulas. */
export async function scanSource(
  workbook: Workbook,
  source: Source,
  strict: Strictness,
  { signal, mayReadLinks, onUpdate }: ScanOptions = {},
): Promise<Scan> {
  const start = { done: false, links: source.sampleLinks, errors: 0, unchecked: 0, needsLinks: false };
  const glimpse = new Census();
  for (const cell of source.sample) glimpse.add(read(cell, strict));
  onUpdate?.(glimpse.result(start));

  const task = new Task(workbook, { signal });
  task.waitOutEdits();
  const reader = new SourceReader(task, source, { strict, isQuiet: !mayReadLinks });
  const census = new Census();
  let errors = 0;
  const soFar = (done: boolean): Scan =>
    census.result({ ...start, done, errors, links: reader.links, unchecked: reader.unchecked });
  try {
    for await (const { offset, cells, readings } of reader.chunks()) {
      errors += cells.filter((cell) => typeof cell === "object").length;
      for (const reading of readings) {
        census.add(reading);
        if (task.needsPause(reading.text.length)) await task.pause();
      }
      task.stopIfCancelled();
      onUpdate?.(soFar(offset + cells.length === source.rowCount));
    }
  } catch (error) {
    if (!hasCode(error, "needs-consent")) throw error;
    return new Census().result({ ...start, links: Math.max(reader.links, source.sampleLinks), needsLinks: true });
  }
  return soFar(true);
}

import { pageKey, PageIndex, PatternIndex, type KeyLevel, type Reading } from "../../core";
import type { SheetSource } from "../../source";
import { cellAddress, counted, JobError, textOf, type Cell } from "../../workbook";
import { hasPatterns, isAddress, matchKeyOf } from "./keys";

const LONGEST_QUOTE = 60;

export type Method = KeyLevel | "pattern" | "closest";

/** The entries of the other list that a row matches. */
export interface Match {
  /** Of the first of them, counted from the top of that list. */
  position: number;
  count: number;
  /** The first as written, where that is not its whole cell. */
  entry?: string;
}

export interface Answer {
  match?: Match;
  /** By closest page: from 0 to 1, and the next best page, or the best if it is not close enough. */
  score?: number;
  runnerUp?: string;
}

/** The other list, indexed for one way of matching. */
export interface Matcher {
  /** Takes the list's next cell. Returns the position that a match with it would have, if it can be matched at all. */
  add(reading: Reading, cell: Cell, position: number): number | undefined;
  /** Fails if the list has entries without which "not found" would be wrong. */
  demandReadable?(list: SheetSource): void;
  /** Undefined for a row with nothing to look for. */
  find(reading: Reading): Answer | undefined;
}

class KeyMatcher implements Matcher {
  private readonly matches = new Map<string, Match>();

  constructor(private readonly keyOf: (reading: Reading) => string | undefined) {}

  add(reading: Reading, _cell: Cell, position: number): number | undefined {
    const key = this.keyOf(reading);
    if (key === undefined) return undefined;
    let match = this.matches.get(key);
    if (!match) this.matches.set(key, (match = { position, count: 0 }));
    match.count++;
    return match.position;
  }

  find(reading: Reading): Answer | undefined {
    const key = this.keyOf(reading);
    return key === undefined ? undefined : { match: this.matches.get(key) };
  }
}

class PatternMatcher implements Matcher {
  private readonly index = new PatternIndex();

  add(reading: Reading, cell: Cell, position: number): number | undefined {
    this.index.add(typeof cell === "string" ? cell : "");
    return hasPatterns(reading) ? position : undefined;
  }

  demandReadable({ area, state }: SheetSource): void {
    const { unreadable } = this.index;
    const [first] = unreadable;
    if (!first) return;
    const where = `${cellAddress(area.row + first.position, area.column)} of “${state.name}”`;
    const others = unreadable.length > 1 ? `, nor can ${counted(unreadable.length - 1, "other")}` : "";
    throw new JobError(
      "refused",
      `“${first.entry.slice(0, LONGEST_QUOTE)}” in ${where} cannot be read as a pattern${others}. ` +
        "Use sites, folders, IP ranges, or * for one folder or the start of a file name.",
    );
  }

  find(reading: Reading): Answer | undefined {
    if (!isAddress(reading)) return undefined;
    const found = this.index.find(reading);
    return { match: found && { position: found.position, count: found.ties, entry: found.entry } };
  }
}

class ClosestMatcher implements Matcher {
  private readonly index = new PageIndex();
  /** The index keeps one entry of each page, so the repeats are counted here. */
  private readonly repeats = new KeyMatcher((reading) => (isAddress(reading) ? pageKey(reading, true) : undefined));
  private readonly counts = new Map<number, number>();

  constructor(private readonly minScore: number) {}

  add(reading: Reading, cell: Cell, position: number): number | undefined {
    const first = this.repeats.add(reading, cell, position);
    this.index.add(first === position ? textOf(cell) : "");
    if (first !== undefined && first !== position) this.counts.set(first, (this.counts.get(first) ?? 1) + 1);
    return first;
  }

  find(reading: Reading): Answer | undefined {
    if (!isAddress(reading)) return undefined;
    const found = this.index.find(reading);
    if (!found) return { score: 0 };
    const { position, entry, score, runnerUp } = found;
    if (score < this.minScore) return { score, runnerUp: entry };
    return { match: { position, count: this.counts.get(position) ?? 1 }, score, runnerUp: runnerUp?.entry };
  }
}

export function matcherFor(method: Method, minScore: number): Matcher {
  if (method === "pattern") return new PatternMatcher();
  return method === "closest" ? new ClosestMatcher(minScore) : new KeyMatcher((reading) => matchKeyOf(reading, method));
}

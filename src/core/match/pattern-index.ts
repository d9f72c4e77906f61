import { bitsOf } from "./address-bits";
import { withoutWww } from "../read/host";
import type { ListedEntry } from "./listed-entry";
import { pathOf, segmentsOf } from "../read/path";
import { ANY_FOLDER, ANY_HOST, conditionsOf, mailboxOf, type Pattern } from "./pattern";
import { entriesIn } from "./pattern-list";
import { decode } from "../text/percent";
import type { Reading } from "../read/reading";

export interface PatternMatch extends ListedEntry {
  /** How many entries fit this closely, itself included. The match is the first of them in the list. */
  ties: number;
}

/** A trie: from a site through folders, then a file's ending, then conditions in sorted order. */
class Branch {
  folders: Map<string, Branch> | undefined = undefined;
  endings: Map<string, Branch> | undefined = undefined;
  conditions: Map<string, Branch> | undefined = undefined;
  first: ListedEntry | undefined = undefined;
  last: ListedEntry | undefined = undefined;
  count = 0;

  /** The higher, the more specific among the patterns of one site. */
  constructor(readonly rank: number) {}
}

/** What each step adds to a rank: depth counts first, then names over wildcards, then the longer ending, then conditions. */
const CONDITION = 1;
const ENDING_CHARACTER = 2 ** 8;
const NAME = 2 ** 24;
const DEPTH = 2 ** 36;

function branchAt(branches: Map<string, Branch>, key: string, rank: number): Branch {
  let branch = branches.get(key);
  if (!branch) branches.set(key, (branch = new Branch(rank)));
  return branch;
}

function pushFound(found: Branch[], branch: Branch | undefined): void {
  if (branch) found.push(branch);
}

function bestOf(branches: readonly Branch[]): PatternMatch | undefined {
  let best: PatternMatch | undefined;
  let bestRank = -1;
  for (const { first, count, rank } of branches) {
    if (!first || rank < bestRank) continue;
    const rival = rank === bestRank ? best : undefined;
    const { entry, position } = rival && rival.position < first.position ? rival : first;
    best = { entry, position, ties: count + (rival?.ties ?? 0) };
    bestRank = rank;
  }
  return best;
}

/** A list of sites, folders and ranges of addresses, indexed so that a lookup costs the same however long it is. */
export class PatternIndex {
  /** Entries that are meant as patterns and cannot be read. While there are any, "no match" cannot be trusted. */
  readonly unreadable: ListedEntry[] = [];

  private readonly hosts = new Map<string, Branch>();
  private readonly exactHosts = new Map<string, Branch>();
  private readonly networks = new Map<string, Branch>();
  /** Longest first. */
  private networkLengths: number[] = [];
  private readonly endingLengths = new Set<number>();
  /** No more of a path needs reading than the deepest pattern has. */
  private depth = 0;
  private cells = 0;
  private isEmpty = true;

  constructor(cells: Iterable<string> = []) {
    for (const cell of cells) this.add(cell);
  }

  /** Adds the list's next cell. Blanks, headings and comments take a position too. */
  add(cell: string): void {
    const position = this.cells++;
    for (const { text, patterns } of entriesIn(cell, this.isEmpty)) {
      const listed = { entry: text, position };
      if (patterns.length === 0) this.unreadable.push(listed);
      for (const pattern of patterns) {
        const branch = this.branchFor(pattern);
        if (branch.last !== listed) branch.count++;
        branch.first ??= listed;
        branch.last = listed;
        this.isEmpty &&= pattern.isExact === true;
      }
    }
  }

  private branchFor({ site, isNetwork, isExact, folders = [], ending, conditions = [] }: Pattern): Branch {
    if (isNetwork && !this.networkLengths.includes(site.length)) {
      this.networkLengths = [...this.networkLengths, site.length].sort((a, b) => b - a);
    }
    this.depth = Math.max(this.depth, folders.length);
    let branch = branchAt(isNetwork ? this.networks : isExact ? this.exactHosts : this.hosts, site, 0);
    for (const name of folders) {
      branch = branchAt((branch.folders ??= new Map()), name, branch.rank + DEPTH + (name === ANY_FOLDER ? 0 : NAME));
    }
    if (ending) {
      this.endingLengths.add(ending.length);
      branch = branchAt((branch.endings ??= new Map()), ending, branch.rank + DEPTH + ending.length * ENDING_CHARACTER);
    }
    for (const condition of conditions) {
      branch = branchAt((branch.conditions ??= new Map()), condition, branch.rank + CONDITION);
    }
    return branch;
  }

  private matchUnder(root: Branch | undefined, reading: Reading): PatternMatch | undefined {
    if (!root) return undefined;
    const reached = [root];
    if (reading.isMailbox) return bestOf(reached);

    let levelStart = 0;
    for (const segment of root.folders ? segmentsOf(reading, this.depth) : []) {
      const name = segment.toLowerCase();
      for (const levelEnd = reached.length; levelStart < levelEnd; levelStart++) {
        const folders = reached[levelStart]?.folders;
        pushFound(reached, folders?.get(name));
        if (name !== ANY_FOLDER) pushFound(reached, folders?.get(ANY_FOLDER));
      }
    }

    // Each loop also visits the branches that it adds.
    let path: string | undefined;
    let offered: Set<string> | undefined;
    for (const { endings, conditions } of reached) {
      if (endings) {
        path ??= decode(pathOf(reading)).toLowerCase();
        for (const length of this.endingLengths)
          if (length <= path.length) pushFound(reached, endings.get(path.slice(-length)));
      }
      if (conditions) {
        offered ??= conditionsOf(reading);
        for (const key of conditions.size < offered.size ? conditions.keys() : offered) {
          if (offered.has(key)) pushFound(reached, conditions.get(key));
        }
      }
    }
    return bestOf(reached);
  }

  private matchByAddress(reading: Reading): PatternMatch | undefined {
    const bits = this.networks.size > 0 ? bitsOf(reading.host) : "";
    for (const length of this.networkLengths) {
      const match = this.matchUnder(this.networks.get(bits.slice(0, length)), reading);
      if (match) return match;
    }
    return undefined;
  }

  private matchByName(reading: Reading): PatternMatch | undefined {
    const host = withoutWww(reading.asciiHost);
    const exact = reading.isMailbox ? this.hosts.get(mailboxOf(reading)) : this.exactHosts.get(host);
    let match = this.matchUnder(exact, reading);
    let start = 0;
    do {
      match ??= this.matchUnder(this.hosts.get(host.slice(start)), reading);
      start = reading.hostType === "name" ? host.indexOf(".", start) + 1 : 0;
    } while (!match && start > 0);
    return match;
  }

  /** The entry that covers the URL most closely: by the longest host or narrowest range, then by the path. */
  find(reading: Reading): PatternMatch | undefined {
    if (reading.host === "" && reading.kind !== "relative") return undefined;
    const match = reading.hostType === "address" ? this.matchByAddress(reading) : this.matchByName(reading);
    return match ?? this.matchUnder(this.hosts.get(ANY_HOST), reading);
  }
}

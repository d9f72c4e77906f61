import type { KeyLevel } from "../../core";
import { SourceReader, type Source } from "../../source";
import { OrderedHash, sourceChanged, Task, type Workbook } from "../../workbook";
import {
  writeColumns,
  type ColumnPlan,
  type JobHooks,
  type Output,
  type WritingOptions,
  type Written,
} from "../../writing";
import { planOutputs, previewOf, type PreviewRow, type Subject } from "./columns";
import { Groups, type DuplicateCounts, type Group } from "./groups";
import { oncePerRow, visitRows, type CountOptions } from "./rows";

/** What the rows of a group share, in the word that headers and sentences use. */
export const LEVEL_NOUNS: Record<KeyLevel, string> = { url: "link", page: "page", path: "path", site: "site" };

export interface DuplicatesPreview {
  counts: DuplicateCounts;
  rows: PreviewRow[];
  /** Cells taken by their text, which may be captions. */
  unchecked: number;
}

export interface DuplicatesResult extends Written {
  counts: DuplicateCounts;
}

/**
 * Tells whether a row is its group's first in this pass down the list. Each pass starts afresh, so that Undo still knows
 * the column for ours after the user has deleted the repeats.
 */
function firstInPass(): (group: Group, offset: number) => boolean {
  const firsts = new Map<Group, number>();
  let reached = 0;
  return (group, offset) => {
    if (offset < reached) firsts.clear();
    reached = offset;
    if (!firsts.has(group)) firsts.set(group, offset);
    return firsts.get(group) === offset;
  };
}

function outputsOf(groups: Groups, level: KeyLevel): Output[] {
  const groupOf = oncePerRow((reading) => groups.find(reading));
  const output = (name: string, get: (group: Group, offset: number) => number | boolean): Output => ({
    key: `duplicates ${level} ${name}`,
    name: `${LEVEL_NOUNS[level]}_${name}`,
    kind: "general",
    get(reading, offset) {
      const group = groupOf(reading);
      return group ? get(group, offset) : "";
    },
  });
  return [
    output("group", ({ number }) => number),
    output("group_size", ({ size }) => size),
    output("is_first", firstInPass()),
  ];
}

/** The columns that marking duplicates would add or replace. It asks the workbook nothing. */
export function planDuplicates(subject: Subject, level: KeyLevel, groups = new Groups(level)): ColumnPlan {
  return planOutputs(subject, outputsOf(groups, level), "Duplicates");
}

/** Counts a source's duplicates, and writes nothing. */
export async function countDuplicates(
  workbook: Workbook,
  source: Source,
  level: KeyLevel,
  { mayReadLinks, ...options }: CountOptions = {},
): Promise<DuplicatesPreview> {
  const task = new Task(workbook, options);
  task.waitOutEdits();
  task.begin("reading", 0, 1);
  const groups = new Groups(level);
  const reader = new SourceReader(task, source, { isQuiet: !mayReadLinks });
  await visitRows(task, reader, {
    onRow: (reading) => groups.add(reading),
    onProgress: (rows) => task.advance(rows / source.rowCount),
  });
  return { counts: groups.counts, rows: previewOf(source, outputsOf(groups, level)), unchecked: reader.unchecked };
}

/** Adds each row's group, the group's size and whether the row is its first. */
export async function markDuplicates(
  workbook: Workbook,
  subject: Subject,
  level: KeyLevel,
  options?: WritingOptions,
): Promise<DuplicatesResult> {
  const { source } = subject;
  const groups = new Groups(level);
  // The list is read once to be grouped and once to be marked, and the two must be the same.
  const [grouped, marked] = [new OrderedHash(), new OrderedHash()];
  const hooks: JobHooks = {
    study: (task, place) =>
      visitRows(task, new SourceReader(task, source, { place }), {
        onRow(reading, cell, offset) {
          groups.add(reading);
          if (reading.kind !== "blank") grouped.add(offset, cell);
        },
        onProgress: (rows) => task.advance(rows / (place ?? source).rowCount),
      }),
    onRow(reading, offset, cell) {
      if (reading.kind !== "blank") marked.add(offset, cell);
    },
    async verify() {
      if (grouped.total !== marked.total) throw sourceChanged();
    },
  };
  const written = await writeColumns(workbook, planDuplicates(subject, level, groups), hooks, options);
  return { ...written, counts: groups.counts };
}

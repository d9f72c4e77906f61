import type { Task } from "../../workbook";

const SLICE = 5000;

async function merge<T>(task: Task, left: T[], right: T[], compare: (a: T, b: T) => number): Promise<T[]> {
  const merged: T[] = [];
  let [l, r] = [0, 0];
  while (l < left.length && r < right.length) {
    merged.push(compare(left[l]!, right[r]!) <= 0 ? left[l++]! : right[r++]!);
    if (task.needsPause(0)) await task.pause();
  }
  return merged.concat(left.slice(l), right.slice(r));
}

/** Sorts with pauses, since a million items in one go would freeze the page for seconds. */
export async function sortInSlices<T>(task: Task, items: Iterable<T>, compare: (a: T, b: T) => number): Promise<T[]> {
  const runs: T[][] = [];
  let slice: T[] = [];
  for (const item of items) {
    if (slice.push(item) === SLICE) {
      runs.push(slice.sort(compare));
      slice = [];
    }
    if (task.needsPause(0)) await task.pause();
  }
  runs.push(slice.sort(compare));
  while (runs.length > 1) runs.push(await merge(task, runs.shift()!, runs.shift()!, compare));
  return runs[0]!;
}

import type { Job } from "./job";

const SLICE = 5000;

async function merge<T>(job: Job, left: T[], right: T[], compare: (a: T, b: T) => number): Promise<T[]> {
  const merged: T[] = [];
  let [l, r] = [0, 0];
  while (l < left.length && r < right.length) {
    merged.push(compare(left[l]!, right[r]!) <= 0 ? left[l++]! : right[r++]!);
    if (job.needsPause(0)) await job.pause();
  }
  return merged.concat(left.slice(l), right.slice(r));
}

/** Sorts with pauses, since a million items in one go would freeze the page for seconds. */
export async function sortInSlices<T>(job: Job, items: Iterable<T>, compare: (a: T, b: T) => number): Promise<T[]> {
  const runs: T[][] = [];
  let slice: T[] = [];
  for (const item of items) {
    if (slice.push(item) === SLICE) {
      runs.push(slice.sort(compare));
      slice = [];
    }
    if (job.needsPause(0)) await job.pause();
  }
  runs.push(slice.sort(compare));
  while (runs.length > 1) runs.push(await merge(job, runs.shift()!, runs.shift()!, compare));
  return runs[0]!;
}

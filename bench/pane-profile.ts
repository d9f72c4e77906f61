import type { CDPSession } from "playwright-core";

export interface PageTime {
  /** The add-in's code with React and the built-ins it calls, and all garbage collection, whoever caused it. */
  ours: number;
  officeJs: number;
  /** The longest that the page was kept busy from our code, with what that called in office.js. */
  longestPause: number;
}

interface Frame {
  owner: "ours" | "officeJs" | undefined;
  /** Our code is somewhere on the stack. */
  isUnderOurs: boolean;
}

/** Samples the page's CPU while `work` runs. Times are in milliseconds. */
export async function profile(session: CDPSession, work: () => Promise<unknown>): Promise<PageTime> {
  await session.send("Profiler.enable");
  await session.send("Profiler.start");
  await work();
  const { nodes, samples = [], timeDeltas = [] } = (await session.send("Profiler.stop")).profile;

  // A node comes after its parent.
  const frames = new Map<number, Frame>();
  const collectors = new Set<number>();
  for (const { id, callFrame, children = [] } of nodes) {
    const { url, functionName } = callFrame;
    const parent = frames.get(id);
    const owner = url.includes("/taskpane.") ? "ours" : url.includes("appsforoffice") ? "officeJs" : parent?.owner;
    const frame: Frame = { owner, isUnderOurs: owner === "ours" || parent?.isUnderOurs === true };
    for (const each of [id, ...children]) frames.set(each, frame);
    if (functionName === "(garbage collector)") collectors.add(id);
  }

  const time: PageTime = { ours: 0, officeJs: 0, longestPause: 0 };
  let pause = 0;
  samples.forEach((id, index) => {
    const milliseconds = (timeDeltas[index + 1] ?? 0) / 1000;
    const { owner, isUnderOurs } = collectors.has(id)
      ? { owner: "ours" as const, isUnderOurs: pause > 0 }
      : frames.get(id)!;
    if (owner) time[owner] += milliseconds;
    pause = isUnderOurs ? pause + milliseconds : owner ? pause : 0;
    time.longestPause = Math.max(time.longestPause, pause);
  });
  return time;
}

/** In bytes, after collecting garbage. */
export async function liveHeap(session: CDPSession): Promise<number> {
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize;
}

import { hasCode, JobError } from "./error";
import type { Workbook } from "./workbook";

const SLICE_MS = 50;
/** Roughly in characters. Looking at the clock for every row would cost more than reading the row. */
const WORK_BETWEEN_CLOCK_CHECKS = 20_000;
const WORK_PER_ROW = 50;
const EDIT_POLL_MS = 300;
/** The pauses before a read that met a passing fault is sent again. */
const RETRY_MS = [200, 600, 1800];

export interface Progress {
  /** `waiting`: until the user finishes editing a cell. `finishing` and `removing` cannot be cancelled. */
  phase: "reading" | "writing" | "checking" | "finishing" | "removing" | "waiting";
  /** From 0 to 1, of the whole job; of the removal while `removing`. */
  fraction: number;
}

export interface JobOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function cancelled(): JobError {
  return new JobError("cancelled", "Cancelled; the workbook is as it was.");
}

type Calls<T> = (workbook: Workbook) => Promise<T>;

/** Long work: reports progress, can be cancelled before any request, and leaves the page time to breathe. */
export class Task {
  private progress: Progress = { phase: "reading", fraction: 0 };
  private share = { from: 0, to: 0 };
  private waitsForEdits = false;
  private cancellable = true;
  private isStopped = false;
  private readonly writes = new Set<Promise<unknown>>();
  private work = 0;
  private sliceStart = Date.now();

  constructor(
    private readonly workbook: Workbook,
    private readonly options: JobOptions = {},
  ) {}

  /** Sends reads as one request (see `Workbook.together`), again after a passing fault. Cancel does not wait for it. */
  async read<T>(calls: Calls<T>): Promise<T> {
    for (const pause of RETRY_MS) {
      try {
        return await this.unlessCancelled(this.send(calls));
      } catch (error) {
        if (!hasCode(error, "busy")) throw error;
      }
      await sleep(pause);
    }
    return this.unlessCancelled(this.send(calls));
  }

  /** Sends calls as one request, again only if Excel turned all of it away while the user was busy. */
  write<T>(calls: Calls<T>): Promise<T> {
    return this.track(this.send(calls));
  }

  /** A write that puts something of the user's back, and so goes out even after Cancel. */
  insist<T>(calls: Calls<T>): Promise<T> {
    return this.track(this.whenUndisturbed(() => this.sendOnce(calls)));
  }

  /** A write that rests on a check made just before. It does not wait for the user: see `whenUndisturbed`. */
  writeNow<T>(calls: Calls<T>): Promise<T> {
    return this.track(this.sendOnce(calls));
  }

  /**
   * Does some work, and all of it again if Excel turned a request of it away while the user was busy. What they were
   * typing may have changed what the work had checked.
   */
  async whenUndisturbed<T>(work: () => Promise<T>): Promise<T> {
    for (let hasWaited = false; ; hasWaited = true) {
      try {
        const result = await work();
        if (hasWaited) this.tell(this.progress);
        return result;
      } catch (error) {
        if (!this.waitsForEdits || !hasCode(error, "editing")) throw error;
        this.tell({ ...this.progress, phase: "waiting" });
        await sleep(EDIT_POLL_MS);
      }
    }
  }

  private async track<T>(write: Promise<T>): Promise<T> {
    this.writes.add(write);
    try {
      return await write;
    } finally {
      this.writes.delete(write);
    }
  }

  private send<T>(calls: Calls<T>): Promise<T> {
    return this.whenUndisturbed(() => {
      this.stopIfCancelled();
      return this.sendOnce(calls);
    });
  }

  private async sendOnce<T>(calls: Calls<T>): Promise<T> {
    try {
      return await this.workbook.together(() => calls(this.workbook));
    } finally {
      this.sliceStart = Date.now();
    }
  }

  private unlessCancelled<T>(answer: Promise<T>): Promise<T> {
    const signal = this.cancellable ? this.options.signal : undefined;
    return new Promise((resolve, reject) => {
      const stop = (): void => reject(cancelled());
      signal?.addEventListener("abort", stop);
      answer.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
    });
  }

  /** For background work, and once something is written, when a clean-up would be turned away as well. */
  waitOutEdits(): void {
    this.waitsForEdits = true;
  }

  /** From here on the work runs to its end. */
  commit(phase: "finishing" | "removing"): void {
    this.cancellable = false;
    this.waitsForEdits = true;
    this.begin(phase, phase === "finishing" ? 1 : 0, 1);
  }

  /** A new task in the same workbook. */
  another(options?: JobOptions): Task {
    return new Task(this.workbook, options);
  }

  /** Whatever is still under way sends no further request. */
  stop(): void {
    this.isStopped = true;
  }

  /** Stops, waits for the writes that are out, and gives the task in which to clean up. */
  async abandon(): Promise<Task> {
    this.stop();
    const cleanUp = this.another(this.options);
    cleanUp.commit("removing");
    await Promise.allSettled(this.writes);
    return cleanUp;
  }

  stopIfCancelled(): void {
    if (this.isStopped || (this.cancellable && this.options.signal?.aborted)) throw cancelled();
  }

  private tell(progress: Progress): void {
    if (!this.isStopped) this.options.onProgress?.(progress);
  }

  report(phase: Progress["phase"], fraction: number): void {
    this.progress = { phase, fraction };
    this.tell(this.progress);
  }

  /** Starts a step that takes the progress bar from one point to another. */
  begin(phase: Progress["phase"], from: number, to: number): void {
    this.share = { from, to };
    this.report(phase, from);
  }

  /** Says how much of the step is done, from 0 to 1. The bar never goes back. */
  advance(done: number): void {
    const { from, to } = this.share;
    this.report(this.progress.phase, Math.max(this.progress.fraction, from + (to - from) * done));
  }

  /** Call for each row, with its size in characters, and `pause` when it says so. */
  needsPause(size: number): boolean {
    this.work += size + WORK_PER_ROW;
    if (this.work < WORK_BETWEEN_CLOCK_CHECKS) return false;
    this.work = 0;
    return Date.now() - this.sliceStart > SLICE_MS;
  }

  async pause(): Promise<void> {
    await sleep(0);
    this.sliceStart = Date.now();
    this.stopIfCancelled();
  }
}

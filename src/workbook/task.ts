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

/** Long work: reports progress, can be cancelled before any request, and leaves the page time to breathe. */
export class Task {
  /** @deprecated Use `read` and `write`. */
  readonly workbook: Workbook;
  private progress: Progress = { phase: "reading", fraction: 0 };
  private waitsForEdits = false;
  private cancellable = true;
  private work = 0;
  private sliceStart = Date.now();

  constructor(
    private readonly host: Workbook,
    private options: JobOptions = {},
  ) {
    this.workbook = new Proxy(host, {
      get: (target, name: keyof Workbook) => {
        const member = target[name];
        if (typeof member !== "function") return member;
        return (...values: unknown[]) => this.write(() => Reflect.apply(member, target, values));
      },
    });
  }

  /** Sends reads as one request (see `Workbook.together`), again after a passing fault. Cancel does not wait for it. */
  async read<T>(calls: (workbook: Workbook) => Promise<T>): Promise<T> {
    for (const pause of RETRY_MS) {
      try {
        return await this.unlessCancelled(this.write(calls));
      } catch (error) {
        if (!hasCode(error, "busy")) throw error;
      }
      await sleep(pause);
    }
    return this.unlessCancelled(this.write(calls));
  }

  /** Sends calls as one request, again only if Excel turned all of it away while the user was busy. */
  async write<T>(calls: (workbook: Workbook) => Promise<T>): Promise<T> {
    for (let hasWaited = false; ; hasWaited = true) {
      this.stopIfCancelled();
      try {
        const answer = await this.host.together(() => calls(this.host));
        if (hasWaited) this.options.onProgress?.(this.progress);
        this.sliceStart = Date.now();
        return answer;
      } catch (error) {
        if (!this.waitsForEdits || !hasCode(error, "editing")) throw error;
        this.options.onProgress?.({ ...this.progress, phase: "waiting" });
        await sleep(EDIT_POLL_MS);
      }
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

  /** From here on the job runs to its end. */
  commit(phase: "finishing" | "removing", options = this.options): void {
    this.cancellable = false;
    this.options = options;
    this.report(phase, phase === "finishing" ? 1 : 0);
  }

  stopIfCancelled(): void {
    if (this.cancellable && this.options.signal?.aborted) throw cancelled();
  }

  report(phase: Progress["phase"], fraction: number): void {
    this.progress = { phase, fraction };
    this.options.onProgress?.(this.progress);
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

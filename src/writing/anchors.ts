import type { Anchor, Area, Strip, Task } from "../workbook";
import { readRecordedAnchors } from "./record";

const NAME = /^UrlTools_([a-z\d]+)_/;
const WEEK_MS = 7 * 86_400_000;

/** A job's anchors are saved with a workbook that is closed while its result is on show. */
function isAbandoned(name: string): boolean {
  return parseInt(NAME.exec(name)?.[1] ?? "", 36) < Date.now() - WEEK_MS;
}

/** The rows of an anchor that is at this area, from an offset to its end. */
export function stripOf(anchor: Anchor, { rowCount }: Pick<Area, "rowCount">, offset = 0): Strip {
  return { anchor, offset, rowCount: rowCount - offset };
}

/** The anchors of one job. Their names are unlike any co-author's. */
export class Anchors {
  private readonly prefix = `UrlTools_${Date.now().toString(36)}_${Math.random().toString(36).slice(2, 8)}_`;
  private readonly owned = new Set<Anchor>();

  create(): Anchor {
    const anchor = this.prefix + this.owned.size;
    this.owned.add(anchor);
    return anchor;
  }

  /** Takes over anchors of earlier jobs, to release them too. */
  adopt(anchors: Iterable<Anchor>): void {
    for (const anchor of anchors) this.owned.add(anchor);
  }

  /** Drops all that the record does not need. Anchors are invisible, so failing to is not worth an error. */
  async release(task: Task): Promise<void> {
    if (this.owned.size === 0) return;
    try {
      const [names, needed] = await task.read((workbook) =>
        Promise.all([workbook.anchorNames(), readRecordedAnchors(workbook)]),
      );
      const doomed = names.filter((name) => !needed.has(name) && (this.owned.has(name) || isAbandoned(name)));
      await task.write((workbook) => workbook.release(doomed));
    } catch {
      // A later job drops them as abandoned.
    }
  }
}

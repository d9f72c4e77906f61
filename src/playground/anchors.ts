import type { RefRangeService } from "@univerjs/preset-sheets-core";
import type { IDisposable } from "@univerjs/presets";
import { JobError, type Anchor, type Area, type Place } from "../workbook";
import { areaOf, rangeOf } from "./sheet";

/** Named areas that Univer moves along with their cells. */
export class Anchors {
  private readonly areas = new Map<Anchor, Area | undefined>();
  private readonly watchers = new Map<Anchor, IDisposable>();

  constructor(
    private readonly ranges: RefRangeService,
    private readonly workbookId: string,
  ) {}

  add(anchor: Anchor, area: Area): void {
    this.release(anchor);
    const watcher = this.ranges.watchRange(this.workbookId, area.sheetId, rangeOf(area), (_, moved) =>
      this.areas.set(anchor, moved ? areaOf(area.sheetId, moved) : undefined),
    );
    this.areas.set(anchor, area);
    this.watchers.set(anchor, watcher);
  }

  release(anchor: Anchor): void {
    this.watchers.get(anchor)?.dispose();
    this.watchers.delete(anchor);
    this.areas.delete(anchor);
  }

  get names(): Anchor[] {
    return [...this.areas.keys()];
  }

  locate(anchor: Anchor): Area | undefined {
    return this.areas.get(anchor);
  }

  /** The cells that an anchor or a place stands for now. */
  resolve(place: Place | Anchor): Area {
    if (typeof place === "object" && "sheetId" in place) return place;
    const area = this.locate(typeof place === "string" ? place : place.anchor);
    if (area && typeof place === "string") return area;
    if (area && typeof place === "object" && place.offset + place.rowCount <= area.rowCount) {
      return { ...area, row: area.row + place.offset, rowCount: place.rowCount };
    }
    throw new JobError("changed", "Some of the cells were deleted meanwhile; please try again.");
  }
}

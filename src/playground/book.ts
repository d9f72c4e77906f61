import { RefRangeService, type FWorkbook } from "@univerjs/preset-sheets-core";
import type { FUniver, Injector } from "@univerjs/presets";
import { JobError, type Anchor, type Area, type Place } from "../workbook";
import { Anchors } from "./anchors";
import { Sheet } from "./sheet";

/** The open Univer workbook, as the rest of the playground sees it. */
export class Book {
  readonly injector: Injector;
  readonly anchors: Anchors;
  /** The workbook is never saved, so its settings need last no longer than the page. */
  readonly settings = new Map<string, string | undefined>();

  constructor(
    readonly univer: FUniver,
    readonly facade: FWorkbook,
  ) {
    this.injector = facade.getActiveSheet().getInject();
    this.anchors = new Anchors(this.injector.get(RefRangeService), facade.getId());
  }

  readonly sheetOf = ({ sheetId }: { sheetId: string }): Sheet => {
    const sheet = this.facade.getSheetBySheetId(sheetId);
    if (!sheet) throw new JobError("changed", "The sheet was deleted meanwhile; please try again.");
    return new Sheet(sheet);
  };

  readonly at = (place: Place | Anchor): [Sheet, Area] => {
    const area = this.anchors.resolve(place);
    return [this.sheetOf(area), area];
  };
}

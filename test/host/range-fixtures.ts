import { RangeApi } from "./range-writes";

/** Excel.Range, with what only the self-check uses. */
export class RangeWithFixtures extends RangeApi {
  Merge() {
    this.sheet.demandEditable();
    this.sheet.merges.push({ ...this.area });
  }
}

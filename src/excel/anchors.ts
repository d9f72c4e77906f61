import { parseAddress, type Anchor, type Area, type Writes } from "../workbook";
import { rangeOf } from "./ranges";
import { request, requestEach } from "./request";

// Anchors are hidden names. Unlike a binding, a name whose cells were deleted can still be listed and removed.

const REFERENCE = /^=(?:'((?:[^']|'')+)'|([^'!]+))!([$A-Z\d]+(?::[$A-Z\d]+)?)$/;

export function addAnchor(workbook: Excel.Workbook, anchor: Anchor, range: Excel.Range): void {
  workbook.names.add(anchor, range).visible = false;
}

function areaIn(formula: string, sheetIds: Map<string, string>): Area | undefined {
  const [, quoted, plain, address] = REFERENCE.exec(formula) ?? [];
  const sheetId = sheetIds.get(quoted?.replace(/''/g, "'") ?? plain ?? "");
  return sheetId === undefined || address === undefined ? undefined : { sheetId, ...parseAddress(address) };
}

export const anchors: Pick<Writes, "anchor" | "locate" | "anchorNames" | "release"> = {
  async anchor(columns) {
    await requestEach(columns, (workbook, { anchor, place }) => addAnchor(workbook, anchor, rangeOf(workbook, place)));
  },

  // By formula, because asking for the range of one missing name would fail the whole request.
  async locate(anchors) {
    if (anchors.length === 0) return [];
    const [sheetIds, formulas] = await Promise.all([
      request((workbook) => {
        const sheets = workbook.worksheets.load(["items/id", "items/name"]);
        return () => new Map(sheets.items.map(({ id, name }) => [name, id]));
      }),
      requestEach(anchors, (workbook, anchor) => {
        const name = workbook.names.getItemOrNullObject(anchor).load("formula");
        return () => (name.isNullObject ? "" : String(name.formula));
      }),
    ]);
    return formulas.map((formula) => areaIn(formula, sheetIds));
  },

  anchorNames: () =>
    request((workbook) => {
      const names = workbook.names.load("items/name");
      return () => names.items.map(({ name }) => name);
    }),

  async release(anchors) {
    await requestEach(anchors, (workbook, anchor) => workbook.names.getItem(anchor).delete());
  },
};

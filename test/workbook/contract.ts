import { parseAddress, type Area, type Cell, type Workbook } from "../../src/workbook";
import { RISKY_TEXTS } from "../../src/writing";

// What every Workbook must do. It uses neither jest nor Node, so that it can also run inside a page.

interface Scratch {
  workbook: Workbook;
  sheetId: string;
  at(address: string): Area;
  put(address: string, entries: (string | number | boolean)[], format?: string): Promise<Cell[]>;
  get(address: string): Promise<Cell[]>;
}

function sortedKeys(_key: string, value: unknown): unknown {
  return value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort())
    : value;
}

function same(actual: unknown, expected: unknown): void {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value, sortedKeys));
  if (got !== wanted) throw new Error(`Expected ${wanted}, got ${got}`);
}

async function fails(attempt: Promise<unknown>): Promise<void> {
  const outcome = await attempt.then(
    () => "success",
    (error: Error) => error.name,
  );
  same(outcome, "JobError");
}

/** Listening starts, and events arrive, a little after the call. */
function moment(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 50));
}

const CASES: Record<string, (scratch: Scratch) => Promise<void>> = {
  async "lists a new sheet, which is empty"({ workbook, sheetId }) {
    const { sheets, readOnly, structureProtected } = await workbook.overview();
    same([sheets.find(({ id }) => id === sheetId)?.name, readOnly, structureProtected], ["Contract", false, false]);
    same(await workbook.sheetState(sheetId), { name: "Contract", protected: false, filtered: false, tables: [] });
  },

  async "reads back numbers, booleans and blanks, row after row"({ put, get }) {
    await put("B2:B3", [1.5, ""]);
    await put("C2:C3", [true, "word"]);
    same(await get("B2:C3"), [1.5, true, "", "word"]);
  },

  async "keeps text as it is in the Text format"({ workbook, at, put, get }) {
    await put("A1:A12", RISKY_TEXTS, "@");
    same(await get("A1:A12"), RISKY_TEXTS);
    same(await workbook.tryEntries(at("C1"), "@", RISKY_TEXTS), RISKY_TEXTS);
    same(await get("C1"), [""]);
  },

  async "sets and reads a format for each cell"({ workbook, at }) {
    await workbook.write([{ place: at("A1:A2"), entries: [45000, "007"], format: ["yyyy-mm-dd", "@"] }]);
    same(await workbook.read([at("A1:A3")], { formats: true }), [
      { cells: [45000, "007", ""], formats: ["yyyy-mm-dd", "@", "General"] },
    ]);
  },

  async "tells an error from its text"({ workbook, at, put }) {
    await put("A1", ["#N/A"]);
    await put("A2", ["#N/A"], "@");
    same(await workbook.read([at("A1:A2")], { errors: true }), [{ cells: [{ error: "#N/A" }, "#N/A"] }]);
  },

  async "reports what a write overwrote"({ put }) {
    same(await put("A2:A4", ["a", "", "c"]), []);
    same(await put("A1:A5", ["v", "", "x", "y", "z"]), ["", "a", "", "c"]);
  },

  async "finds the area in use"({ workbook, sheetId, at, put }) {
    await put("B3:B5", ["a", "", "c"]);
    await put("D9", ["d"]);
    same((await workbook.sheetState(sheetId)).used, at("B3:D9"));
    same(await workbook.usedAreas([at("B:B"), at("C:C"), at("A4:Z20")]), [at("B3:B5"), undefined, at("B5:D9")]);
    const plain = { hasSpill: false, hasPivotTable: false, hasHiddenRows: false, hasHiddenColumns: false };
    same(await workbook.features([at("B1:B4"), at("F1:G9")]), [
      { ...plain, touched: true },
      { ...plain, touched: false },
    ]);
  },

  async "writes formulas and gives them back"({ workbook, at, put }) {
    const formula = '=HYPERLINK("https://example.com/#a","Click")';
    await workbook.write([{ place: at("A1"), entries: [formula], format: "General", formulas: true }]);
    await put("A2", ["plain"]);
    same(await workbook.read([at("A1:A2")], { formulas: true }), [{ cells: [formula, "plain"] }]);
    same(await workbook.readLinks([at("A1:A2")]), [[{ formula }, undefined]]);
    same(await workbook.peekLinks([at("A1"), at("A2")]), [{ formula }, undefined]);
  },

  async "follows anchors when columns are inserted and deleted"({ workbook, at, put, get }) {
    await put("A2:A3", ["a", "b"]);
    await put("B1:B3", ["top", "c", "d"]);
    await workbook.anchor([
      { anchor: "left", place: at("A2:A3") },
      { anchor: "right", place: at("B2:B3") },
    ]);
    await workbook.insertColumns("left", ["one", "two"]);
    same(await workbook.locate(["left", "one", "two", "right"]), ["A2:A3", "B2:B3", "C2:C3", "D2:D3"].map(at));
    await workbook.write([{ place: { anchor: "two", offset: 1, rowCount: 1 }, entries: ["new"], format: "@" }]);
    same(await get("A1:D3"), ["", "", "", "top", "a", "", "", "c", "b", "", "new", "d"]);
    await workbook.removeColumns({ clear: [], delete: ["one", "two"] });
    same(await workbook.locate(["one", "right", "unknown"]), [undefined, at("B2:B3"), undefined]);
    same(await workbook.read([{ anchor: "right", offset: 0, rowCount: 2 }]), [{ cells: ["c", "d"] }]);
    await workbook.release(["left", "right", "one", "two"]);
    same([await workbook.locate(["left"]), (await workbook.anchorNames()).includes("one")], [[undefined], false]);
  },

  async "clears just the anchored cells"({ workbook, at, put, get }) {
    await put("C1", ["far"]);
    await workbook.anchor([{ anchor: "left", place: at("A1:A2") }]);
    await workbook.anchor([{ anchor: "new", place: at("B1:B2") }]);
    await put("B1:B3", ["x", "y", "below"], "@");
    await workbook.removeColumns({ clear: [{ anchor: "new", offset: 0, rowCount: 2 }], delete: [] });
    same(await get("B1:C3"), ["", "far", "", "", "below", ""]);
    same((await workbook.read([at("B1")], { formats: true }))[0]?.formats, ["General"]);
    await workbook.release(["left", "new"]);
  },

  async "writes nothing past the end of an anchor"({ workbook, at, get }) {
    await workbook.anchor([{ anchor: "short", place: at("A1:A2") }]);
    await fails(workbook.write([{ place: { anchor: "short", offset: 1, rowCount: 2 }, entries: [1, 2], format: "0" }]));
    same(await get("A3"), [""]);
    await workbook.release(["short"]);
  },

  async "copies text as text, and blanks as blanks"({ workbook, at, put, get }) {
    await put("A1:A3", ["old", "old", "old"]);
    await put("B1:B3", ["007", "", "=1+1"], "@");
    await workbook.anchor([
      { anchor: "to", place: at("A1:A3") },
      { anchor: "from", place: at("B1:B3") },
    ]);
    const [from, to] = ["from", "to"].map((anchor) => ({ anchor, offset: 0, rowCount: 3 }));
    await workbook.copy([{ from: from!, to: to!, format: "General", formulas: false }]);
    same(await get("A1:A3"), ["007", "", "=1+1"]);
    await workbook.release(["from", "to"]);
  },

  async "sets and reads a column's look"({ workbook, at }) {
    await workbook.anchor([{ anchor: "column", place: at("B2:B3") }]);
    same((await workbook.looks(["column"]))[0]?.bold, false);
    await workbook.setLooks([{ anchor: "column", look: { width: 120, bold: true } }]);
    same(await workbook.looks(["column"]), [{ width: 120, bold: true }]);
    await workbook.release(["column"]);
  },

  async "changes formats and leaves text as it is"({ workbook, at, put }) {
    await put("A1:A2", ["007", "=1+1"], "@");
    await workbook.setFormats([{ place: at("A1:A2"), format: ["General", "0.00"] }]);
    same(await workbook.read([at("A1:A2")], { formats: true }), [
      { cells: ["007", "=1+1"], formats: ["General", "0.00"] },
    ]);
    await workbook.clearFormatting([at("A2")]);
    same(await workbook.read([at("A2")], { formats: true }), [{ cells: ["=1+1"], formats: ["General"] }]);
  },

  async "finds the formulas that refer to an area"({ workbook, at }) {
    await workbook.write([{ place: at("E1:E2"), entries: ["=SUM(B:B)", "=C9"], format: "General", formulas: true }]);
    same([await workbook.dependents(at("B2:B3")), await workbook.dependents(at("C1:D8"))], [["Contract!E1"], []]);
  },

  async "runs calls that are sent together in their order"({ workbook, at }) {
    const anchors = ["first", "second"];
    const [sheetId, , blocks] = await workbook.together(() =>
      Promise.all([
        workbook.addSheet("Second", { anchors, rowCount: 3 }),
        workbook.write([{ place: { anchor: "second", offset: 2, rowCount: 1 }, entries: [7], format: "0" }]),
        workbook.read([{ anchor: "second", offset: 1, rowCount: 2 }]),
      ]),
    );
    same([blocks, await workbook.locate(["second"])], [[{ cells: ["", 7] }], [{ ...at("B1:B3"), sheetId }]]);
    await workbook.deleteSheet(sheetId);
    same(await workbook.locate(anchors), [undefined, undefined]);
    await workbook.release(anchors);
  },

  async "selects, and tells of it"({ workbook, at }) {
    let changes = 0;
    const stop = workbook.onSelectionChanged(() => changes++);
    await moment();
    await workbook.select(at("C3:C5"));
    await moment();
    same(await workbook.selection(), at("C3:C5"));
    same(changes > 0, true);
    stop();
  },

  async "keeps and forgets a setting"({ workbook }) {
    same(await workbook.readSetting("contract"), undefined);
    await workbook.writeSetting("contract", "kept");
    same(await workbook.readSetting("contract"), "kept");
    await workbook.writeSetting("contract", undefined);
    same(await workbook.readSetting("contract"), undefined);
  },

  async "fails with a JobError on a sheet that is gone"({ workbook }) {
    const sheetId = await workbook.addSheet("Short-lived");
    await workbook.deleteSheet(sheetId);
    await fails(workbook.sheetState(sheetId));
  },
};

/** Each case works on a sheet of its own, removes it, and throws if the workbook falls short. */
export const WORKBOOK_CONTRACT = Object.entries(CASES).map(([name, check]) => ({
  name,
  async run(workbook: Workbook): Promise<void> {
    const sheetId = await workbook.addSheet("Contract");
    const at = (address: string): Area => ({ sheetId, ...parseAddress(address) });
    try {
      await check({
        workbook,
        sheetId,
        at,
        put: async (address, entries, format = "General") =>
          (await workbook.write([{ place: at(address), entries, format }]))[0]!,
        get: async (address) => (await workbook.read([at(address)]))[0]!.cells,
      });
    } finally {
      await workbook.deleteSheet(sheetId);
    }
  },
}));

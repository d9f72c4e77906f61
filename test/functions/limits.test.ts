import { PARTS } from "../../src/core";
import { loadBareAddIn, outcomeOf } from "./bare-add-in";
import { HOSTILE_ARGUMENTS, HOSTILE_CELLS } from "./hostile-cells";

const desktop = loadBareAddIn({ Office: { context: { platform: "PC" } } });
const web = loadBareAddIn({ Office: { context: { platform: "OfficeOnline" } } });

const column = (cell: unknown, rows: number) => Array.from({ length: rows }, () => [cell]);
const valueError = (message: RegExp) => ({ code: "#VALUE!", message: expect.stringMatching(message) });

test("a result too long for a cell is an error in that cell alone", () => {
  expect(desktop.ENCODE!([["é".repeat(6_000)], ["a".repeat(32_767)]])).toEqual([
    [valueError(/32,767/)],
    ["a".repeat(32_767)],
  ]);
  expect(desktop.PARTS!([[`?a=${'"'.repeat(20_000)}`]], [["params,depth"]])).toEqual([[valueError(/32,767/), 0]]);
});

test("a result too large for the web is refused there, by its bytes, and only there", () => {
  const rows = column(`example.com/${"é".repeat(100)}`, 24_000);
  expect(outcomeOf(web.PATH!, rows)).toEqual(valueError(/smaller range.*pane/));
  expect(web.PATH!(rows.slice(0, 20_000))).toHaveLength(20_000);
  expect(desktop.PATH!(rows)).toHaveLength(24_000);
});

test("a result that cannot fit on a sheet is refused", () => {
  expect(outcomeOf(desktop.PARAMS!, column(`?${"a&".repeat(16_000)}`, 70))).toEqual(valueError(/too large/));
  const names = [Array.from({ length: 1_000 }, () => "a")];
  expect(outcomeOf(desktop.PARAM!, column("?a=1", 100_000), names)).toEqual(valueError(/too large/));
});

test.each([
  ["PARTS", [[["hots"]]], new RegExp(`^parts: "hots".*${PARTS.map(({ name }) => name).join(", ")}`)],
  ["PARTS", [null, "maybe"], /^headers must be TRUE or FALSE/],
  ["KEY", ["nope"], /^level must be one of: url, page, path, site/],
  ["CHECK", ["nope"], /^strict must be TRUE, FALSE, "scheme" or "spaces"/],
  ["SEGMENT", [[[0]]], /^n must be a whole number/],
  ["PARAM", [column("a", 3)], /^name is 3 by 1 cells.*2 by 1/],
  ["COUNTBY", [null, column("1,234", 2)], /^weights has "1,234" stored as text/],
])("a wrong argument of %s is named, with what is allowed", (id, args, message) => {
  expect(outcomeOf(desktop[id]!, column("a.com", 2), ...args)).toEqual(valueError(message));
});

test("errors and data types are understood in the form that newer Excel passes them", () => {
  const cells = [
    [{ type: "Error", basicValue: "#N/A" }],
    [{ type: "Error", basicValue: "#SPILL!" }],
    [{ type: "Entity", basicValue: "#VALUE!", text: "example.com" }],
    [{ type: "FormattedNumber", basicValue: 3 }],
  ];
  expect(desktop.DOMAIN!(cells)).toEqual([[{ code: "#N/A" }], [{ code: "#VALUE!" }], ["example.com"], [""]]);
});

test("a cell passed bare is taken as a range of one", () => {
  expect(desktop.PARAM!("?a=1", "a")).toEqual([["1"]]);
});

test("a list that changes between calls is read again", () => {
  const patterns = [["a.com"]];
  expect(desktop.BESTMATCH!([["a.com"]], patterns)).toEqual([["a.com"]]);
  patterns[0]![0] = "b.com";
  expect(desktop.BESTMATCH!([["a.com"]], patterns)).toEqual([[""]]);
});

test.each(Object.keys(desktop))("%s answers the longest and nastiest cells", async (id) => {
  for (const cell of HOSTILE_CELLS) {
    expect(await desktop[id]!([[cell]], ...(HOSTILE_ARGUMENTS[id] ?? []))).toHaveProperty([0, 0]);
  }
});

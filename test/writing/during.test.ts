import { runSplit } from "../../src/jobs/split";
import {
  book,
  column,
  failureOf,
  host,
  ORDERS,
  plan,
  seed,
  sheet,
  split,
  useOffice,
  workbook,
} from "../support/office";
import type { Fate } from "../host/host";
import { PARTS } from "./scenarios";

useOffice();

describe("during a run", () => {
  /** Acts just before the request that writes results for the nth time; the first tries samples. */
  function beforeResults(nth: number, act: () => Fate | void) {
    let writes = 0;
    host.beforeRequest = ({ names }) => (names.has("Values") && ++writes === nth + 1 ? act() : undefined);
  }
  const seedLong = () =>
    seed(column("Link", ...Array.from({ length: 240 }, (_, row) => `a.com/${row}${"x".repeat(30_000)}`)));

  test("a sort between two chunks is cleaned up, though it moved what we wrote", async () => {
    seedLong();
    beforeResults(2, () => sheet.reverseRows("A2:C241"));
    expect(await failureOf(split({ parts: ["host", "path"] }))).toMatchObject({ code: "changed" });
    expect(sheet.values()[0]).toEqual(["Link"]);
  });

  test("a lasting failure in a later chunk is cleaned up", async () => {
    seedLong();
    let writes = 0;
    host.beforeRequest = ({ names }) => (names.has("Values") && ++writes > 2 ? "half" : undefined);
    expect(await failureOf(split({ parts: ["host", "path"] }))).toMatchObject({ code: "failed" });
    expect(sheet.values()[0]).toEqual(["Link"]);
  });

  test("a large request that fails with a plain internal error is halved", async () => {
    seedLong();
    host.beforeRequest = ({ bytes }) => (bytes > 1e6 ? "half" : undefined);
    await split({ parts: ["host", "path"] });
    expect(sheet.values("C2:C241")).toEqual(sheet.values("A2:A241").map(([link]) => [String(link).slice(5)]));
  });

  test.each(["InvalidRequestContext", "ActivityLimitReached"])("a read that meets %s is sent again", async (code) => {
    seed(ORDERS, "B2");
    let faults = 0;
    host.beforeRequest = ({ isWrite, index }) => (!isWrite && index % 4 === 0 && ++faults ? { code } : undefined);
    await split(PARTS);
    expect([faults > 1, sheet.value(1, 3)]).toEqual([true, "www.example.com"]);
  });

  test("Cancel does not wait for a read that is never answered", async () => {
    seed(ORDERS, "B2");
    const before = book.snapshot();
    const controller = new AbortController();
    let answer!: () => void;
    const silence = new Promise<void>((resolve) => (answer = resolve));
    host.beforeRequest = ({ isWrite }) => {
      if (sheet.value(1, 3) === "" || isWrite || controller.signal.aborted) return undefined;
      setTimeout(() => controller.abort());
      return silence;
    };
    expect(await failureOf(split(PARTS, { signal: controller.signal }))).toMatchObject({ code: "cancelled" });
    expect(book.snapshot()).toEqual(before);
    answer();
  });

  test("what was being typed in an old column while the copying-over waited is not lost", async () => {
    seed(ORDERS, "B2");
    await (await split(PARTS)).dismiss();
    let hasTyped = false;
    host.beforeRequest = ({ names }) => void (book.editing = names.has("CopyFrom") && !hasTyped);
    const finishTyping = () => (hasTyped = Boolean(sheet.set("D3", [["mine"]])));
    const failure = await failureOf(split(PARTS, { onProgress: ({ phase }) => phase === "waiting" && finishTyping() }));
    expect([failure?.code, sheet.value(2, 3), sheet.values()[0]!.length]).toEqual(["changed", "mine", 5]);
  });

  test("an open dialog is waited for", async () => {
    seed(ORDERS, "B2");
    book.dialogOpen = true;
    await split(PARTS, { onProgress: ({ phase }) => void (phase === "waiting" && (book.dialogOpen = false)) });
    expect([book.dialogOpen, sheet.value(1, 3)]).toEqual([false, "www.example.com"]);
  });

  test("results are written although another workbook takes the focus", async () => {
    seed(ORDERS, "B2");
    beforeResults(1, () => void (book.otherWorkbookHasFocus = true));
    await runSplit(workbook, await plan(PARTS), { reveal: true });
    expect(sheet.value(1, 3)).toBe("www.example.com");
  });

  test("trying entries does not make a table's column a calculated one", async () => {
    seed(ORDERS, "B2");
    book.beliefs.textFormat = "runs-formulas";
    const { area } = sheet.addTable("A1:C5");
    const formulas = new Set();
    host.beforeRequest = () =>
      void sheet
        .formulas({ ...area, columnCount: 6 })
        .flat()
        .forEach((cell) => /^=/.test(String(cell)) && formulas.add(cell));
    await split({ ...PARTS, destination: "beside" });
    expect([[...formulas], sheet.values("C2:D3")]).toEqual([
      [],
      [
        ["www.example.com", ""],
        ["", ""],
      ],
    ]);
  });

  test("a sort of identical captions is noticed", async () => {
    seed(column("Link", ...["a.com", "b.org"].map((host) => ({ value: "Open", link: `https://${host}` }))));
    beforeResults(1, () => sheet.reverseRows("A2:A3"));
    expect(await failureOf(split(PARTS))).toMatchObject({ code: "changed" });
  });

  test.each<[string, () => void]>([
    ["an edit of the source", () => void sheet.set("B3", [["c.net"]])],
    ["a filter", () => sheet.filter([3])],
    ["a deleted row", () => sheet.shiftRows(2, -1)],
    ["an inserted row", () => sheet.shiftRows(2, 1)],
  ])("%s stops it, and it cleans up", async (_, disturb) => {
    seed(ORDERS, "B2");
    beforeResults(1, disturb);
    expect(await failureOf(split(PARTS))).toMatchObject({ code: "changed" });
    expect(sheet.values()[0]).toEqual(ORDERS[0]);
  });

  test("rows that Excel skips without any filter are noticed", async () => {
    seed(ORDERS, "B2");
    book.beliefs.writesSkip = "hidden-rows";
    sheet.hiddenRows.add(2);
    expect(await failureOf(split(PARTS))).toMatchObject({ code: "needs-new-sheet" });
    expect(sheet.values()[0]).toEqual(ORDERS[0]);
  });

  test("what the user types in a new column is not lost", async () => {
    seed(ORDERS, "B2");
    beforeResults(1, () => void sheet.set("D3", [["mine"]]));
    expect(await failureOf(split(PARTS))).toMatchObject({ code: "left-behind" });
    expect(sheet.values("D1:E3")).toEqual([
      ["Link_host", ""],
      ["", ""],
      ["mine", ""],
    ]);
  });

  test("another selection, another sheet and a row above change nothing", async () => {
    seed(ORDERS, "B2");
    beforeResults(1, () => {
      book.select("A1", book.addSheet("Other"));
      sheet.shiftRows(0, 1);
    });
    await split(PARTS);
    expect([sheet.values("D3"), book.sheet("Other").values()]).toEqual([[["www.example.com"]], []]);
  });

  test("a cell being edited is waited for", async () => {
    seed(ORDERS, "B2");
    beforeResults(1, () => void (book.editing = true));
    await split(PARTS, { onProgress: ({ phase }) => void (phase === "waiting" && (book.editing = false)) });
    expect(sheet.value(1, 3)).toBe("www.example.com");
  });

  test("a clean-up that fails says what is left", async () => {
    seed(ORDERS, "B2");
    beforeResults(1, () => void (sheet.protected = true));
    expect(await failureOf(split(PARTS))).toMatchObject({
      code: "left-behind",
      message: expect.stringContaining("columns D and E"),
    });
  });
});

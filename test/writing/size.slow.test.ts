import { book, column, failureOf, host, seed, sheet, split, useOffice } from "../support/office";

useOffice();

describe("size", () => {
  const largestRequest = () => Math.max(...host.requests.map(({ bytes }) => bytes));

  test("long cells after short ones are read in halves and written under 4 MB", async () => {
    const long = (row: number) => `https://a.com/${row}${"語".repeat(32_700)}`;
    seed(column("Link", ...Array(300).fill("a.com"), ...Array.from({ length: 120 }, (_, row) => long(row))));
    const result = await split({ parts: ["path", "pathname"] });
    expect(sheet.value(420, 2)).toBe(long(119).slice(13));
    expect(host.requests.some(({ responseBytes }) => responseBytes > 5e6)).toBe(true);
    expect(largestRequest()).toBeLessThan(4e6);
    await result.undo!();
    expect(sheet.values()[0]).toEqual(["Link"]);
  });

  test("one row that is more than a request can hold still goes through", async () => {
    const wide = Array.from({ length: 70 }, (_, index) => `${index}`.padEnd(32_767, "語"));
    seed([
      ["Link", ...wide.map((_, index) => `Note ${index}`)],
      ["a.com?x=1", ...wide],
    ]);
    await split({ mode: "rows" });
    expect(book.sheet("URL parameters").values()[1]).toEqual(["a.com?x=1", ...wide, "x", "1"]);
    expect(largestRequest()).toBeLessThan(4e6);
  });

  test("thousands of columns go through", async () => {
    seed(column("Link", "a.com?p2499=last"));
    const parameters = Array.from({ length: 2500 }, (_, index) => ({ name: `p${index}`, type: "text" as const }));
    await split({ mode: "columns", parameters });
    expect(sheet.value(1, 2500)).toBe("last");
    expect(largestRequest()).toBeLessThan(4e6);
  });

  test("a value too long for a cell is #VALUE!, as from a formula", async () => {
    seed(column("Link", `a.com?q=${'"'.repeat(20_000)}`));
    const result = await split({ parts: ["params"] });
    expect([sheet.value(1, 1), result.tooLong]).toEqual([{ error: "#VALUE!" }, 1]);
    expect(await failureOf(result.undo!())).toBeUndefined();
  });
});

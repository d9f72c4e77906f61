// Excel for Mac runs WebKit, and Excel on the web any browser. `bash .ci/install-packages` installs these two.
import { asWritten, CASES } from "../functions/cases";
import { STANDARD_CELLS, STANDARD_HEADERS, VISITS } from "../taskpane/samples";
import { openAddInOn, type EngineAddIn } from "./open-add-in";

describe.each([
  ["WebKit", /^(?!.*Chrome).*AppleWebKit/],
  ["Firefox", /Firefox/],
] as const)("in %s", (engine, userAgent) => {
  let addIn: EngineAddIn;

  beforeAll(async () => {
    addIn = await openAddInOn(engine, ({ book }) => {
      book.sheet().set("A1", VISITS);
      book.select("A:A");
    });
    expect(await addIn.command("userAgent")).toMatch(userAgent);
  });
  afterEach(() => addIn.host.throwProblems());
  afterAll(() => addIn.close());

  test("the built functions give every case", async () => {
    const results = await addIn.host.call(CASES.map(([id, args]) => [id, args]));
    const actual = CASES.map(([id, args], index) => JSON.stringify([id, args, asWritten(results[index])]));
    expect(actual).toEqual(CASES.map((expected) => JSON.stringify(expected)));
  });

  test("the built pane splits a column", async () => {
    await addIn.command("press", "Split");
    expect(await addIn.command("textOf", '[aria-label="Result"], [role="alert"]')).toContain("5 rows");
    const added = [STANDARD_HEADERS, ...STANDARD_CELLS];
    expect(addIn.host.book.sheet().values()).toEqual(VISITS.map((row, index) => [...row, ...added[index]]));
  });
});

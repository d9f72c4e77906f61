import type { AddInOptions } from "../host/browser";
import type { Pane } from "./pane";
import { trafficReport } from "./samples";

export const DARK_THEME = {
  bodyBackgroundColor: 0x262626,
  bodyForegroundColor: 0xffffff,
  controlBackgroundColor: 0x262626,
  controlForegroundColor: 0xffffff,
};

export const LOOKS: Record<string, AddInOptions> = {
  light: {},
  dark: { theme: DARK_THEME },
  contrast: { theme: DARK_THEME, context: { forcedColors: "active", colorScheme: "dark" } },
};

export const seedTour: AddInOptions["seed"] = (book) => {
  book.sheet().set("A1", trafficReport());
  book.select("H30");
};

/** Takes a pane opened with `seedTour` through every tab and state, and calls `visit` in each. */
export async function tour(pane: Pane, visit: (state: string) => Promise<void>): Promise<void> {
  const { book, sheet, page } = pane;
  const stop = async (state: string, text: string | RegExp): Promise<void> => {
    await pane.sees(text);
    await visit(state);
  };

  await stop("welcome", "Turn links into a table");
  book.select("A:B");
  await stop("wrong-selection", "Several columns");
  book.select("A:A");
  await stop("split", "2,048 rows");
  await pane.press("Show all parts");
  await stop("all-parts", "Parameters as JSON");
  await pane.press("Show fewer parts");
  await pane.openOptions();
  await pane.control("switch", "Refuse spaces").scrollIntoViewIfNeeded();
  await stop("options", "Header row");
  await pane.openOptions();

  await pane.setMode("Parameters to columns");
  await stop("columns", "parameters found");
  await pane.setMode("Parameters to rows");
  await stop("rows", "one row for each parameter");
  await pane.setMode("Parts");

  sheet.filter([3]);
  book.select("A:A");
  await stop("filtered", "Split to a new sheet");
  sheet.filter([]);
  book.select("A:A");

  const hold = pane.hold();
  await pane.press("Split");
  await hold.reached;
  await stop("progress", "Splitting");
  hold.release();
  await stop("result", "not URLs");
  await pane.press(/^Go through/);
  await stop("bad-row", "A19");
  await pane.press("Done");
  await stop("replace", "Replace 6 columns");
  book.readOnly = true;
  await pane.press("Replace 6 columns");
  await page.getByRole("alert").waitFor();
  await stop("refused", /read-only/);
  book.readOnly = false;
  await pane.press("Dismiss");

  sheet.set("I1", [["Referrer_domain"]]);
  book.select("A:A");
  await pane.press("Domain");
  await pane.control("checkbox", "Replace Referrer_domain").scrollIntoViewIfNeeded();
  await stop("own-column", "You already have");
  await pane.split();
  await pane.press("Undo");
  await stop("undone", "The split was undone.");
  await pane.press("Standard");

  await pane.openTab("Summary");
  await stop("summary", "distinct values");
  await pane.choose("Group by", "A parameter");
  await pane.choose("Show", "Sum of Sessions");
  await stop("summary-parameter", "distinct values");

  await pane.openTab("Split");
  await pane.press("Paste a list instead");
  await visit("paste-empty");
  await pane.control("textbox", "Paste one URL a line").fill("example.com/a?x=1\nhttps://www.example.org/b#top");
  await stop("paste", "on a new sheet");

  book.select("A3", sheet);
  await pane.openTab("Functions");
  await stop("functions", "Results for A3");
  await pane.control("searchbox", "Search functions").fill("param");
  await pane.press(/^URL\.PARAM\b/);
  await stop("function", "For A3");
  await pane.press("About URL Tools");
  await stop("about", "Self-check");
  await pane.press("Run self-check");
  await stop("self-check", /\d+ passed/);
}

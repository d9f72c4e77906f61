import type { AddInOptions } from "../host/browser";
import type { Pane } from "./pane";
import { PARTNERS, trafficReport } from "./samples";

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

const LONG_NAME = "first_seen_in_the_newsletter_on";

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
  await pane.press("Change rows");
  await stop("change-rows", "Header row");
  await pane.press("Change rows");
  await pane.press("Campaign audit");
  await stop("preset", "UTM check");
  await pane.press("Standard");
  await pane.openOptions();
  await stop("options", "Refuse spaces");
  await pane.openOptions();

  const scan = pane.hold(() => true);
  await pane.setMode("Parameters to columns");
  await stop("scanning", "Waiting until");
  scan.release();
  await stop("columns", "parameters found");
  await pane.control("searchbox", "Find or add a parameter").fill(LONG_NAME);
  await page.keyboard.press("Enter");
  await pane.choose(`Type of ${LONG_NAME}`, "Date (ISO)");
  await pane.choose("Type of hl", "TRUE/FALSE");
  await pane.control("list", "Parameters").scrollIntoViewIfNeeded();
  await stop("long-name", LONG_NAME);
  await pane.setMode("Parameters to rows");
  await stop("rows", "one row for each parameter");
  await pane.setMode("Parts");
  await pane.press("Show all parts");
  await stop("all-parts", "Parameters as JSON");
  await pane.press("Show fewer parts");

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
  sheet.set("D3", [["my correction"]]);
  await pane.press("Replace 6 columns");
  await stop("question", "Replace mine");
  await pane.press("Dismiss");
  book.readOnly = true;
  await pane.press("Replace 6 columns");
  await page.getByRole("alert").waitFor();
  await stop("refused", /read-only/);
  book.readOnly = false;
  await pane.press("Dismiss");

  sheet.set("I1", [["Referrer_domain"]]);
  book.select("A:A");
  await pane.press("Company list");
  await pane.control("checkbox", "Replace Referrer_domain").scrollIntoViewIfNeeded();
  await stop("own-column", "You already have");
  await pane.split();
  book.addSheet("Report").set("A1", [[{ value: 0, formula: "=COUNTA(Sheet1!J:J)" }]]);
  await pane.press("Undo");
  await stop("undo-question", "Keep the results");
  await pane.press("Undo anyway");
  await stop("undone", "The split was undone.");
  await pane.press("Standard");

  await pane.openTab("Summary");
  await stop("summary", "distinct values");
  await pane.choose("Group by", "A parameter");
  await pane.choose("Show", "Sum of Sessions");
  await stop("summary-parameter", "distinct values");

  book.addSheet("Partners").set("A1", PARTNERS);
  await pane.openTab("Match");
  await stop("duplicates", "different links");
  await pane.setMode("Find in another list");
  await pane.choose("Look in", "Partners");
  await pane.choose("Match by", "Same site");
  await pane.press(/^Copy its columns/);
  await pane.control("checkbox", "Owner").check();
  await pane.press(/^Copy its columns/);
  await stop("match", "rows found");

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

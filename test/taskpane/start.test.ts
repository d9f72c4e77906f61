import { eventually, usePanes, withRows, type Pane } from "./pane";
import { VISITS } from "./samples";
import { DARK_THEME } from "./states";

const open = usePanes();

async function colourScheme(pane: Pane): Promise<string> {
  return pane.page.getByRole("main").evaluate((main) => getComputedStyle(main).colorScheme);
}

test.each([
  ["Office's dark theme", { theme: DARK_THEME }, "dark"],
  ["Office's light theme on a dark system", { context: { colorScheme: "dark" } }, "light"],
  ["the system, when Office tells no theme", { theme: null, context: { colorScheme: "dark" } }, "dark"],
] as const)("follows %s", async (_, options, expected) => {
  expect(await colourScheme(await open(options))).toBe(expected);
});

test("when the pane's code cannot be loaded, it says so and the formulas still work", async () => {
  const pane = await open();
  await pane.sees("Turn links into a table");
  await pane.page.route(/taskpane\.\w+\.js$/, (route) => route.abort());
  await pane.page.reload();
  await pane.page.getByText("The pane could not be loaded.").waitFor();
  expect(await pane.addIn.host.call([["DOMAIN", ["www.example.com"]]])).toEqual([[["example.com"]]]);

  await pane.press("Try again");
  await pane.page.getByText("The pane could not be loaded.").waitFor();

  await pane.page.unroute(/taskpane\.\w+\.js$/);
  pane.book.beliefs.reloadDetachesFunctions = true;
  await pane.press("Try again");
  await pane.sees("Turn links into a table");
  expect(await pane.addIn.host.call([["DOMAIN", ["www.example.com"]]])).toEqual([[["example.com"]]]);
});

test("started for the formulas alone, the pane reads nothing until it is shown", async () => {
  const pane = await open(withRows(VISITS, "F9"));
  const { host } = pane.addIn;
  await pane.sees("Turn links into a table");
  const HIDDEN = 1;
  await pane.page.addInitScript(`external.GetContext().GetInitialDisplayMode = () => ${HIDDEN}`);
  const answered = host.requests.length;
  await pane.page.reload();
  await pane.sees("Reading the selection");
  expect(host.requests).toHaveLength(answered);
  host.setPaneVisible(true);
  await pane.sees("Turn links into a table");
});

test("a closed pane leaves the workbook alone, and catches up when it is opened", async () => {
  const pane = await open(withRows(VISITS, "F9"));
  const { host } = pane.addIn;
  await pane.sees("Turn links into a table");
  host.setPaneVisible(false);
  const answered = host.requests.length;
  pane.book.select("A:A");
  await pane.page.waitForTimeout(600);
  expect(host.requests).toHaveLength(answered);
  host.setPaneVisible(true);
  await eventually(() => expect(host.requests.length).toBeGreaterThan(answered));
  await pane.sees("Link, A2:A6");
});

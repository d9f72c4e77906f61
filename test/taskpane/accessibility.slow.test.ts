import axe from "axe-core";
import { eventually, usePanes, withRows, type Pane } from "./pane";
import { STANDARD_CELLS, VISITS } from "./samples";
import { LOOKS, seedTour, tour } from "./states";

const open = usePanes();

async function axeFindings({ page }: Pane): Promise<string[]> {
  // Colours are measured, so they must have stopped changing.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** What sticks out of the pane sideways, and any main button of the footer that is out of view. */
function layoutFaults({ page }: Pane): Promise<string[]> {
  return page.evaluate(() => {
    const [body, footer] = document.querySelector("[role=tabpanel]:not([hidden])").children;
    const wide = [document.documentElement, body].filter((box) => box.scrollWidth > box.clientWidth);
    const hidden = [...footer.querySelectorAll("button")].filter(
      (button) => button.getBoundingClientRect().bottom > innerHeight,
    );
    return [...wide, ...hidden].map((element) => element.outerHTML.slice(0, 80));
  });
}

test.each(["light", "dark"])(
  "in the smallest pane, %s, axe finds nothing and everything fits",
  async (look) => {
    const pane = await open({ ...LOOKS[look], seed: seedTour, context: { viewport: { width: 270, height: 378 } } });
    await pane.page.evaluate(axe.source);
    const faults: string[] = [];
    let hasUsedPane = false;
    await tour(pane, async (state) => {
      const found = [...(await axeFindings(pane)), ...(await layoutFaults(pane))];
      hasUsedPane ||= state === "change-rows";
      if (hasUsedPane && (await pane.focused()) === "BODY") found.push("the focus is lost");
      faults.push(...found.map((fault) => `${state}: ${fault}`));
    });
    expect(faults).toEqual([]);
  },
  240_000,
);

test("a split, its bad rows and its Undo take the keyboard alone", async () => {
  const pane = await open(withRows(VISITS));
  const { keyboard } = pane.page;
  const hasFocus = (role, name) => pane.control(role, name).evaluate((element) => element === document.activeElement);
  async function tabTo(role, name) {
    for (let presses = 0; presses < 30 && !(await hasFocus(role, name)); presses++) await keyboard.press("Tab");
    expect(await hasFocus(role, name)).toBe(true);
  }

  await tabTo("tab", "Split");
  await keyboard.press("ArrowRight");
  await pane.sees("distinct values");
  await keyboard.press("End");
  await pane.sees("URL.DOMAIN");
  await keyboard.press("ArrowRight");
  await tabTo("radio", "Parts");
  await keyboard.press("ArrowRight");
  await pane.sees("parameters found");
  await keyboard.press("ArrowLeft");
  await tabTo("checkbox", "Scheme");
  await keyboard.press("Space");
  await tabTo("button", "Split");
  await keyboard.press("Enter");
  await pane.sees("Added columns C to G.");
  expect(pane.sheet.values("C2:G6")).toEqual(STANDARD_CELLS.map((row) => row.slice(1)));
  expect(await hasFocus("status", "Result")).toBe(true);

  await tabTo("button", "Go to the row that is not a URL");
  await keyboard.press("Enter");
  await pane.sees("A5: Not a URL");
  await tabTo("button", "Undo");
  await keyboard.press("Enter");
  await pane.sees("The split was undone.");
  expect(pane.sheet.values()).toEqual(VISITS);
  await eventually(async () => expect(await pane.focused()).toBe("Split"));
});

test("the focus stays in the tab when its control goes, but not on Replace after Done", async () => {
  const pane = await open(withRows(VISITS, "H30"));
  const steps = [
    ["Try sample data on a new sheet", "Preview"],
    ["Split", "Added columns"],
    ["Done", "Replaces"],
    ["Paste a list instead", "Paste one URL a line"],
    ["Use the selected cells instead", "Preview"],
  ];
  for (const [button, text] of steps) {
    await pane.control("button", button).click({ trial: true });
    await pane.control("button", button).press("Enter");
    await pane.sees(text);
    expect([button, await pane.focused()]).toEqual([button, expect.not.stringMatching(/BODY|Replace/)]);
  }
});

test("at 270 px, what is opened comes into view, and types and long names are not cut short", async () => {
  const name = "first_seen_in_the_newsletter_on";
  const pane = await open({
    ...withRows([["Link"], [`a.com/?${name}=2026-01-31&on=true`]]),
    context: { viewport: { width: 270, height: 378 } },
  });
  await pane.setMode("Parameters to columns");
  await pane.press("Use suggested types");
  const cutShort = await pane.control("list", "Parameters").evaluate((list) => {
    const pen = document.createElement("canvas").getContext("2d");
    return [...list.querySelectorAll<HTMLElement>("label, select")]
      .filter((element) => {
        if (!(element instanceof HTMLSelectElement)) return element.scrollWidth > element.clientWidth;
        const { font, paddingLeft, paddingRight } = getComputedStyle(element);
        pen.font = font;
        const room = element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        return pen.measureText(element.selectedOptions[0].text).width > room;
      })
      .map((element) => element.outerHTML);
  });
  expect(cutShort).toEqual([]);

  await pane.openOptions();
  const isOnTop = (element: Element): boolean => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === element;
  };
  await eventually(async () => expect(await pane.control("combobox", "Where").evaluate(isOnTop)).toBe(true));
  await pane.setMode("Parts");
  await pane.press("Show all parts");
  await eventually(async () => expect(await pane.page.getByRole("searchbox").evaluate(isOnTop)).toBe(true));
});

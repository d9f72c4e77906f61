// Takes the pictures in docs/images from the production build: npx tsx test/taskpane/screenshots.ts
// Given a folder, it takes every state of the pane there instead, at each width and in each theme.
import { join } from "node:path";
import { openAddIn } from "../host/browser";
import { launchBrowser } from "../support/browser";
import { serveSite } from "../support/site";
import { Pane } from "./pane";
import { LOOKS, seedTour, tour } from "./states";

const SIZES = [
  { width: 270, height: 378 },
  { width: 320, height: 720 },
];

const FOR_THE_DOCS: Record<string, string> = {
  "split-light-320": "pane-split.png",
  "summary-dark-320": "pane-summary.png",
  "match-light-320": "pane-match.png",
  "functions-light-320": "pane-functions.png",
};

async function main(folder?: string): Promise<void> {
  const pathOf = (name: string): string | undefined =>
    folder
      ? join(folder, `${name}.png`)
      : FOR_THE_DOCS[name] && join(__dirname, "../../docs/images", FOR_THE_DOCS[name]);
  const [browser, site] = await Promise.all([launchBrowser(), serveSite()]);
  try {
    for (const [look, { theme, context }] of Object.entries(LOOKS)) {
      for (const viewport of SIZES) {
        const variant = `-${look}-${viewport.width}`;
        if (!folder && !Object.keys(FOR_THE_DOCS).some((name) => name.endsWith(variant))) continue;
        const options = { seed: seedTour, theme, context: { ...context, viewport, deviceScaleFactor: folder ? 1 : 2 } };
        const pane = new Pane(await openAddIn(browser, site, options));
        await tour(pane, async (state) => {
          const path = pathOf(state + variant);
          if (!path) return;
          await pane.page.mouse.move(0, 0);
          await pane.page.screenshot({ path, animations: "disabled" });
        });
        await pane.addIn.close();
      }
    }
  } finally {
    await browser.close();
    site.close();
  }
}

void main(process.argv[2]);

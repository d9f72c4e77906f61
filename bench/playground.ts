// How long the built playground takes, with nothing cached, to show its formulas' results and the pane's preview.
import { launchBrowser } from "../test/support/browser";
import { openPlayground } from "../test/support/playground";
import { serveSite } from "../test/support/site";

const RUNS = 7;

async function main(): Promise<void> {
  const site = await serveSite();
  const seconds: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const browser = await launchBrowser();
    const { page } = await openPlayground(browser, `${site.origin}/playground.html`);
    await page.getByRole("group", { name: "Preview" }).waitFor();
    seconds.push((await page.evaluate(() => performance.now())) / 1000);
    await browser.close();
  }
  site.close();
  const shown = seconds.sort((a, b) => a - b).map((each) => each.toFixed(2));
  console.log(`Usable after ${shown[RUNS >> 1]} s, the median of ${shown.join(", ")}.`);
}

void main();

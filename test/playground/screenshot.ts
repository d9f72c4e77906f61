// Retakes docs/images/playground.png from the last build: npx tsx test/playground/screenshot.ts
import { join } from "node:path";
import { launchBrowser } from "../support/browser";
import { openPlayground } from "../support/playground";
import { serveSite } from "../support/site";

async function takeScreenshot() {
  const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
  const { page, goTo } = await openPlayground(browser, `${site.origin}/playground.html`);
  await page.setViewportSize({ width: 1240, height: 790 });
  await page.getByRole("group", { name: "Preview" }).waitFor();
  await goTo("A2");
  await page.waitForTimeout(3000);
  await page.screenshot({ path: join(__dirname, "../../docs/images/playground.png") });
  await browser.close();
  site.close();
}

void takeScreenshot();

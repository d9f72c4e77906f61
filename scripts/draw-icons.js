// Renders assets/icon.svg at the sizes that the manifest names. Run it after changing the drawing.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { chromium } = require("playwright-core");
const { findBrowser } = require("./find-browser");

const ASSETS = join(__dirname, "../assets");
const SIZES = [16, 32, 64, 80];

async function drawIcons() {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage();
  await page.setContent(`<body style="margin:0;display:grid">${readFileSync(join(ASSETS, "icon.svg"), "utf8")}`);
  for (const size of SIZES) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: join(ASSETS, `icon-${size}.png`), omitBackground: true });
  }
  await browser.close();
}

drawIcons();

const { existsSync } = require("node:fs");
const { delimiter, join } = require("node:path");

/** The path of an installed Chrome, Edge or Chromium, if there is one. */
function findBrowser() {
  const commands = ["chromium", "chromium-browser", "google-chrome", "microsoft-edge"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => commands.map((name) => join(folder, name)));
  return [process.env.BROWSER_PATH, ...onPath].find((path) => path && existsSync(path));
}

module.exports = { findBrowser };

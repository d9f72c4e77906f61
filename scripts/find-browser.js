const { existsSync } = require("node:fs");
const { homedir } = require("node:os");
const { delimiter, join } = require("node:path");
const { chromium } = require("playwright-core");

const COMMANDS = ["google-chrome", "google-chrome-stable", "microsoft-edge", "chromium", "chromium-browser"];
const MAC_APPS = ["Google Chrome", "Microsoft Edge", "Chromium"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];

function within(folders, paths) {
  return paths.flatMap((path) => folders.filter(Boolean).map((folder) => join(folder, path)));
}

/** The path of an installed Chrome, Edge or Chromium, if there is one. BROWSER_PATH names one kept elsewhere. */
function findBrowser() {
  const { BROWSER_PATH, PATH = "", LOCALAPPDATA, ProgramFiles } = process.env;
  if (BROWSER_PATH) return BROWSER_PATH;
  return [
    ...within(PATH.split(delimiter), COMMANDS),
    ...within(
      ["/Applications", join(homedir(), "Applications")],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...within([ProgramFiles, process.env["ProgramFiles(x86)"], LOCALAPPDATA], WINDOWS_PROGRAMS),
    chromium.executablePath(),
  ].find(existsSync);
}

module.exports = { findBrowser };

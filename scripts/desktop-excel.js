const { spawnSync } = require("node:child_process");
const { existsSync } = require("node:fs");

function hasDesktopExcel() {
  if (process.platform === "win32") return spawnSync("reg", ["query", "HKCR\\Excel.Application"]).status === 0;
  return process.platform === "darwin" && existsSync("/Applications/Microsoft Excel.app");
}

module.exports = { hasDesktopExcel };

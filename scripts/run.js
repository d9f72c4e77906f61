const { spawnSync } = require("node:child_process");
const { join } = require("node:path");

/** Runs a fixed command line in the project's folder, and ends this script if it fails. */
function run(commandLine) {
  const { status } = spawnSync(commandLine, { cwd: join(__dirname, ".."), shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

module.exports = { run };

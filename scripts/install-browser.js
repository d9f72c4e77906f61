// Installs Chromium for the tests, unless a Chrome, Edge or Chromium is present.
const { existsSync, readFileSync } = require("node:fs");
const { findBrowser } = require("./find-browser");
const { run } = require("./run");

function installBrowser() {
  // Debian packages Chromium itself. Ubuntu has it only as a snap, which containers cannot run.
  if (existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"))) {
    const aptGet = `${process.getuid() === 0 ? "" : "sudo "}env DEBIAN_FRONTEND=noninteractive apt-get`;
    run(`${aptGet} update -qq && ${aptGet} install -y -qq --no-install-recommends chromium fonts-liberation`);
  } else {
    run(`npx playwright-core install --no-shell ${existsSync("/usr/bin/apt-get") ? "--with-deps " : ""}chromium`);
  }
}

if (!findBrowser()) {
  console.log("The tests need Chrome, Edge or Chromium, and none was found. Installing Chromium.");
  installBrowser();
}

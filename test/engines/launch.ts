import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Debian keeps WebKitGTK's browser out of the PATH. */
function miniBrowser(): string {
  const { stdout } = spawnSync("dpkg", ["--listfiles", "libwebkit2gtk-4.1-0"], { encoding: "utf8" });
  const path = /^.+\/MiniBrowser$/m.exec(stdout)?.[0];
  if (!path) throw new Error("WebKit is not installed. Run bash .ci/install-packages.");
  return path;
}

/** The command line that opens an address in each engine, given an empty home folder. */
const COMMANDS = {
  WebKit: () => ["xvfb-run", "--auto-servernum", miniBrowser()],
  Firefox(home: string) {
    // Firefox calls its maker's servers as it starts. With no names resolved, only loopback is in reach.
    writeFileSync(join(home, "user.js"), 'user_pref("network.dns.disabled", true);');
    return ["firefox-esr", "--headless", "--no-remote", "--profile", home];
  },
};

export type Engine = keyof typeof COMMANDS;

export interface Launched {
  /** Rejects, with what the browser printed, when it ends or cannot start. */
  ended: Promise<never>;
  close(): Promise<void>;
}

export function launch(engine: Engine, address: string): Launched {
  const home = mkdtempSync(join(tmpdir(), "url-tools-engine-"));
  const [program, ...options] = COMMANDS[engine](home);
  // In a process group of its own, so that its display and helpers end with it.
  const browser = spawn(program, [...options, address], {
    detached: true,
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home },
  });
  let output = "";
  for (const stream of [browser.stdout, browser.stderr]) stream.on("data", (chunk) => (output += chunk));
  const ended = once(browser, "close").then(() => Promise.reject(new Error(`${engine} ended.\n${output}`)));
  const gone = ended.catch(() => {});

  async function close(): Promise<void> {
    if (browser.pid && browser.exitCode === null && !browser.signalCode) process.kill(-browser.pid);
    await gone;
    rmSync(home, { recursive: true, maxRetries: 5 });
  }
  return { ended, close };
}

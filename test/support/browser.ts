import { chromium, type Browser } from "playwright-core";
import { findBrowser } from "../../scripts/find-browser";

/** Starts a headless browser that can resolve no name, so nothing but loopback is in reach. */
export function launchBrowser(extraFlags: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: findBrowser(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ...extraFlags,
    ],
  });
}

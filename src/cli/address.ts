import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Where the built files say that they are hosted. */
const BUILT_ADDRESS = "https://localhost:3000";

/** The files that hold the hosting address. */
export const ADDRESSED_FILES = ["manifest.xml", "functions.json"];

/** Checks a hosting address, and gives it without a final slash, in characters that XML and JSON take as they are. */
export function parseSiteAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "https:" || /["&'<>]/.test(url.host)) {
    throw new Error("--url must be an https address, such as https://example.com/url-tools: Excel loads no other.");
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new Error("--url must be a folder's address, with no user name, ?query or #fragment.");
  }
  return url.origin + url.pathname.replace(/\/+$/, "").replace(/&/g, "%26");
}

/** One of the addressed files, as it must read when hosted at `address`. */
export function readAddressed(build: string, file: string, address: string): string {
  return readFileSync(join(build, file), "utf8").split(BUILT_ADDRESS).join(address);
}

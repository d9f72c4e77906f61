import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Where the built files say that they are hosted. */
const BUILT_ADDRESS = "https://localhost:3000";

/** The files that hold the hosting address. */
export const ADDRESSED_FILES = ["manifest.xml", "functions.json"];

/** The last piece of an address that names a file. A dot alone does not tell: folders are called v0.2 or chart.js. */
const FILE_NAME = /\/([^/]*\.(xml|html?|json|php|aspx?)|functions\.js|taskpane\.js)$/i;

/** Checks a hosting address, and gives it without a final slash, in characters that XML and JSON take as they are. */
export function parseSiteAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "https:" || /["&'<>]/.test(url.host)) {
    throw new Error("--url must be an https address, such as https://example.com/url-tools: Excel loads no other.");
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new Error("--url must be a folder's address, with no user name, ?query or #fragment.");
  }
  const path = url.pathname.replace(/\/+$/, "").replace(/&/g, "%26");
  if (FILE_NAME.test(path)) {
    throw new Error(`--url must be a folder's address, not a file's: try ${url.origin}${path.replace(FILE_NAME, "")}`);
  }
  return url.origin + path;
}

/** One of the addressed files, as it must read when hosted at `address`. */
export function readAddressed(build: string, file: string, address: string): string {
  return readFileSync(join(build, file), "utf8").split(BUILT_ADDRESS).join(address);
}

/** What makes Excel on the web sideload the add-in served at `address`, when it follows a workbook's address. */
export function sideloadingSuffix(build: string, address: string): string {
  const [, id] = /<Id>(.+)<\/Id>/.exec(readFileSync(join(build, "manifest.xml"), "utf8"))!;
  const port = new URL(address).port || "443";
  return `&wdaddindevserverport=${port}&wdaddinmanifestfile=manifest.xml&wdaddinmanifestguid=${id}`;
}

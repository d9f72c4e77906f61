import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

export const CDN = "https://appsforoffice.microsoft.com/lib/1/hosted/";

/** A script that makes office.js check each API it guards against the host's requirement sets. */
export const ENFORCE_REQUIREMENT_SETS =
  "Office.onReady().then(() => { OfficeExtension.CommonUtility._doApiNotSupportedCheck = true; })";

const FOLDER = join(dirname(require.resolve("@microsoft/office-js/package.json")), "dist");

/** The installed copy of a file on Microsoft's CDN. */
export function localCopyOf(url: string): string | undefined {
  const path = join(FOLDER, url.slice(CDN.length));
  return url.startsWith(CDN) && !url.includes("telemetry") && existsSync(path) ? path : undefined;
}

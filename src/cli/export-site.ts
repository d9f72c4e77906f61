import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ADDRESSED_FILES, readAddressed } from "./address";

/** Lists what an export wrote, so that the next one replaces those files and no others. */
const RECORD = "url-tools-site.json";

/** What version control, file managers and web hosts keep in a site's folder. An export leaves these alone. */
const HOUSEKEEPING = /^(\..*|Thumbs\.db|desktop\.ini|CNAME|_headers|web\.config|staticwebapp\.config\.json)$/i;

type Digests = Record<string, string>;

function digestOf(content: Buffer | string): string {
  return createHash("sha256").update(content).digest("hex");
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !HOUSEKEEPING.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(join(folder, entry.name)).map((file) => `${entry.name}/${file}`) : entry.name,
    );
}

function recordedIn(folder: string): Digests | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, RECORD), "utf8")).files;
  } catch {
    return undefined;
  }
}

/** The files that an earlier export left in the folder. Throws if it holds anything else. */
function earlierExport(folder: string): string[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Choose a new or empty folder.`);
  const recorded = recordedIn(folder);
  const isOurs = (file: string): boolean =>
    !!recorded &&
    (file === RECORD || (file in recorded && recorded[file] === digestOf(readFileSync(join(folder, file)))));
  const files = filesIn(folder);
  const other = files.find((file) => !isOurs(file));
  if (other) throw new Error(`${folder} holds other or edited files, such as ${other}. Choose a new or empty folder.`);
  return files;
}

function siteFiles(build: string, address: string): Map<string, Buffer | string> {
  const site = new Map<string, Buffer | string>([["index.html", readFileSync(join(build, "playground.html"))]]);
  for (const file of filesIn(build).filter((file) => !file.startsWith("cli.") && file !== "notices/cli.txt")) {
    const isAddressed = ADDRESSED_FILES.includes(file);
    site.set(file, isAddressed ? readAddressed(build, file, address) : readFileSync(join(build, file)));
  }
  const files: Digests = Object.fromEntries([...site].map(([file, content]) => [file, digestOf(content)]));
  return site.set(RECORD, JSON.stringify({ version: 1, files }, null, 2));
}

/** Writes the built add-in to `folder` as a static site for `address`. */
export function exportSite(build: string, address: string, folder: string): void {
  const outdated = earlierExport(folder);
  const site = siteFiles(build, address);
  for (const file of outdated) rmSync(join(folder, file));
  for (const [file, content] of site) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}

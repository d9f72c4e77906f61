import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { dirname, join } from "node:path";
import { addressesIn, brokenAddresses } from "../support/manifest";
import { expectRefusal, newFolder, run } from "./command";

const ADDRESS = "https://example.com/url-tools";
const exportTo = (folder: string, address = ADDRESS) => run("site", "--url", address, "--out", folder);
const digestOf = (content) => createHash("sha256").update(content).digest("hex");

function contentsOf(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path));
  return paths.filter((path) => statSync(path).isFile()).map((path) => [path, digestOf(readFileSync(path))]);
}

test.each([
  [ADDRESS, ADDRESS],
  ["https://example.com", "https://example.com"],
  ["https://example.com/tools.js/v0.2", "https://example.com/tools.js/v0.2"],
  [" HTTPS://Example.com:8443/a/b/ ", "https://example.com:8443/a/b"],
  ["https://example.com/R&D $& <tools>", "https://example.com/R%26D%20$%26%20%3Ctools%3E"],
])("every address in a site for %j names a file that exists", (typed, root) => {
  const folder = join(newFolder(), "new", "site");
  expect(exportTo(folder, typed).stdout).toContain(`${root}/manifest.xml`);
  expect(addressesIn(folder)).toEqual(expect.arrayContaining([`${root}/taskpane.html`, `${root}/help.html#domain`]));
  expect(brokenAddresses(folder, root)).toEqual([]);
});

test("a site has a front page and the licences, and neither the command nor the development address", () => {
  const folder = newFolder();
  exportTo(folder);
  const read = (file) => readFileSync(join(folder, file), "utf8");
  expect(read("index.html")).toBe(read("playground.html"));
  expect(read("notices/LICENSE")).toMatch("URL Tools contributors");
  expect(read("notices/third-party-notices.md")).toMatch("Mozilla Public License");
  expect(read("notices/functions.txt")).toMatch(/^tldts .+ \(MIT\)$/m);
  expect(read("notices/taskpane.txt")).toMatch(/^@fluentui\/react-button /m);
  expect(read("notices/playground.txt")).toMatch(/^@univerjs\/core .+ \(Apache-2.0\)$/m);
  expect(existsSync(join(folder, "cli.js"))).toBe(false);
  expect(contentsOf(folder).filter(([path]) => readFileSync(path).includes("https://localhost:3000"))).toEqual([]);
});

test("an earlier export is replaced, and files that only it had are removed", () => {
  const folder = newFolder();
  exportTo(folder, "https://old.example.com");
  const record = JSON.parse(readFileSync(join(folder, "url-tools-site.json"), "utf8"));
  record.files["taskpane.old.js"] = digestOf("old");
  writeFileSync(join(folder, "taskpane.old.js"), "old");
  writeFileSync(join(folder, "url-tools-site.json"), JSON.stringify(record));

  expect(exportTo(folder).status).toBe(0);
  expect(brokenAddresses(folder, ADDRESS)).toEqual([]);
  expect(existsSync(join(folder, "taskpane.old.js"))).toBe(false);
});

test.each([
  ["a file of its own", "index.html", false],
  ["a file named like the export's record", "url-tools-site.json", false],
  ["a file added to an export", "notes.txt", true],
  ["an edited export", "manifest.xml", true],
])("a folder with %s is refused and left as it was", (_, file, exported) => {
  const folder = newFolder();
  if (exported) exportTo(folder);
  appendFileSync(join(folder, file), "mine");
  const before = contentsOf(folder);
  expectRefusal(exportTo(folder, "https://example.org"), `such as ${file}`);
  expect(contentsOf(folder)).toEqual(before);
});

test("what git, the file manager and the host keep in the folder is left alone", () => {
  const folder = newFolder();
  const kept = [".git/refs/heads/main", ".nojekyll", ".DS_Store", "assets/.DS_Store", "assets/Thumbs.db", "CNAME"];
  for (const path of kept.map((file) => join(folder, file))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "mine");
  }
  const before = contentsOf(folder);
  expect([exportTo(folder, "https://old.example.com").status, exportTo(folder).status]).toEqual([0, 0]);
  expect(brokenAddresses(folder, ADDRESS)).toEqual([]);
  expect(contentsOf(folder)).toEqual(expect.arrayContaining(before));
});

test("a file is refused as the folder", () => {
  const file = join(newFolder(), "site");
  writeFileSync(file, "mine");
  expectRefusal(exportTo(file), "is a file");
});

test.each([
  ["http://example.com", "https address"],
  ["example.com/url-tools", "https address"],
  ["https://a&b.example.com", "https address"],
  ["https://example.com/?v=1", "?query"],
  ["https://example.com/#top", "#fragment"],
  ["https://example.com/url-tools/manifest.xml", /not a file's: try https:\/\/example.com\/url-tools$/m],
  ["https://example.com/Manifest.XML/", /try https:\/\/example.com$/m],
  ["https://example.com/url-tools/index.html", "not a file's"],
  ["https://me:secret@example.com", "user name"],
])("the address %s is refused, and nothing is written", (address, reason) => {
  const folder = join(newFolder(), "site");
  expectRefusal(exportTo(folder, address), reason);
  expect(existsSync(folder)).toBe(false);
});

test("an empty --out is refused", () => expectRefusal(exportTo(""), "--out"));

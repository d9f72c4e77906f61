import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PARTS } from "../../src/core";
import type { FunctionInfo } from "../../src/reference";
import { EXAMPLES } from "../../src/reference/examples";
import { referenceMarkdown } from "../../src/reference/reference-markdown";
import { DIST } from "../support/site";
import { loadBareAddIn } from "./bare-add-in";

const metadata = JSON.parse(readFileSync(join(DIST, "functions.json"), "utf8"));
const functions: FunctionInfo[] = metadata.functions;
const ids = functions.map(({ id }) => id).sort();
const registered = loadBareAddIn();

/** Workbooks store these. Add to the end of a line, or add a line; change nothing. */
const RELEASED = `
  SCHEME url | HOST url drop_www? | DOMAIN url hosted? | SUBDOMAIN url hosted? | SITENAME url hosted?
  SUFFIX url hosted? | PORT url | ORIGIN url | PATH url decode? | QUERY url | FRAGMENT url | SEGMENT url n?
  PARAM url name if_missing? instance? | PARAMS url positions? | PARAMSJSON url names?
  PARTS url parts? headers? strict? hosted? | COUNTBY url part? weights? | ISVALID url strict? | CHECK url strict?
  CLEAN url also_remove? keep? | SETPARAM url names values | KEY url level? | BESTMATCH url patterns
  RESOLVE base link | UNWRAP url | FINDALL text n? | REFERRER url field? | ENCODE text | DECODE text plus_is_space?
  DEFANG text | REFANG text | REPAIR url | CHANNEL source medium? campaign? | ACCOUNT url | ITEMID url
  CLOSEST url pages min_score? details? | TARGET cell`;

test("ids and argument order are the released ones", () => {
  const signatures = functions.map(({ id, parameters }) =>
    [id, ...parameters.map(({ name, optional }) => (optional ? `${name}?` : name))].join(" "),
  );
  expect(signatures.sort()).toEqual(
    RELEASED.trim()
      .split(/\s*[|\n]\s*/)
      .sort(),
  );
});

test("the bundle registers just the functions of functions.json, with as many parameters", () => {
  expect(Object.keys(registered).sort()).toEqual(ids);
  for (const { id, parameters } of functions) expect([id, registered[id]!.length]).toEqual([id, parameters.length]);
});

test.each(functions)("$id takes and gives ranges, and explains itself", ({ id, ...info }) => {
  expect(info.result.dimensionality).toBe("matrix");
  expect(info.parameters[0]).toMatchObject({ dimensionality: "matrix" });
  for (const { description } of [info, ...info.parameters]) expect(description).toMatch(/^.{10,200}\.$/);
  for (const { name, type } of info.parameters) if (["url", "base", "link"].includes(name)) expect(type).toBe("any");
  expect(info.helpUrl).toBe(`https://localhost:3000/help.html#${id.toLowerCase()}`);
  expect(readFileSync(join(DIST, "help.html"), "utf8")).toContain(`id="${id.toLowerCase()}"`);
});

test("only one of the two flags that together crash Excel 2021 is set", () => {
  expect(Object.keys(metadata).sort()).toEqual(["allowCustomDataForDataTypeAny", "functions"]);
});

test("functions.js is at most 120 kB gzipped", () => {
  expect(gzipSync(readFileSync(join(DIST, "functions.js"))).length).toBeLessThanOrEqual(120_000);
});

test("every function has examples", () => {
  expect(Object.keys(EXAMPLES).sort()).toEqual(ids);
});

test.each(PARTS.filter(({ functionId }) => functionId))("$functionId gives the part $name", ({ name, functionId }) => {
  const urls = [
    ["https://u:p@www.a.co.uk:81/b/c.d?e=1&gclid=2#f"],
    ["https://www.google.com/url?q=http://a.com"],
    ["n/a"],
  ];
  expect(registered[functionId!]!(urls)).toEqual(registered.PARTS!(urls, [[name]]));
});

test("docs/functions.md is what `npm run docs` writes", () => {
  const written = readFileSync(join(__dirname, "../../docs/functions.md"), "utf8");
  expect(written.replaceAll("\r\n", "\n")).toBe(referenceMarkdown(functions));
});

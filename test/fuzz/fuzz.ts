import assert from "node:assert/strict";
import { getPublicSuffix } from "tldts";
import * as core from "../../src/core";
import { named } from "../../src/core/query/parameters";
import { parseText } from "../../src/core/read/parse";
import { readPlainUrl } from "../../src/core/read/plain-url";
import { publicSuffixStart } from "../../src/core/read/public-suffix";
import { ourPlace, standardPlace, unmendedWebText } from "../core/oracle";
import { awkwardUrl } from "./awkward-urls";
import { seededRandom } from "./random";
import { checkDefangedForm, checkStaysDefanged, checkStoredForm } from "./stored-forms";

/** How often each comparison had something to compare, so that none can pass by never being reached. */
export interface Reached {
  plainUrl: number;
  suffix: number;
  foundParameter: number;
  standard: number;
  storedForm: number;
  defangedForm: number;
}

const PAGE = core.read("https://example.com/a/b?c");
const SETTINGS = core.settingsOf(["a"], ["new value"]);
const PATTERNS = new core.PatternIndex(["example.com", "a.co.uk/a", "/b"]);
const STRICT = { scheme: true, spaces: true };

function checkFastPaths(cell: string, reading: core.Reading, reached: Reached): void {
  if (readPlainUrl(cell, reading.text)) {
    reached.plainUrl++;
    assert.deepEqual(reading, parseText(cell));
  }
  for (const { get, fastPath } of core.PARTS) {
    for (const hosted of fastPath ? [false, true] : []) {
      const value = fastPath!(cell, hosted);
      if (value !== undefined) assert.equal(value, get(parseText(cell), hosted));
    }
  }
  if (reading.hostType === "name") {
    reached.suffix++;
    assert.equal(
      getPublicSuffix(reading.asciiHost, { extractHostname: false }),
      reading.asciiHost.slice(publicSuffixStart(reading.asciiHost)),
    );
  }
  for (const name of ["a", "utm_source", "É"]) {
    const expected = named(core.parametersOf(reading), name)[0]?.value;
    if (expected !== undefined) reached.foundParameter++;
    assert.equal(core.parameterValue(reading, name), expected);
  }
}

function checkStandard(reading: core.Reading, reached: Reached): void {
  const text = unmendedWebText(reading);
  if (text === undefined) return;
  const standard = standardPlace(text);
  // The Standard takes an ASCII host as it is. Older versions of its reference parser check "xn--" labels.
  if (!standard && reading.host.includes("xn--") && reading.host === reading.asciiHost) return;
  reached.standard++;
  assert.deepEqual(ourPlace(reading), standard);
}

function checkEdits(cell: string, reading: core.Reading): void {
  const cleaned = core.clean(reading);
  assert.equal(core.clean(core.read(cleaned)), cleaned);
  const edited = core.read(core.setParameters(reading, SETTINGS));
  if (edited.kind !== "blank") {
    assert.equal(core.parameterValue(edited, "a", core.ALL_INSTANCES), "new value");
    assert.equal(edited.host, reading.host);
  }
  core.resolve(PAGE, cell);
  core.resolve(reading, "../x");
  core.refang(core.defang(cell));
  core.decode(core.encode(cell));
  PATTERNS.find(reading);
}

/** Throws at the first cell that crashes the core or breaks one of its promises. */
export function fuzz(seed: number, count: number): Reached {
  const random = seededRandom(seed);
  const reached: Reached = {
    plainUrl: 0,
    suffix: 0,
    foundParameter: 0,
    standard: 0,
    storedForm: 0,
    defangedForm: 0,
  };
  for (let index = 0; index < count; index++) {
    const cell = awkwardUrl(random);
    try {
      const reading = core.read(cell);
      checkFastPaths(cell, reading, reached);
      checkStandard(reading, reached);
      checkEdits(cell, reading);
      if (checkStoredForm(reading, random)) reached.storedForm++;
      if (checkDefangedForm(reading)) reached.defangedForm++;
      if (reading.isDefanged) checkStaysDefanged(reading);
      for (const part of core.PARTS) part.get(reading, index % 2 === 0);
      const refused = core.read(cell, STRICT);
      if (refused.kind === "unreadable") assert.notEqual(core.findingOf(refused), "");
    } catch (cause) {
      throw new Error(`Cell ${index} of seed ${seed}: ${JSON.stringify(cell)}\n${String(cause)}`, { cause });
    }
  }
  return reached;
}

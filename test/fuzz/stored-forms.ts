import assert from "node:assert/strict";
import * as core from "../../src/core";
import type { Random } from "./random";

const { PART } = core;
const COMPARED = [PART.scheme, PART.user, PART.host, PART.port, PART.path, PART.query, PART.fragment];

/** Each way that a program stores a link, with the characters that it cannot hold. */
const FORMS: [store: (link: string) => string, cannotHold: RegExp][] = [
  [(link) => `[Our shop](${link})`, /[\s()]/],
  [(link) => `<${link}|Our shop>`, /[\s<>|*]/],
  [(link) => `Our shop#${link}#`, /#/],
  [(link) => `#${link}#`, /#/],
  [encodeURIComponent, /\p{Surrogate}|\p{Cc}/u],
  [(link) => link.replaceAll("/", "\\/"), /\\/],
  [(link) => `${link}_x000D_`, /^$/],
];

function partsOf(reading: core.Reading, parts = COMPARED): core.CellValue[] {
  return parts.map((part) => part.get(reading, false));
}

function isSoundWebLink({ kind, scheme, mistypedScheme, isDefanged }: core.Reading): boolean {
  return kind === "url" && /^https?$/.test(scheme) && !mistypedScheme && !isDefanged;
}

/** A link reads the same however it is stored. False if there was nothing to compare. */
export function checkStoredForm(reading: core.Reading, random: Random): boolean {
  const [store, cannotHold] = random.pick(FORMS);
  if (!isSoundWebLink(reading) || cannotHold.test(reading.text)) return false;
  assert.deepEqual(partsOf(core.read(store(reading.text))), partsOf(reading));
  return true;
}

/** A link with its scheme and host defanged reads the same too. False if there was nothing to compare. */
export function checkDefangedForm(reading: core.Reading): boolean {
  const { text, pathStart } = reading;
  const root = text.slice(0, pathStart);
  if (!isSoundWebLink(reading) || !/^https?:\/\/[\w.:-]+$/.test(root) || /[[({#\\]/.test(text)) return false;
  const defanged = core.read(root.replace("tt", "xx").replaceAll(".", "[.]") + text.slice(pathStart));
  assert.equal(core.findingOf(defanged), "Defanged");
  assert.deepEqual(partsOf(defanged), partsOf(reading));
  checkStaysDefanged(defanged);
  return true;
}

const PAGE = core.read("https://page.invalid/a");
const SETTINGS = core.settingsOf(["a"], ["1"]);

/** Nothing that gives a whole link gives a working one for a defanged cell. */
export function checkStaysDefanged(reading: core.Reading): void {
  const parts = [PART.origin, PART.address, PART.clean, PART.unwrapped, PART.repaired];
  const resolved = [core.resolve(reading, "../x"), core.resolve(PAGE, reading.text)];
  for (const link of [...partsOf(reading, parts), core.setParameters(reading, SETTINGS), ...resolved]) {
    const made = core.read(link);
    assert.ok(made.isDefanged || made.host === "" || made.host === PAGE.host, `${link} is clickable`);
  }
}

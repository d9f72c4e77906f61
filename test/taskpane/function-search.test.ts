import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PARTS } from "../../src/core";
import { FUNCTION_WORDS, PART_WORDS } from "../../src/reference/everyday-words";
import { searchFunctions } from "../../src/reference/search";
import { DIST } from "../support/site";

const { functions } = JSON.parse(readFileSync(join(DIST, "functions.json"), "utf8"));
const ids = functions.map(({ id }) => id);
const find = searchFunctions(functions);
const idsFor = (search) => find(search).map(({ info }) => info.id);

test.each([
  ["hostname", "HOST"],
  ["query string", "QUERY"],
  ["validate", "ISVALID"],
  [" Is Valid ", "ISVALID"],
  ["=URL.DOMAIN(A2)", "DOMAIN"],
  ["=url.dom", "DOMAIN"],
  ["=domain(A2)", "DOMAIN"],
  ['=IFERROR(URL.PARAM(A2;"path"),"")', "PARAM"],
  ["get the domain name from a URL", "DOMAIN"],
  ["domian", "DOMAIN"],
  ["remove UTM tags", "CLEAN"],
  ["duplicates", "KEY"],
  ["decoding", "DECODE"],
  ["last folder", "SEGMENT"],
  ["GA4", "CHANNEL"],
  ["fix broken links", "REPAIR"],
  ["twitter handle", "ACCOUNT"],
  ["youtube video id", "ITEMID"],
  ["redirect map", "CLOSEST"],
  ["hyperlink", "TARGET"],
])("%j finds %s first", (search, id) => expect(idsFor(search)[0]).toBe(id));

test.each([
  ["tld", "tld"],
  ["Top-level domain", "tld"],
  ["extension", "extension"],
  ["filename", "file"],
  ["language", "locale"],
])("%j finds the part %s first", (search, part) => {
  expect(find(search)[0]).toMatchObject({ info: { id: "PARTS" }, otherArguments: [part] });
});

test("each function is first for its own name, and each part is found by its name", () => {
  expect(ids.map((id) => idsFor(`=URL.${id}(A2)`)[0])).toEqual(ids);
  expect(PARTS.filter(({ name, functionId }) => !idsFor(name).includes(functionId ?? "PARTS"))).toEqual([]);
});

test.each(["", "  ", "=", "=URL.", "url"])("%j lists every function in order", (search) => {
  expect(idsFor(search)).toEqual(ids);
});

test("every function has everyday words, and no words are for something that does not exist", () => {
  expect(Object.keys(FUNCTION_WORDS).sort()).toEqual([...ids].sort());
  expect(PARTS.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(PART_WORDS)));
});

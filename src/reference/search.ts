import MiniSearch, { type SearchOptions } from "minisearch";
import { PARTS } from "../core";
import { FUNCTION_WORDS, PART_WORDS } from "./everyday-words";
import { plainestUsage, type Usage } from "./formula-text";
import type { FunctionInfo } from "./metadata";

export interface Found extends Usage {
  description: string;
}

/** One thing to find, with its texts from the most telling to the least. */
interface Entry {
  found: Found;
  name: string;
  words: string;
  details: string;
}

/** In any search, and telling nothing. */
const FILLER = new Set(
  "a an the of to in on for from and or it if my i how do what get extract url urls link links".split(" "),
);

/** Tried in turn until one finds something: every word, then some of them, then misspellings. */
const ATTEMPTS: SearchOptions[] = [{ combineWith: "AND" }, { combineWith: "OR" }, { fuzzy: 0.25 }];

function functionEntry(info: FunctionInfo): Entry {
  const parts = PARTS.filter(({ functionId }) => functionId === info.id);
  return {
    found: { ...plainestUsage(info), description: info.description },
    name: info.name,
    words: [FUNCTION_WORDS[info.id], ...parts.flatMap(({ name, label }) => [name, label])].join(" "),
    details: [info.description, ...info.parameters.map(({ name }) => name)].join(" "),
  };
}

/** A part with no function of its own is found as the call of PARTS that gives it. */
function partEntries(info: FunctionInfo): Entry[] {
  return PARTS.filter(({ functionId }) => !functionId).map(({ name, label, description }) => ({
    found: { info, otherArguments: [name], description: `"${name}": ${description}.` },
    name: "",
    words: [name, label, PART_WORDS[name]].join(" "),
    details: description,
  }));
}

/** Of a formula, whole or begun, only the function's name counts. */
function wordsOf(search: string): string[] {
  const called = /(?:^|[^\w./])url\.(\w*)/i.exec(search) ?? /(\w+)\(/.exec(search);
  const words: string[] = (called?.[1] ?? search).toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return words.filter((word) => !FILLER.has(word));
}

function stem(term: string): string {
  return term.toLowerCase().replace(/^(.{4,}?)(ing|es|e|s)$/, "$1");
}

/** Makes the search of the Functions tab, which gives each function at most once, the best match first. */
export function searchFunctions(functions: readonly FunctionInfo[]): (search: string) => Found[] {
  const ofFunctions = functions.map(functionEntry);
  const entries = [...ofFunctions, ...functions.filter(({ id }) => id === "PARTS").flatMap(partEntries)];
  const index = new MiniSearch({
    fields: ["name", "words", "details"],
    processTerm: stem,
    searchOptions: { prefix: true, boost: { name: 4, words: 2 } },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));

  function ranked(words: string[]): Entry[] {
    for (const attempt of ATTEMPTS) {
      const hits = index.search(words.join(" "), attempt);
      if (hits.length > 0) return hits.map(({ id }) => entries[id]!);
    }
    return [];
  }

  return (search) => {
    const words = wordsOf(search);
    const typed = words.join("").toUpperCase();
    const matching = [
      ...ofFunctions.filter(({ name }) => name === typed),
      ...ofFunctions.filter(({ name }) => name.startsWith(typed)),
      ...ofFunctions.filter(({ name }) => name.includes(typed)),
      ...ranked(words),
    ].map(({ found }) => found);
    return matching.filter(({ info }, place) => matching.findIndex((other) => other.info === info) === place);
  };
}

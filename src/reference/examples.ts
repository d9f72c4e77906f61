import { family as cells } from "./families/cells";
import { family as links } from "./families/links";
import { family as match } from "./families/match";
import { family as parts } from "./families/parts";
import { family as query } from "./families/query";
import { family as text } from "./families/text";
import { family as traffic } from "./families/traffic";
import type { Example, Family } from "./family";

const FAMILIES = [parts, query, match, traffic, links, text, cells];

export const EXAMPLES: Family["examples"] = Object.assign({}, ...FAMILIES.map(({ examples }) => examples));
export const NOTES: Family["notes"] = Object.assign({}, ...FAMILIES.map(({ notes }) => notes));

export function examplesOf(id: string): readonly Example[] {
  return EXAMPLES[id] ?? [];
}

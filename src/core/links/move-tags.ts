import { maskCarriedLinks, UTM_TAG } from "../read/utm-tags";

/** The pairs at the end of a path, joined on with "&", if one of them is a tag. */
const PAIRS_IN_PATH = new RegExp(String.raw`(?:&[\w.-]{1,40}=[^&/]{0,200}){0,9}?&${UTM_TAG}`, "i");
const SECOND_MARK = new RegExp(String.raw`&?\?{1,9}(?=${UTM_TAG})`, "gi");
const TAGS_IN_FRAGMENT = new RegExp(String.raw`(#[?&]?|[?&])(${UTM_TAG}[^&?#]*(?:&${UTM_TAG}[^&?#]*)*)(&?)`, "gi");

/** As `replace`, but only outside the links that the text carries. The replacer gets the pattern's groups as written. */
function replaceOwn(text: string, pattern: RegExp, replacer: (match: string, groups: string[]) => string): string {
  let replaced = "";
  let copiedTo = 0;
  for (const { 0: masked, index, ...groups } of maskCarriedLinks(text).matchAll(pattern)) {
    replaced +=
      text.slice(copiedTo, index) +
      replacer(text.slice(index, index + masked.length), Object.values(groups) as string[]);
    copiedTo = index + masked.length;
  }
  return replaced + text.slice(copiedTo);
}

/** Joins a path, a query and a fragment, each with its mark, with all UTM tags in the query, where analytics reads them. */
export function withTagsInQuery(path: string, query: string, fragment: string): string {
  const pairsStart = maskCarriedLinks(path).search(PAIRS_IN_PATH);
  const pairs = [pairsStart < 0 ? "" : path.slice(pairsStart + 1), replaceOwn(query.slice(1), SECOND_MARK, () => "&")];
  const keptFragment = replaceOwn(fragment, TAGS_IN_FRAGMENT, (match, [mark = "", , next = ""]) => {
    pairs.push(match.slice(mark.length, match.length - next.length));
    return next && mark;
  });
  if (pairsStart < 0 && pairs.length === 2 && pairs[1] === query.slice(1)) return path + query + fragment;

  const joined = pairs
    .map((some) => some.replace(/^&|&$/g, ""))
    .filter(Boolean)
    .join("&");
  return `${pairsStart < 0 ? path : path.slice(0, pairsStart)}?${joined}${keptFragment}`;
}

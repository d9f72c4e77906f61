import { maskCarriedLinks, UTM_TAG } from "../read/utm-tags";

/** The pairs at the end of a path, joined on with "&", if one of them is a tag. */
const PAIRS_IN_PATH = new RegExp(String.raw`(?:&[\w.-]{1,40}=[^&/]{0,200}){0,9}?&${UTM_TAG}`, "i");
const SECOND_MARK = new RegExp(String.raw`&?\?{1,9}(?=${UTM_TAG})`, "gi");
const TAGS_IN_FRAGMENT = new RegExp(String.raw`(#[?&]?|[?&])${UTM_TAG}[^&?#]*(?:&${UTM_TAG}[^&?#]*)*(&?)`, "gi");

/** As `replace`, but only outside the links that the text carries. */
function replaceOwn(text: string, pattern: RegExp, replacer: (written: string, match: string[]) => string): string {
  let replaced = "";
  let copiedTo = 0;
  for (const match of maskCarriedLinks(text).matchAll(pattern)) {
    const end = match.index + match[0].length;
    replaced += text.slice(copiedTo, match.index) + replacer(text.slice(match.index, end), match);
    copiedTo = end;
  }
  return replaced + text.slice(copiedTo);
}

/** Joins a path, a query and a fragment, each with its mark, with all UTM tags in the query, where analytics reads them. */
export function withTagsInQuery(path: string, query: string, fragment: string): string {
  const pairsStart = maskCarriedLinks(path).search(PAIRS_IN_PATH);
  const pairs = [pairsStart < 0 ? "" : path.slice(pairsStart + 1), replaceOwn(query.slice(1), SECOND_MARK, () => "&")];
  const keptFragment = replaceOwn(fragment, TAGS_IN_FRAGMENT, (written, [, mark = "", next = ""]) => {
    pairs.push(written.slice(mark.length, written.length - next.length));
    return next && mark;
  });
  if (pairsStart < 0 && pairs.length === 2 && pairs[1] === query.slice(1)) return path + query + fragment;

  const joined = pairs
    .map((some) => some.replace(/^&|&$/g, ""))
    .filter(Boolean)
    .join("&");
  return `${pairsStart < 0 ? path : path.slice(0, pairsStart)}?${joined}${keptFragment}`;
}

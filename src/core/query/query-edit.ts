import { QueryCursor } from "../read/query-cursor";
import type { Reading } from "../read/reading";

const LEADING_SEPARATOR = /^&(?:amp;)*/i;
const SEPARATORS_ONLY = /^(?:&(?:amp;)*)*$/i;

/** What becomes of a pair: it stays, it goes, or it is written anew. */
export type PairEdit = "keep" | "remove" | { text: string };

/** The query with each pair edited and every other character as it was. Undefined when no pair changed. */
export function editQuery(reading: Reading, editOf: (pair: QueryCursor) => PairEdit): string | undefined {
  const { text, queryStart, queryEnd } = reading;
  let edited: string | undefined;
  let copiedTo = queryStart;
  let lostFirstPair = false;
  for (const pair = new QueryCursor(reading); pair.next();) {
    const edit = editOf(pair);
    if (edit === "keep") continue;
    edited ??= "";
    if (edit === "remove") edited += text.slice(copiedTo, pair.separatorStart);
    else edited += text.slice(copiedTo, pair.start) + edit.text;
    lostFirstPair ||= edit === "remove" && pair.start === queryStart;
    copiedTo = pair.end;
  }
  if (edited === undefined) return undefined;
  edited += text.slice(copiedTo, queryEnd);
  if (edited === "" || SEPARATORS_ONLY.test(edited)) return "";
  return lostFirstPair ? edited.replace(LEADING_SEPARATOR, "") : edited;
}

/** The cell's text with another query. An empty one takes its "?" with it. */
export function withQuery(reading: Reading, query: string): string {
  const { text, pathStart, pathEnd, queryEnd } = reading;
  // A comma left over from a list is harmless only as the last character.
  const endsAtHost = pathStart === text.length || (reading.isMailbox && pathEnd === text.length);
  const hasLeftover = endsAtHost && (text.endsWith(",") || text.endsWith(";"));
  const mark = query === "" || reading.isBareQuery ? "" : "?";
  return text.slice(0, hasLeftover ? -1 : pathEnd) + mark + query + text.slice(queryEnd);
}

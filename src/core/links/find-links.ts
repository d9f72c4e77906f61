import { LinkifyIt } from "linkify-it";
import { LinkShapes } from "./link-shapes";
import { read } from "../read/reader";
import { MAX_CELL_LENGTH, type Reading } from "../read/reading";

export interface FoundLink {
  /** Where the reading's text starts in the text that was searched. */
  start: number;
  reading: Reading;
}

let finder: LinkifyIt | undefined;

/** The finder keeps these, but they end a clause or a stretch of bold text far more often than a link. */
function withoutFinalMarks(link: string): string {
  return link.endsWith(":") ? link.slice(0, -1) : link.endsWith("**") ? link.slice(0, -2) : link;
}

/** The links in free text. Email addresses are sought too, so that their hosts are not taken for links. */
export function findLinks(text: string): FoundLink[] {
  finder ??= new LinkifyIt({
    fuzzyLink: true,
    fuzzyIP: true,
    urlAuth: true,
    maxLength: MAX_CELL_LENGTH,
    rebuilder: new LinkShapes(),
  });
  return (finder.match(text) ?? [])
    .map(({ index, raw }) => ({ start: index, reading: read(withoutFinalMarks(raw)) }))
    .filter(({ reading }) => reading.kind === "url" && !reading.isMailbox);
}

import { LinkifyIt } from "linkify-it";
import { LinkShapes } from "./link-shapes";
import { read } from "./reader";
import { MAX_CELL_LENGTH, type Reading } from "./reading";

export interface FoundLink {
  /** Where the reading's text starts in the text that was searched. */
  start: number;
  reading: Reading;
}

let finder: LinkifyIt | undefined;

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
    .map(({ index, raw }) => ({ start: index, reading: read(raw) }))
    .filter(({ reading }) => reading.kind === "url" && !reading.isMailbox);
}

import type { Source } from "../../source";
import { useSession } from "../session";
import { columnKey } from "./column-key";

/** Up to here a column is cheap enough to read again whenever it may have been edited. */
const CHEAP_ROWS = 10_000;

export interface WholeColumn {
  /** Names the cells and how they are read. */
  subject: string;
  mayReadLinks: boolean;
  /** It is read again as the sheet may change. Never once links are read, since each time would be a write. */
  isFollowed: boolean;
  revision: number;
}

/** How work that reads all of a source in the background is to go about it. */
export function useWholeColumn(source: Source | undefined): WholeColumn {
  const { revision, linksAllowedFor } = useSession();
  const sheet = source?.kind === "sheet" ? source : undefined;
  const mayReadLinks = sheet !== undefined && linksAllowedFor === sheet;
  const isFollowed = sheet !== undefined && sheet.rowCount <= CHEAP_ROWS && !mayReadLinks;
  const cells = sheet ? [sheet.state.name, sheet.linkSearch] : source?.sample[0];
  const subject = JSON.stringify([columnKey(source), source?.label, cells, mayReadLinks]);
  return { subject, mayReadLinks, isFollowed, revision: isFollowed ? revision : 0 };
}

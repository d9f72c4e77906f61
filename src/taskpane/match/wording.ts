import type { KeyLevel } from "../../core";
import { LEVEL_NOUNS, type DuplicateCounts, type LookupCounts, type Method, type RowCounts } from "../../jobs/match";
import { counted, formatCount } from "../../workbook";

export const LEVELS: Record<KeyLevel, string> = {
  url: "Same link",
  page: "Same page",
  path: "Same path",
  site: "Same site",
};

export const METHODS: Record<Method, string> = { ...LEVELS, pattern: "Its patterns", closest: "Closest page" };

export const METHOD_HINTS: Record<Method, string> = {
  url: "Ignores https, www, a final / and tracking tags.",
  page: "Ignores https, www, a final / and all parameters.",
  path: "Ignores the site and all parameters.",
  site: "Any page of one site. Profiles on Facebook and the like stay apart.",
  pattern: "The other list holds sites, folders such as /blog, file types or IP ranges.",
  closest: "For redirects: the page whose address is most alike.",
};

export function duplicatesHeadline({ groups }: DuplicateCounts): string {
  return groups === 0 ? "No duplicates" : `${counted(groups, "group")} of duplicates`;
}

export function describeRepeats({ level, rows, different }: DuplicateCounts): string {
  const repeats = rows.compared - different;
  const kinds = `${counted(different, `different ${LEVEL_NOUNS[level]}`)} in ${counted(rows.compared, "row")}.`;
  return repeats === 0
    ? kinds
    : `${kinds} ${counted(repeats, "row")} ${repeats === 1 ? "repeats" : "repeat"} an earlier one.`;
}

export function lookupHeadline({ found, rows }: LookupCounts): string {
  return `${formatCount(found)} of ${counted(rows.compared, "row")} found`;
}

export function describeSeveral({ several }: LookupCounts): string | undefined {
  if (several === 0) return undefined;
  const subject = `${counted(several, "row")} ${several === 1 ? "has" : "have"}`;
  return `${subject} several matches. The match_count column says how many; the other columns show the first.`;
}

export function describeUnmatched(count: number, method: Method): string {
  const subject = count === 1 ? "1 entry is" : `${formatCount(count)} entries are`;
  return method in LEVELS ? `${subject} only in the other list.` : `${subject} the best match of no row.`;
}

/** Such as "Left out: 25 blank rows and 12 with no web address." Undefined if none were. */
export function describeLeftOut({ blank, skipped }: RowCounts, method: Method, lead = "Left out"): string | undefined {
  const lacking = method === "site" ? "site" : "web address";
  const pieces = [
    blank > 0 && counted(blank, "blank row"),
    skipped > 0 && `${blank > 0 ? formatCount(skipped) : counted(skipped, "row")} with no ${lacking}`,
  ].filter(Boolean);
  return pieces.length > 0 ? `${lead}: ${pieces.join(" and ")}.` : undefined;
}

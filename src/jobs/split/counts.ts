import { findingOf, type Reading } from "../../core";
import { counted, formatCount } from "../../workbook";
import type { BadRow, Counts } from "./types";

const MOST_BAD_ROWS = 1000;

/** Counts what a split reads. */
export class Counter {
  keptAsText = 0;
  private rows = 0;
  private blank = 0;
  private notUrls = 0;
  private readonly findings = new Map<string, number>();
  private readonly badRows: BadRow[] = [];

  /** `offset` is where the row can be found afterwards, if anywhere. */
  add(reading: Reading, offset: number | undefined): void {
    this.rows++;
    if (reading.kind === "blank") this.blank++;
    const finding = findingOf(reading);
    if (finding !== "") this.findings.set(finding, (this.findings.get(finding) ?? 0) + 1);
    if (reading.kind !== "unreadable") return;
    this.notUrls++;
    if (offset !== undefined && this.badRows.length < MOST_BAD_ROWS) this.badRows.push({ offset, finding });
  }

  counts(rest: Pick<Counts, "links" | "tooLong">): Counts {
    const { rows, blank, notUrls, keptAsText, badRows } = this;
    const findings = Array.from(this.findings, ([finding, count]) => ({ finding, count }));
    findings.sort((a, b) => b.count - a.count);
    return { ...rest, rows, read: rows - blank - notUrls, blank, notUrls, keptAsText, findings, badRows };
  }
}

export function headlineOf({ rows, read, blank, notUrls }: Counts): string {
  const pieces = [
    `${formatCount(read)} read`,
    blank > 0 && `${formatCount(blank)} blank`,
    notUrls > 0 && `${formatCount(notUrls)} not ${notUrls === 1 ? "a URL" : "URLs"}`,
  ];
  return `${counted(rows, "row")}: ${pieces.filter(Boolean).join(", ")}`;
}

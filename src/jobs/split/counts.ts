import { findingOf, type Reading } from "../../core";
import { counted, formatCount, hashOf, type Cell } from "../../workbook";

const MOST_BAD_ROWS = 1000;

export interface BadRow {
  /** Counted from the first row of data. */
  offset: number;
  /** Of its cell, to tell whether it is still there. */
  hash: number;
  finding: string;
}

export interface Counts {
  rows: number;
  read: number;
  blank: number;
  notUrls: number;
  /** Most frequent first. */
  findings: { finding: string; count: number }[];
  /** The first 1,000 rows that are not URLs. */
  badRows: BadRow[];
}

/** Counts what a split reads. */
export class Counter {
  private rows = 0;
  private blank = 0;
  private notUrls = 0;
  private readonly findings = new Map<string, number>();
  private readonly badRows: BadRow[] = [];

  add(reading: Reading, offset: number, cell: Cell): void {
    this.rows++;
    if (reading.kind === "blank") this.blank++;
    const finding = findingOf(reading);
    if (finding !== "") this.findings.set(finding, (this.findings.get(finding) ?? 0) + 1);
    if (reading.kind !== "unreadable") return;
    this.notUrls++;
    if (this.badRows.length < MOST_BAD_ROWS) this.badRows.push({ offset, hash: hashOf(cell), finding });
  }

  get counts(): Counts {
    const { rows, blank, notUrls, badRows } = this;
    const findings = Array.from(this.findings, ([finding, count]) => ({ finding, count }));
    findings.sort((a, b) => b.count - a.count);
    return { rows, read: rows - blank - notUrls, blank, notUrls, findings, badRows };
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

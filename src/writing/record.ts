import { hashOf, type Workbook } from "../workbook";

// The workbook's settings record which headers a split wrote on each sheet. They hold hashes, not the headers' text.

const KEY = "UrlTools.columns";
const VERSION = 1;
const MOST_PER_SHEET = 20_000;

type HashesBySheet = Record<string, number[]>;

/** Headers that differ only in case or outer spaces count as the same. */
export function headerKey(header: string): string {
  return header.trim().toLowerCase();
}

function hashesOf(headers: string[]): number[] {
  return headers.map((header) => hashOf(headerKey(header)));
}

async function readRecord(workbook: Workbook): Promise<HashesBySheet> {
  const json = await workbook.readSetting(KEY);
  try {
    const { sheets } = JSON.parse(json ?? "") as { sheets: HashesBySheet };
    return Object.fromEntries(Object.entries(sheets).filter(([, hashes]) => Array.isArray(hashes)));
  } catch {
    // Without a record every column counts as the user's own, which is the safe side.
    return {};
  }
}

async function writeRecord(workbook: Workbook, record: HashesBySheet): Promise<void> {
  const sheets = Object.entries(record).filter(([, hashes]) => hashes.length > 0);
  const json = JSON.stringify({ version: VERSION, sheets: Object.fromEntries(sheets) });
  await workbook.writeSetting(KEY, sheets.length > 0 ? json : undefined);
}

/** Returns a test of whether a split wrote a header. */
export async function recordedHeaders(workbook: Workbook, sheetId: string): Promise<(header: string) => boolean> {
  const known = new Set((await readRecord(workbook))[sheetId]);
  return (header) => known.has(hashesOf([header])[0]!);
}

/** An addition to the record that can be taken back, even if making it failed. */
export class RecordEntry {
  private added = new Set<number>();

  constructor(
    private readonly workbook: Workbook,
    private readonly sheetId: string,
  ) {}

  async add(headers: string[]): Promise<void> {
    const record = await readRecord(this.workbook);
    const known = new Set(record[this.sheetId]);
    this.added = new Set(hashesOf(headers).filter((hash) => !known.has(hash)));
    if (this.added.size === 0) return;
    await writeRecord(this.workbook, { ...record, [this.sheetId]: [...known, ...this.added].slice(-MOST_PER_SHEET) });
  }

  async takeBack(): Promise<void> {
    if (this.added.size === 0) return;
    const record = await readRecord(this.workbook);
    const kept = (record[this.sheetId] ?? []).filter((hash) => !this.added.has(hash));
    await writeRecord(this.workbook, { ...record, [this.sheetId]: kept });
  }
}

import normalizeUrl from "normalize-url";

const OPTIONS = { stripProtocol: true, stripHash: true };

export function row(cell: string): unknown[] {
  try {
    return [normalizeUrl(cell, OPTIONS)];
  } catch {
    return [cell];
  }
}

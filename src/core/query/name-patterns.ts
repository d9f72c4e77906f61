export type NameTest = (name: string) => boolean;

/** Whether the pieces of a pattern, which had "*" between them, cover a name. Each is sought once, so it is linear. */
function coveredBy(pieces: readonly string[], name: string): boolean {
  const first = pieces[0] ?? "";
  // Most names differ at once, and a character is much cheaper to compare than a prefix.
  if (first !== "" && (name.charCodeAt(0) !== first.charCodeAt(0) || !name.startsWith(first))) return false;
  let position = first.length;
  for (let index = 1; index < pieces.length - 1; index++) {
    const piece = pieces[index] ?? "";
    const found = name.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  const last = pieces[pieces.length - 1] ?? "";
  return name.length - last.length >= position && name.endsWith(last);
}

/** A set of parameter names in which case is ignored and "*" stands for any text. */
export class NamePatterns {
  private readonly names = new Set<string>();
  private readonly wildcards: string[][] = [];

  constructor(patterns: readonly string[]) {
    for (const pattern of patterns) {
      const lowerCase = pattern.toLowerCase();
      if (pattern.includes("*")) this.wildcards.push(lowerCase.split(/\*+/));
      else this.names.add(lowerCase);
    }
  }

  has(name: string): boolean {
    if (this.names.size === 0 && this.wildcards.length === 0) return false;
    const lowerCase = name.toLowerCase();
    for (const pieces of this.wildcards) if (coveredBy(pieces, lowerCase)) return true;
    return this.names.has(lowerCase);
  }
}

export const NO_NAMES = new NamePatterns([]);

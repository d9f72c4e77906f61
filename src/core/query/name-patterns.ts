export type NameTest = (name: string) => boolean;

/** Whether the pieces of a pattern, which had "*" between them, cover a name. Each is sought once, so it is linear. */
function coveredBy(pieces: readonly string[], name: string): boolean {
  const first = pieces[0] ?? "";
  if (!name.startsWith(first)) return false;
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

interface Group {
  names: Set<string>;
  wildcards: string[][];
}

/** A set of parameter names in which case is ignored and "*" stands for any text. */
export class NamePatterns {
  /** By the code of their first character, which turns most names away without hashing or comparing them. */
  private readonly groups: (Group | undefined)[] = [];
  private readonly leadingWildcards: string[][] = [];

  constructor(patterns: readonly string[]) {
    for (const pattern of patterns) {
      const lowerCase = pattern.toLowerCase();
      const pieces = lowerCase.split(/\*+/);
      if (pattern.startsWith("*")) {
        this.leadingWildcards.push(pieces);
        continue;
      }
      const group = (this.groups[lowerCase.charCodeAt(0)] ??= { names: new Set(), wildcards: [] });
      if (pieces.length > 1) group.wildcards.push(pieces);
      else group.names.add(lowerCase);
    }
  }

  has(name: string): boolean {
    if (this.groups.length === 0 && this.leadingWildcards.length === 0) return false;
    const lowerCase = name.toLowerCase();
    for (const pieces of this.leadingWildcards) if (coveredBy(pieces, lowerCase)) return true;
    const group = lowerCase === "" ? undefined : this.groups[lowerCase.charCodeAt(0)];
    if (!group) return false;
    for (const pieces of group.wildcards) if (coveredBy(pieces, lowerCase)) return true;
    return group.names.has(lowerCase);
  }
}

export const NO_NAMES = new NamePatterns([]);

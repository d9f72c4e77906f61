// Rewrites src/core/read/suffix-summary.ts after an update of tldts. Usage: npx tsx scripts/suffix-summary.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { publicRules } from "./suffix-rules";

const LONGEST_HOST = 253;
const SHORT_LABEL = 3;

function summary(): string {
  const longest = new Map<string, number>();
  const branching = new Set<string>();
  for (const [ending = "", second, third] of publicRules()) {
    if (second === undefined) continue;
    longest.set(ending, Math.max(longest.get(ending) ?? 0, second === "*" ? LONGEST_HOST : second.length));
    if (third !== undefined && second.length <= SHORT_LABEL) branching.add(`${second}.${ending}`);
  }
  const endings: Record<number, string[]> = {};
  for (const [ending, length] of longest) (endings[length] ??= []).push(ending);
  const words = (names: string[]): string =>
    `\`${names
      .sort()
      .join(" ")
      .replace(/(.{95,}?) /g, "$1\n    ")}\``;

  return `// Made by scripts/suffix-summary.ts from the ICANN section of the Public Suffix List (publicsuffix.org).

    /** The endings that have rules of several labels, by the longest second-level label in those rules. */
    export const ENDINGS_BY_LONGEST_LABEL: Record<number, string> = {
      ${Object.entries(endings)
        .map(([length, names]) => `${length}: ${words(names)}`)
        .join(",\n")}
    };

    export const SHORT_LABEL = ${SHORT_LABEL};

    /** The names with a short second-level label that have rules below them. */
    export const BRANCHING_NAMES = ${words([...branching])};`;
}

const filepath = join(__dirname, "../src/core/read/suffix-summary.ts");
void format(summary(), { filepath, printWidth: 120 }).then((text) => writeFileSync(filepath, text));

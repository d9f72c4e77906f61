import { useState } from "react";
import { findPart } from "../core";
import { DEFAULT_CHOICES, type SplitChoices } from "../jobs/split";

const KEY = "url-tools.choices";
const VERSION = 1;

/** Summary's grouping by whichever parameter is picked, whose name is not remembered. */
export const BY_PARAMETER = "parameter";

/** The choices that are remembered. Parameter names and headers are not among them, because they come from cells. */
export interface Preferences extends Omit<SplitChoices, "parameters" | "replaceOwn" | "prefix"> {
  /** A typed prefix, and the column it was typed for: on another column it would name the first one's results. */
  prefix: { text: string; column: string } | null;
  /** The name of a part, or `BY_PARAMETER`. */
  summaryBy: string;
}

export type ChangePreferences = (change: Partial<Preferences>) => void;

type Fields = Record<string, unknown>;

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function oneOf<T>(value: unknown, allowed: readonly T[], fallback: T): T {
  return allowed.includes(value as T) ? (value as T) : fallback;
}

function flag(value: unknown, fallback: boolean): boolean {
  return oneOf(value, [true, false], fallback);
}

/** Takes each field that makes sense, whichever version wrote it, and the default for the rest. */
function preferencesFrom(stored: Fields): Preferences {
  const defaults = DEFAULT_CHOICES;
  const parts = Array.isArray(stored.parts)
    ? stored.parts.filter((name) => typeof name === "string" && findPart(name))
    : [];
  const { summaryBy } = stored;
  const strict = fieldsOf(stored.strict);
  const { text, column } = fieldsOf(stored.prefix);
  return {
    mode: oneOf(stored.mode, ["parts", "columns", "rows"], defaults.mode),
    parts: parts.length > 0 ? [...new Set<string>(parts)] : defaults.parts,
    portAsText: flag(stored.portAsText, defaults.portAsText),
    repeated: oneOf(stored.repeated, ["first", "last", "all"], defaults.repeated),
    keepWithoutParameters: flag(stored.keepWithoutParameters, defaults.keepWithoutParameters),
    strict: {
      scheme: flag(strict.scheme, defaults.strict.scheme),
      spaces: flag(strict.spaces, defaults.strict.spaces),
    },
    hosted: flag(stored.hosted, defaults.hosted),
    destination: oneOf(stored.destination, ["after", "beside", "sheet"], defaults.destination),
    formulas: flag(stored.formulas, defaults.formulas),
    prefix: typeof text === "string" && typeof column === "string" ? { text, column } : null,
    summaryBy:
      typeof summaryBy === "string" && (summaryBy === BY_PARAMETER || findPart(summaryBy)) ? summaryBy : "domain",
  };
}

function load(): Fields {
  try {
    return fieldsOf(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

function save(preferences: Preferences): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...preferences }));
  } catch {
    // Browsers may deny storage to a frame. The choices then last until the pane is closed.
  }
}

export function usePreferences(): [Preferences, ChangePreferences] {
  const [preferences, setPreferences] = useState(() => preferencesFrom(load()));
  const change: ChangePreferences = (fields) => {
    const next = { ...preferences, ...fields };
    setPreferences(next);
    save(next);
  };
  return [preferences, change];
}

import { Input } from "@fluentui/react-components";
import { Search16Regular } from "@fluentui/react-icons/svg/search";
import type { ReactElement } from "react";

/** Browsers may keep typed text for autofill, or send it away to check its spelling. */
export const PRIVATE_TEXT = { autoComplete: "off", autoCorrect: "off", autoCapitalize: "off", spellCheck: false };

/** Whether every word of the search is somewhere in the texts. */
export function matches(search: string, ...texts: string[]): boolean {
  const all = texts.join(" ").toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}

/** Puts first the items with a name that is the search itself, then in other capitals, then those that start with it. */
export function bestFirst<T>(search: string, items: T[], namesOf: (item: T) => string[]): T[] {
  const lower = search.toLowerCase();
  const fitOf = (name: string): number =>
    Number(name === search) + Number(name.toLowerCase() === lower) + Number(name.toLowerCase().startsWith(lower));
  return items
    .map((item) => ({ item, fit: Math.max(...namesOf(item).map(fitOf)) }))
    .sort((a, b) => b.fit - a.fit)
    .map(({ item }) => item);
}

interface SearchFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  onEnter?(): void;
}

export function SearchField({ label, value, onChange, onEnter }: SearchFieldProps): ReactElement {
  return (
    <Input
      {...PRIVATE_TEXT}
      type="search"
      aria-label={label}
      placeholder={label}
      contentBefore={<Search16Regular />}
      value={value}
      onChange={(_, data) => onChange(data.value)}
      onKeyDown={({ key }) => key === "Enter" && onEnter?.()}
    />
  );
}

import { createDarkTheme, createLightTheme, type BrandVariants, type Theme } from "@fluentui/react-components";
import { useSyncExternalStore } from "react";

/** "system" follows the browser's colour scheme. High contrast needs no theme: Fluent follows forced colours. */
export type ThemeName = "light" | "dark" | "system";

/** Shades around Excel's green, from darkest to lightest. */
const GREEN: BrandVariants = {
  10: "#03160a",
  20: "#052912",
  30: "#073518",
  40: "#094624",
  50: "#0a5329",
  60: "#0c5f32",
  70: "#0f703b",
  80: "#107c41",
  90: "#218d51",
  100: "#55b17e",
  110: "#60bd82",
  120: "#7ecb9a",
  130: "#a0d8b3",
  140: "#b7e2c5",
  150: "#caead8",
  160: "#e9f6ee",
};

const LIGHT = createLightTheme(GREEN);
const DARK = createDarkTheme(GREEN);
const PREFERS_DARK = "(prefers-color-scheme: dark)";

function watchColourScheme(onChange: () => void): () => void {
  const query = matchMedia(PREFERS_DARK);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

export function useTheme(name: ThemeName): { theme: Theme; colorScheme: "light" | "dark" } {
  const systemIsDark = useSyncExternalStore(watchColourScheme, () => matchMedia(PREFERS_DARK).matches);
  const isDark = name === "system" ? systemIsDark : name === "dark";
  return isDark ? { theme: DARK, colorScheme: "dark" } : { theme: LIGHT, colorScheme: "light" };
}

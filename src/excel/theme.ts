import type { ThemeName } from "../taskpane";

/** Excel on the web may give no theme, and older builds give colours but no `isDarkTheme`, so the background decides. */
export function officeTheme(): ThemeName {
  try {
    const channels = /^#(\w\w)(\w\w)(\w\w)$/.exec(Office.context.officeTheme.bodyBackgroundColor)?.slice(1);
    if (!channels) return "system";
    const brightness = channels.reduce((sum, channel) => sum + parseInt(channel, 16), 0) / channels.length;
    return brightness < 128 ? "dark" : "light";
  } catch {
    return "system";
  }
}

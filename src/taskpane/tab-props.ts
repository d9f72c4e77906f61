import type { ChangePreferences, Preferences } from "./preferences";
import type { SourceState } from "./source/useSource";

/** What the pane hands to each tab that has a source. */
export interface TabProps {
  source: SourceState;
  preferences: Preferences;
  onChange: ChangePreferences;
  isActive: boolean;
}
